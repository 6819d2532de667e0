#include "api/views/moderation.h"

#include <string.h>

#include "api/base/json_writer.h"

static void write_subject(struct writer *out, const struct moderation_subject *subject,
                          const char *player_name)
{
    write_string(out, "player", player_name);
    write_string(out, "game", subject->game);
    write_count_or_null(out, "message", subject->message);
    write_string(out, "club", subject->club);
    write_string(out, "tournament", subject->tournament);
}

void view_report_fields(struct writer *out, const struct report *report)
{
    write_integer(out, "id", report->id);
    write_string(out, "reporter", report->reporter_name);
    write_subject(out, &report->subject, report->player_name);
    write_string(out, "reason", report->reason);
    write_json(out, "evidence", report->evidence, strlen(report->evidence));
    write_moment(out, "time", report->created);
}

void view_action_fields(struct writer *out, const struct moderation_record *record)
{
    write_integer(out, "id", record->id);
    write_string(out, "type", record->type);
    write_string(out, "moderator", record->moderator_name);
    write_subject(out, &record->subject, record->player_name);
    write_count_or_null(out, "report", record->report);
    write_string(out, "reason", record->reason);
    write_string(out, "removed", record->removed);
    write_moment(out, "until", record->until);
    write_moment(out, "time", record->created);
}

void view_invitation_fields(struct writer *out, const struct sign_up_invitation *invitation)
{
    write_integer(out, "id", invitation->id);
    write_string(out, "label", invitation->label);
    write_integer(out, "uses_left", invitation->uses_left);
    write_moment(out, "expires", invitation->expires);
}
