/* The tasks of `bastide admin` that moderate. They print what the API would answer. */
#include "api/commands/admin.h"

#include <string.h>

#include "api/base/json_writer.h"
#include "api/http/input.h"
#include "api/moderation/actions.h"
#include "api/views/moderation.h"
#include "db/players.h"

bool admin_moderators(struct admin *admin)
{
    struct player_search search = {
        "", "", .bots = true, .people = true, .only_moderators = true, .limit = INT64_MAX};
    struct account moderator;
    struct rows rows;

    if (!play_queried(&admin->play, players_search(admin->play.db, &search, &rows)))
        return false;
    while (players_next(&rows, &moderator))
        puts(moderator.name);
    return true;
}

/* Prints one line of JSON, with the fields of a report or else of a record. */
static void print_line(const struct report *report, const struct moderation_record *record)
{
    struct buffer line = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &line);

    open_object(out, NULL);
    if (report)
        view_report_fields(out, report);
    else
        view_action_fields(out, record);
    close_object(out);
    puts(buffer_string(&line));
    buffer_free(&line);
}

bool admin_reports(struct admin *admin)
{
    enum { PAGE = 100 };
    struct report report;
    struct rows rows;
    int64_t after = 0;

    do {
        db_forget_rows(admin->play.db);
        if (!play_queried(&admin->play, reports_list(admin->play.db, after, PAGE, &rows)))
            return false;
        for (; reports_next(&rows, &report); after = report.place)
            print_line(&report, NULL);
    } while (rows.count == PAGE);
    return true;
}

/* A task's name is its act's, with hyphens for the underscores. */
static enum action_type type_of(struct admin *admin)
{
    char *name = arena_string(admin->play.arena, admin->task);
    enum action_type type = 0;

    for (char *hyphen = name; (hyphen = strchr(hyphen, '-'));)
        *hyphen = '_';
    while (strcmp(action_names[type], name) != 0)
        type++;
    return type;
}

static bool read_action(struct admin *admin, struct action *action)
{
    const struct input message = {"MESSAGE", .integer = &action->names.message, .min = 1,
                                  .max = INT64_MAX};
    const char *const *word = admin->words;
    enum action_type type = type_of(admin);
    bool on_game =
        type == ACTION_REMOVE_MESSAGE || type == ACTION_REMOVE_TITLE || type == ACTION_CANCEL_GAME;

    *action =
        (struct action){type, .report = admin->report, .seconds = admin->days * (DAY / SECOND)};
    if (on_game)
        action->names.game = *word++;
    else if (type == ACTION_REMOVE_CLUB_NAME)
        action->names.club = *word++;
    else if (type == ACTION_REMOVE_TOURNAMENT_NAME)
        action->names.tournament = *word++;
    else if (type != ACTION_DISMISS)
        action->names.player = *word++;
    if (type == ACTION_RENAME)
        action->new_name = *word++;
    if (type == ACTION_REMOVE_MESSAGE && !input_text(*word++, &message, &admin->play.problem))
        return false;
    action->reason = *word ? *word : "The server's operator decided so.";
    return true;
}

bool admin_act(struct admin *admin)
{
    struct play *play = &admin->play;
    struct moderation_record record;
    struct action action;
    struct rows rows;

    db_begin(play->db);
    if (!read_action(admin, &action) || !action_apply(play, &action) ||
        !play_queried(play, db_commit(play->db)))
        return false;
    action_finish(play, &action);
    if (!play_queried(play, moderation_list(play->db, 0, action.record.id + 1, 1, &rows) &&
                                moderation_next(&rows, &record)))
        return false;
    print_line(NULL, &record);
    return true;
}
