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

enum { ENTRIES_A_PART = 256 };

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

static bool read_export_part(struct game_context *context, int64_t after, struct entries *part)
{
    const struct game *game = context->game;
    struct play *play = &context->play;

    if (game->status != GAME_FINISHED)
        return fail(&play->problem, PROBLEM_GAME_NOT_FINISHED,
                    "The game is %s. An export holds its secret, so it must be finished.",
                    game_status_names[game->status]);
    return play_check_readable(play, game) &&
           store_read_log(play, game, after, after + ENTRIES_A_PART, part) &&
           (part->count > 0 ||
            fail(&play->problem, PROBLEM_GAME_UNREADABLE, "The game's stored log is damaged."));
}

static void write_export_entries(struct game_context *context, int64_t after)
{
    const struct game *game = context->game;
    struct reply *reply = context->reply;
    struct entries part;
    size_t written = 0;

    if (!read_export_part(context, after, &part)) {
        context_refuse(context);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    if (after == 0)
        view_export_start(out, game, &part.items[0]);
    do
        view_export_entry(out, game, &part.items[written++]);
    while (written < part.count && !reply_part_is_full(reply));
    reply_continue(reply, part.items[written - 1].version);
    context_set_etag(context, game);
    reply_header(reply, "Content-Disposition", "attachment; filename=\"%s-%s.json\"",
                 game->terms.ruleset->name, game->id);
}

static void write_export_end(struct game_context *context)
{
    const struct game *game = store_load(&context->play, context->game->id, GAME_WHOLE);

    if (game && play_check_readable(&context->play, game))
        view_export_end(reply_json(context->reply, 200), game);
    else
        context_refuse(context);
}

/* GET /v1/games/{id}/export. It is sent in parts, and this runs once for each. */
void route_export(struct request *request, struct reply *reply)
{
    int64_t after = reply_cursor(reply);
    struct game_context context;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;
    if (after < context.game->version)
        write_export_entries(&context, after);
    else
        write_export_end(&context);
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
