/* A game's log: by the page, as one file, and how far the caller has read it. */
#include "api/routes/games.h"

#include <sys/param.h>

#include "api/http/compress.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/routes/game_context.h"
#include "api/views/export.h"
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

static bool read_finished_log(struct game_context *context, struct entries *log)
{
    const struct game *game = context->game;

    if (game->status != GAME_FINISHED)
        return fail(&context->play.problem, PROBLEM_GAME_NOT_FINISHED,
                    "The game is %s. An export holds its secret, so it must be finished.",
                    game_status_names[game->status]);
    return store_read_log(&context->play, game, 0, game->version, log);
}

/* GET /v1/games/{id}/export */
void route_export(struct request *request, struct reply *reply)
{
    struct entries log;
    struct game_context context;

    if (!context_load_game(&context, request, reply, GAME_WHOLE))
        return;
    if (!read_finished_log(&context, &log)) {
        context_refuse(&context);
        return;
    }
    view_export(reply_json(reply, 200), context.game, &log);
    context_set_etag(&context, context.game);
    reply_header(reply, "Content-Disposition", "attachment; filename=\"%s-%s.json\"",
                 context.game->terms.ruleset->name, context.game->id);
}

static bool check_involved(struct game_context *context)
{
    return game_involves(context->game, context->play.caller.id) ||
           fail(&context->play.problem, PROBLEM_NOT_YOUR_SEAT,
                "Read marks are kept for those who have a part in the game.");
}

static void reply_mark(struct game_context *context, bool found, int64_t seen)
{
    if (!found) {
        context_refuse(context);
        return;
    }

    struct writer *out = reply_json(context->reply, 200);

    open_object(out, NULL);
    write_integer(out, "version", seen);
    close_object(out);
}

/* GET /v1/games/{id}/seen */
void route_seen(struct request *request, struct reply *reply)
{
    struct game_context context;
    struct play *play = &context.play;
    int64_t seen = 0;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;

    bool found = check_involved(&context) &&
                 play_queried(play, game_players_read_mark(play->db, context.game->id,
                                                           play->caller.id, &seen));

    reply_mark(&context, found, seen);
}

static bool mark(struct game_context *context, int64_t *seen)
{
    struct play *play = &context->play;
    const struct input fields[] = {
        {"version", .integer = seen, .required = true, .max = context->game->version}, {0}};

    return check_involved(context) && context_read_preconditions(context) &&
           preconditions_hold(&context->preconditions, context->game->version, &play->problem) &&
           input_body(context->request, fields, &play->problem) &&
           play_queried(play,
                        game_players_mark(play->db, context->game->id, play->caller.id, seen));
}

/* PUT /v1/games/{id}/seen */
void route_mark_seen(struct request *request, struct reply *reply)
{
    struct game_context context;
    int64_t seen = 0;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;

    bool marked = mark(&context, &seen);

    reply_mark(&context, marked, seen);
}
