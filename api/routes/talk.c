#include "api/routes/talk.h"

#include <string.h>

#include "api/accounts/account.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/notices/batch.h"
#include "api/routes/game_context.h"
#include "api/routes/idempotent.h"
#include "db/messages.h"

enum { MAX_MESSAGE_LENGTH = 2000, MAX_MESSAGES = 10000 };

static const struct topic talk_topic = {"talk", messages_cursors};
static const struct rate talking = {"messages from one player", 30, 60};

static void view_message_fields(struct writer *out, const struct message *message)
{
    write_integer(out, "id", message->id);
    write_string(out, "player", message->player);
    if (message->display_name)
        write_string(out, "display_name", message->display_name);
    if (message->bot_account)
        write_boolean(out, "bot_account", true);
    if (message->staff)
        write_boolean(out, "staff", true);
    write_string(out, "text", message->text);
    write_moment(out, "time", message->time);
}

/* GET /v1/games/{id}/messages */
void route_messages(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct feed feed;
    struct rows rows;
    struct message message;
    struct writer *out;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;
    if (!feed_start(&feed, request, reply, &context.play.problem)) {
        context_refuse(&context);
    } else if (!messages_list(request_db(request), context.game->id, request->caller.player,
                              feed.after, feed.limit + 1, &rows, &feed.skipped_to)) {
        reply_database_failure(reply);
    } else {
        while (messages_next(&rows, &message) && (out = feed_item(&feed, message.id)))
            view_message_fields(out, &message);
        feed_finish(&feed, &talk_topic, context.game->id);
    }
}

static bool read_message(struct game_context *context, struct message *message,
                         struct problem *problem)
{
    const struct input fields[] = {
        {"text", .text = &message->text, .required = true, .multiline = true, .min = 1,
         .max = MAX_MESSAGE_LENGTH},
        {0},
    };

    if (!game_seats_of(context->game, context->request->caller.player))
        return fail(problem, PROBLEM_NOT_YOUR_SEAT, "Only those with a seat talk at this table.");
    if (!input_body(context->request, fields, problem))
        return false;
    return message->text[strspn(message->text, " \t\r\n")] ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/text", "text must be more than spaces.");
}

/* Reads the message as everybody is shown it, with its author's names and marks. */
static bool read_back(struct game_context *context, struct message *message,
                      struct problem *problem)
{
    struct db *db = request_db(context->request);

    if (!messages_load(db, context->game->id, message->id, message))
        return fail_database(problem, db);
    return message->id || fail(problem, PROBLEM_NOT_FOUND, "A moderator has removed the message.");
}

static bool say(struct game_context *context, struct message *message, struct problem *problem)
{
    struct request *request = context->request;
    const struct game *game = context->game;
    struct db *db = request_db(request);
    int64_t author = request->caller.player;
    struct notice_batch notices = {request->arena, .game = game->id, .version = game->version};
    struct rows readers;

    if (!preconditions_hold(&context->preconditions, game->version, problem) ||
        !check_not_muted(db, author, problem) || !limit_player(request, &talking, problem))
        return false;
    if (!messages_add(db, game->id, author, message, MAX_MESSAGES))
        return fail_database(problem, db);
    if (!message->id)
        return fail_limit(problem, "messages", MAX_MESSAGES, "A game takes %d messages.",
                          MAX_MESSAGES);
    if (!read_back(context, message, problem))
        return false;
    if (!messages_readers(db, game->id, author, &readers))
        return fail_database(problem, db);
    while (rows_next(&readers))
        notice_batch_add(
            &notices, (struct due_notice){row_int(&readers, 0), NOTICE_MESSAGE, .actor = author});
    notice_batch_queue(&notices, db);
    if (!idempotent_commit(request, &context->preconditions, message->id, problem))
        return false;
    announce(request->service->waker, &talk_topic, game->id, message->id);
    notice_batch_announce(&notices, request->service->waker);
    return true;
}

/* POST /v1/games/{id}/messages */
void route_add_message(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct problem problem;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;

    struct message message = {0};

    if (!read_message(&context, &message, &problem) ||
        !idempotent_begin(request, &context.preconditions, &message.id, &problem) ||
        !(message.id ? read_back(&context, &message, &problem)
                     : say(&context, &message, &problem))) {
        reply_problem(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 201);

    open_object(out, NULL);
    view_message_fields(out, &message);
    close_object(out);
}
