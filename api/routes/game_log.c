/* A game's log: by the page, and how far the caller has read it. */
#include "api/routes/games.h"

#include <sys/param.h>

#include "api/http/compress.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/routes/game_context.h"
#include "api/views/log.h"
#include "db/game_players.h"

static bool read_page(struct game_context *context, struct feed *feed, struct entries *page)
{
    if (!context_read_seat(context) ||
        !feed_start(feed, context->request, context->reply, &context->play.problem))
        return false;

    int64_t after = MIN(MAX(feed->after, 0), context->game->version);

    return store_read_log(&context->play, context->game, after, after + feed->limit + 1, page);
}

/* GET /v1/games/{id}/log */
void route_log(struct request *request, struct reply *reply)
{
    struct entries page;
    struct game_context context;
    struct writer *out;
    struct feed feed;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;
    if (!read_page(&context, &feed, &page)) {
        context_refuse(&context);
        return;
    }

    seat_set viewers = game_viewers_of(context.game, play_viewer(&context.play));

    for (size_t i = 0; i < page.count && (out = feed_item(&feed, page.items[i].version)); i++)
        view_entry_fields(out, context.game, &page.items[i], viewers);
    feed.ended = game_has_ended(context.game);
    feed_finish(&feed, &game_topic, context.game->id);
    if (!feed.streaming)
        reply_allow_gzip(reply);
}

static bool check_involved(struct game_context *context)
{
    return game_involves(context->game, context->play.caller.id) ||
           fail(&context->play.problem, PROBLEM_NOT_YOUR_SEAT,
                "Read marks are kept for those who have a part in the game.");
}

static void reply_mark(struct game_context *context, bool found, const struct read_mark *seen)
{
    if (!found) {
        context_refuse(context);
        return;
    }

    struct writer *out = reply_json(context->reply, 200);

    open_object(out, NULL);
    write_integer(out, "version", seen->version);
    if (seen->message)
        write_integer(out, "message", seen->message);
    close_object(out);
}

/* GET /v1/games/{id}/seen */
void route_seen(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct play *play = &context.play;
    struct read_mark seen = {0};

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;

    bool found = check_involved(&context) &&
                 play_queried(play, game_players_read_mark(play->db, context.game->id,
                                                           play->caller.id, &seen));

    reply_mark(&context, found, &seen);
}

static bool mark(struct game_context *context, struct read_mark *seen)
{
    struct play *play = &context->play;
    enum presence version = INPUT_ABSENT, message = INPUT_ABSENT;
    const struct input fields[] = {
        {"version", .integer = &seen->version, .max = context->game->version, .presence = &version},
        {"message", .integer = &seen->message, .max = INT64_MAX, .presence = &message},
        {0},
    };

    return check_involved(context) && context_read_preconditions(context) &&
           preconditions_hold(&context->preconditions, context->game->version, &play->problem) &&
           input_body(context->request, fields, &play->problem) &&
           (version == INPUT_GIVEN || message == INPUT_GIVEN ||
            fail_at(&play->problem, PROBLEM_MISSING_FIELD, "/version",
                    "Send version, message or both.")) &&
           play_queried(play,
                        game_players_mark(play->db, context->game->id, play->caller.id, seen));
}

/* PUT /v1/games/{id}/seen */
void route_mark_seen(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct read_mark seen = {0};

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;

    bool marked = mark(&context, &seen);

    reply_mark(&context, marked, &seen);
}
