#include "api/moderation/reports.h"

enum { MAX_OPEN_REPORTS = 20 };

bool file_report(struct play *play, const struct subject_names *names, const char *reason,
                 int64_t *id)
{
    struct found_subject found;
    int64_t open;

    if (!names->player && !names->game && !names->message && !names->club && !names->tournament)
        return fail_at(&play->problem, PROBLEM_MISSING_FIELD, "/player",
                       "Say what the report is about: a player, a game, a game and a message, "
                       "a club or a tournament.");
    if (!find_subject(play, names, true, &found) ||
        !play_queried(play, reports_count_open(play->db, play->caller.id, &open)))
        return false;
    if (open >= MAX_OPEN_REPORTS)
        return fail_limit(&play->problem, "reports", MAX_OPEN_REPORTS,
                          "%d of your reports are waiting for a moderator. Send more when they "
                          "have been dealt with.",
                          MAX_OPEN_REPORTS);

    struct report report = {.subject = found.ids, .reason = reason};
    bool added =
        play_queried(play, reports_add(play->db, &report, play->caller.id, open, found.name));

    *id = report.id;
    return added;
}
