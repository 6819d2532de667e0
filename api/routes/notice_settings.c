/* Which notices the caller gets by which channel, and their quiet hours. */
#include "api/routes/notices.h"

#include <ctype.h>
#include <string.h>

#include "api/accounts/sign_in.h"
#include "api/http/input.h"
#include "api/notices/choices.h"
#include "db/mailboxes.h"
#include "db/notice_settings.h"

enum { MAX_TIME_ZONE_LENGTH = 64 };

static void view_choices(struct writer *out, const struct notice_choices *choices)
{
    open_object(out, "channels");
    for (enum channel_id channel = 0; channel < CHANNEL_COUNT; channel++) {
        open_object(out, channel_names[channel]);
        for (int type = 0; type < NOTICE_TYPE_COUNT; type++)
            write_boolean(out, notice_types[type].name, choices->sent[channel][type]);
        close_object(out);
    }
    close_object(out);
}

static void view_quiet_hours(struct writer *out, const struct quiet_hours *hours)
{
    if (!hours->from) {
        write_null(out, "quiet_hours");
        return;
    }
    open_object(out, "quiet_hours");
    write_string(out, "from", hours->from);
    write_string(out, "until", hours->until);
    write_string(out, "time_zone", hours->time_zone);
    close_object(out);
}

/* GET /v1/me/notice-settings */
void route_notice_settings(struct request *request, struct reply *reply)
{
    struct notice_settings_row row;

    if (!notice_settings_load(request_db(request), request->caller.player, &row)) {
        reply_database_failure(reply);
        return;
    }

    struct notice_choices choices = choices_from_json(row.choices);
    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    view_choices(out, &choices);
    view_quiet_hours(out, &row.quiet_hours);
    write_moment(out, "quiet_until", row.quiet_end);
    close_object(out);
}

static bool read_types(json_t *json, const char *pointer, bool sent[NOTICE_TYPE_COUNT],
                       struct problem *problem)
{
    struct input fields[NOTICE_TYPE_COUNT + 1] = {0};

    for (int type = 0; type < NOTICE_TYPE_COUNT; type++)
        fields[type] = (struct input){notice_types[type].name, .boolean = &sent[type]};
    return input_object(json, pointer, fields, problem);
}

/* Changes only the choices that the JSON names. */
static bool read_choices(struct arena *arena, json_t *json, struct notice_choices *choices,
                         struct problem *problem)
{
    struct input fields[CHANNEL_COUNT + 1] = {0};
    json_t *types[CHANNEL_COUNT] = {0};

    for (enum channel_id channel = 0; channel < CHANNEL_COUNT; channel++)
        fields[channel] = (struct input){channel_names[channel], .object = &types[channel]};
    if (!input_object(json, "/channels", fields, problem))
        return false;
    for (enum channel_id channel = 0; channel < CHANNEL_COUNT; channel++) {
        const char *pointer = arena_format(arena, "/channels/%s", channel_names[channel]);

        if (types[channel] && !read_types(types[channel], pointer, choices->sent[channel], problem))
            return false;
    }
    return true;
}

static bool check_time_of_day(const char *text, const char *pointer, struct problem *problem)
{
    bool is_valid = strlen(text) == strlen("22:30") && text[2] == ':' && strcmp(text, "24") < 0 &&
                    text[3] <= '5';

    for (int i = 0; is_valid && text[i]; i++)
        is_valid = i == 2 || isdigit((unsigned char)text[i]);
    return is_valid || fail_at(problem, PROBLEM_INVALID_FIELD, pointer,
                               "%s must be a time of day from 00:00 to 23:59, such as 07:30.",
                               strrchr(pointer, '/') + 1);
}

static bool read_quiet_hours(struct db *db, json_t *json, struct quiet_hours *hours,
                             struct problem *problem)
{
    const struct input fields[] = {
        {"from", .text = &hours->from, .required = true},
        {"until", .text = &hours->until, .required = true},
        {"time_zone", .text = &hours->time_zone, .required = true, .min = 1,
         .max = MAX_TIME_ZONE_LENGTH},
        {0},
    };
    bool is_known;

    if (!input_object(json, "/quiet_hours", fields, problem) ||
        !check_time_of_day(hours->from, "/quiet_hours/from", problem) ||
        !check_time_of_day(hours->until, "/quiet_hours/until", problem))
        return false;
    if (strcmp(hours->from, hours->until) == 0)
        return fail_at(
            problem, PROBLEM_INVALID_FIELD, "/quiet_hours/until",
            "Quiet hours must end at another time than they begin. Send null to have none.");
    if (!notice_settings_check_zone(db, hours->time_zone, &is_known))
        return fail_database(problem, db);
    return is_known ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/quiet_hours/time_zone",
                   "time_zone must be UTC, or the name of a zone such as Europe/Berlin.");
}

static bool change_settings(struct request *request, struct problem *problem)
{
    json_t *channels = NULL, *quiet_hours = NULL;
    enum presence sent_quiet_hours = INPUT_ABSENT;
    const struct input fields[] = {
        {"channels", .object = &channels},
        {"quiet_hours", .object = &quiet_hours, .presence = &sent_quiet_hours},
        {0},
    };
    int64_t player = request->caller.player;
    struct db *db = request_db(request);
    struct notice_settings_row row;
    struct account account;

    db_begin(db);
    if (!input_body(request, fields, problem) || !lock_account(db, player, &account, problem))
        return false;
    if (!notice_settings_load(db, player, &row))
        return fail_database(problem, db);

    struct notice_choices choices = choices_from_json(row.choices);

    if (sent_quiet_hours == INPUT_NULL)
        row.quiet_hours = (struct quiet_hours){0};
    if ((channels && !read_choices(request->arena, channels, &choices, problem)) ||
        (quiet_hours && !read_quiet_hours(db, quiet_hours, &row.quiet_hours, problem)))
        return false;
    row.choices = choices_to_json(request->arena, &choices);
    notice_settings_save(db, player, &row);
    mailboxes_schedule_channels(db, player); /* notices that the old quiet hours held may be due */
    return db_commit(db) || fail_database(problem, db);
}

/* PATCH /v1/me/notice-settings */
void route_change_notice_settings(struct request *request, struct reply *reply)
{
    struct problem problem;

    if (change_settings(request, &problem))
        route_notice_settings(request, reply);
    else
        reply_problem(reply, &problem);
}
