/* Finished games as files. They are sent in parts, and a handler runs once for each part. */
#include "api/routes/games.h"

#include "api/http/compress.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/routes/game_context.h"
#include "api/views/export.h"
#include "db/game_results.h"

enum { ENTRIES_A_PART = 256 };

/* The cursor of a player's export is a game's number times this, plus the entries that are sent. */
#define GAME_STEP (INT64_C(1) << 26)

static const struct rate exports = {"exports of one player's games", 60, 3600};

static bool check_exportable(struct play *play, const struct game *game)
{
    if (game->status != GAME_FINISHED)
        return fail(&play->problem, PROBLEM_GAME_NOT_FINISHED,
                    "The game is %s. An export holds its secret, so it must be finished.",
                    game_status_names[game->status]);
    return play_check_unsealed(play, game) && play_check_readable(play, game);
}

/* Writes at least one entry past `sent`, and the export's start if that is 0. It moves `sent` on.
 */
static bool write_entries(struct game_context *context, struct writer *out, int64_t *sent)
{
    const struct game *game = context->game;
    struct entries part;
    size_t written = 0;

    if (!store_read_log(&context->play, game, *sent, *sent + ENTRIES_A_PART, &part))
        return false;
    if (part.count == 0)
        return fail(&context->play.problem, PROBLEM_GAME_UNREADABLE,
                    "The game's stored log is damaged.");
    if (*sent == 0)
        view_export_start(out, game, &part.items[0]);
    do
        view_export_entry(out, game, &part.items[written++]);
    while (written < part.count && !reply_part_is_full(context->reply));
    *sent = part.items[written - 1].version;
    return true;
}

static bool write_end(struct game_context *context, struct writer *out)
{
    const struct game *game = store_load(&context->play, context->game->id, GAME_WHOLE);

    if (!game || !play_check_readable(&context->play, game))
        return false;
    view_export_end(out, game);
    return true;
}

/* GET /v1/games/{id}/export */
void route_export(struct request *request, struct reply *reply)
{
    int64_t sent = reply_cursor(reply);
    struct game_context context;

    if (!context_load_game(&context, request, reply, GAME_SUMMARY))
        return;

    const struct game *game = context.game;

    if (sent == game->version) {
        if (!write_end(&context, reply_json(reply, 200)))
            context_refuse(&context);
    } else if (check_exportable(&context.play, game) &&
               write_entries(&context, reply_json(reply, 200), &sent)) {
        reply_continue(reply, sent);
        context_set_etag(&context, game);
        reply_header_format(reply, "Content-Disposition", "attachment; filename=\"%s-%s.json\"",
                            game->terms.ruleset->name, game->id);
    } else {
        context_refuse(&context);
    }
}

/* Writes the next piece of a game's line, and gives the cursor after it, or -1 on a failure. A game
 * that is set aside or sealed has no line. */
static int64_t write_piece(struct game_context *context, struct buffer *body, int64_t number,
                           int64_t sent)
{
    struct json_writer json;
    struct writer *out = json_writer_start(&json, body);

    json.after_value = sent > 0;
    if ((context->game->set_aside || game_is_sealed(context->game)) && sent == 0)
        return (number + 1) * GAME_STEP;
    if (sent < context->game->version)
        return write_entries(context, out, &sent) ? number * GAME_STEP + sent : -1;
    if (!write_end(context, out))
        return -1;
    buffer_add_string(body, "\n");
    return (number + 1) * GAME_STEP;
}

static bool write_games(struct game_context *context, int64_t since)
{
    struct buffer *body = reply_body(context->reply, 200, "application/x-ndjson");
    struct play *play = &context->play;
    int64_t cursor = reply_cursor(context->reply);

    while (!reply_part_is_full(context->reply)) {
        int64_t number = cursor / GAME_STEP, sent = cursor % GAME_STEP;
        const char *id;

        if (!play_queried(play,
                          game_results_next_of(play->db, play->caller.id, since, &number, &id)))
            return false;
        if (!id)
            return true;
        context->game = store_load(play, id, GAME_SUMMARY);
        cursor = context->game ? write_piece(context, body, number, sent) : -1;
        if (cursor < 0)
            return false;
    }
    reply_continue(context->reply, cursor);
    return true;
}

/* GET /v1/me/games/export */
void route_export_my_games(struct request *request, struct reply *reply)
{
    int64_t since = 0;
    const struct input query[] = {{"since", .timestamp = &since}, {0}};
    struct game_context context;
    struct problem *problem = &context.play.problem;

    context_open(&context, request, reply);
    if (!input_query(request, query, problem) ||
        (reply_cursor(reply) == 0 && !limit_player(request, &exports, problem)) ||
        !write_games(&context, since)) {
        context_refuse(&context);
        return;
    }
    reply_header(reply, "Content-Disposition", "attachment; filename=\"games.ndjson\"");
    reply_allow_gzip(reply);
}
