#include "api/routes/moderation.h"

#include "api/accounts/account.h"
#include "api/accounts/names.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/moderation/actions.h"
#include "api/moderation/reports.h"
#include "api/routes/game_context.h"
#include "api/routes/idempotent.h"
#include "api/views/moderation.h"

enum { MAX_GAME_ID_LENGTH = 64 };

static const struct rate reporting = {"reports from one player", 20, 3600};

bool check_moderator(struct request *request, struct problem *problem)
{
    struct account account;

    if (!load_account(request_db(request), request->caller.player, &account, problem))
        return false;
    if (account.moderator && !account.suspended_until)
        return true;
    fail(problem, PROBLEM_FORBIDDEN, "This is for moderators, whom the operator names.");
    return fail_because(problem, "moderators_only");
}

/* POST /v1/reports */
void route_report(struct request *request, struct reply *reply)
{
    struct subject_names names = {0};
    const char *reason = NULL;
    const struct input fields[] = {
        {"player", .text = &names.player, .trim = true, .max = MAX_NAME_LENGTH},
        {"game", .text = &names.game, .trim = true, .max = MAX_GAME_ID_LENGTH},
        {"club", .text = &names.club, .trim = true, .max = MAX_GAME_ID_LENGTH},
        {"tournament", .text = &names.tournament, .trim = true, .max = MAX_GAME_ID_LENGTH},
        {"message", .integer = &names.message, .min = 1, .max = INT64_MAX},
        {"reason", .text = &reason, .required = true, .trim = true, .multiline = true, .min = 1,
         .max = MAX_REASON_LENGTH},
        {0},
    };
    struct game_context context;
    struct problem *problem = &context.play.problem;
    int64_t id = 0;

    context_open(&context, request, reply);
    if (!input_body(request, fields, problem) ||
        !idempotent_begin(request, &context.preconditions, &id, problem) ||
        (!id && !(limit_player(request, &reporting, problem) &&
                  file_report(&context.play, &names, reason, &id) &&
                  idempotent_commit(request, &context.preconditions, id, problem)))) {
        context_refuse(&context);
        return;
    }

    struct writer *out = reply_json(reply, 201);

    open_object(out, NULL);
    write_integer(out, "id", id);
    close_object(out);
}

/* GET /v1/moderation/reports */
void route_reports(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct report report;
    struct writer *out;

    if (!check_moderator(request, &problem) || !feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!reports_list(request_db(request), feed.after, feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (reports_next(&rows, &report) && (out = feed_item(&feed, report.place)))
            view_report_fields(out, &report);
        feed_finish(&feed, NULL, NULL);
    }
}

/* GET /v1/moderation/actions */
void route_actions(struct request *request, struct reply *reply)
{
    const char *name = request_query(request, "player");
    struct db *db = request_db(request);
    struct account player = {0};
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct moderation_record record;
    struct writer *out;

    if (!check_moderator(request, &problem) || !feed_start(&feed, request, reply, &problem) ||
        (name && !find_account(db, name, &player, &problem))) {
        reply_problem(reply, &problem);
    } else if (!moderation_list(db, player.id, feed_before(&feed), feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (moderation_next(&rows, &record) && (out = feed_item(&feed, record.id)))
            view_action_fields(out, &record);
        feed_finish(&feed, NULL, NULL);
    }
}

static bool read_action(struct request *request, struct action *action, struct problem *problem)
{
    int type = 0;
    const struct input fields[] = {
        {"type", .choice = &type, .choices = action_names, .required = true},
        {"player", .text = &action->names.player, .trim = true, .max = MAX_NAME_LENGTH},
        {"game", .text = &action->names.game, .trim = true, .max = MAX_GAME_ID_LENGTH},
        {"club", .text = &action->names.club, .trim = true, .max = MAX_GAME_ID_LENGTH},
        {"tournament", .text = &action->names.tournament, .trim = true, .max = MAX_GAME_ID_LENGTH},
        {"message", .integer = &action->names.message, .min = 1, .max = INT64_MAX},
        {"report", .integer = &action->report, .min = 1, .max = INT64_MAX},
        {"reason", .text = &action->reason, .required = true, .trim = true, .min = 1,
         .max = MAX_REASON_LENGTH},
        {"duration", .integer = &action->seconds, .min = 1,
         .max = MAX_SANCTION_DAYS * (DAY / SECOND)},
        {"name", .text = &action->new_name, .trim = true, .max = MAX_NAME_LENGTH},
        {0},
    };
    bool readable = input_body(request, fields, problem);

    action->type = type;
    return readable;
}

static bool act(struct game_context *context, struct action *action, int64_t *id)
{
    if (!action_apply(&context->play, action) ||
        !idempotent_commit(context->request, &context->preconditions, action->record.id,
                           &context->play.problem))
        return false;
    *id = action->record.id;
    action_finish(&context->play, action);
    return true;
}

/* POST /v1/moderation/actions */
void route_act(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct problem *problem = &context.play.problem;
    struct action action = {0};
    struct moderation_record record;
    struct rows rows;
    int64_t id = 0;

    context_open(&context, request, reply);
    if (!check_moderator(request, problem) || !read_action(request, &action, problem) ||
        !idempotent_begin(request, &context.preconditions, &id, problem) ||
        (!id && !act(&context, &action, &id)) ||
        !play_queried(&context.play, moderation_list(request_db(request), 0, id + 1, 1, &rows) &&
                                         moderation_next(&rows, &record))) {
        context_refuse(&context);
        return;
    }

    struct writer *out = reply_json(reply, 201);

    open_object(out, NULL);
    view_action_fields(out, &record);
    close_object(out);
}
