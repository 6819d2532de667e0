/* Looking at a game: now, at an earlier version, or once there is news. */
#include "api/routes/games.h"

#include <sys/param.h>

#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/play/bots.h"
#include "api/play/history.h"
#include "api/play/turns.h"
#include "api/routes/game_context.h"
#include "api/views/board.h"
#include "api/views/game.h"
#include "api/views/moves.h"

static const struct rate hints = {"hints for one player", 30, 60};

/* The query parameters that say which version to show. Each is -1 unless it is given. */
struct view_query {
    int64_t at, after;
    int until;
};

static bool read_view_query(struct game_context *context, struct view_query *wanted)
{
    static const char *const conditions[] = {"my_turn", NULL};
    const struct input query[] = {
        {"at", .integer = &wanted->at, .max = context->game->version},
        {"after", .integer = &wanted->after, .max = INT64_MAX},
        {"until", .choice = &wanted->until, .choices = conditions},
        {0},
    };

    *wanted = (struct view_query){-1, -1, -1};
    if (!context_read_seat(context) || !context_read_parts(context) ||
        !input_query(context->request, query, &context->play.problem))
        return false;
    return wanted->until < 0 || context->play.caller.id ||
           fail(&context->play.problem, PROBLEM_UNAUTHORIZED,
                "until=my_turn needs your token, as \"Authorization: Bearer TOKEN\".");
}

static bool waits(struct game_context *context, const struct view_query *wanted)
{
    const struct game *game = context->game;
    bool early = game->version <= wanted->after ||
                 (wanted->until >= 0 && !game_awaits_viewer(game, play_viewer(&context->play)));

    return early && !game_has_ended(game) &&
           reply_wait(context->reply, &game_topic, game->id, MAX(game->version, wanted->after));
}

/* All who have no part in a game are shown the same. */
static bool reuses_answer(const struct game_context *context)
{
    const struct game *game = context->game;
    int64_t caller = context->play.caller.id;
    const int64_t facts[] = {game->stored.revision, game_involves(game, caller) ? caller : 0};

    return reply_reuse(context->reply, facts, sizeof facts);
}

/* The game as the query asks for it. With NULL the request is answered, or will be run again. */
static const struct game *game_to_show(struct game_context *context, struct request *request,
                                       struct reply *reply)
{
    struct game *game = NULL;
    struct view_query wanted;

    if (!context_load_game(context, request, reply, GAME_WHOLE))
        return NULL;
    if (read_view_query(context, &wanted)) {
        bool past = wanted.at >= 0 && wanted.at < context->game->version;

        if (past ? reply_on_worker(reply)
                 : waits(context, &wanted) || reuses_answer(context) ||
                       context_defer_to_worker(context))
            return NULL;
        game = past ? history_at(&context->play, context->game, wanted.at) : context->game;
    }
    if (!game)
        context_refuse(context);
    return game;
}

/* GET /v1/games/{id} */
void route_game(struct request *request, struct reply *reply)
{
    struct game_context context;
    const struct game *game = game_to_show(&context, request, reply);

    if (game)
        context_reply_view(&context, 200, game);
}

static void reply_drawing(struct game_context *context, const struct game *game,
                          const char *content_type,
                          void (*draw)(const struct drawing *, struct buffer *))
{
    struct entries last;

    if (!store_read_log(&context->play, game, game->version - DRAWN_ENTRIES, game->version,
                        &last)) {
        context_refuse(context);
        return;
    }

    struct drawing drawing = view_drawing(game, &last, play_viewer(&context->play));

    draw(&drawing, reply_body(context->reply, 200, content_type));
    context_set_etag(context, game);
}

/* GET /v1/games/{id}/board.txt */
void route_board_text(struct request *request, struct reply *reply)
{
    struct game_context context;
    const struct game *game = game_to_show(&context, request, reply);

    if (game && !(game_is_large(game) && reply_on_worker(reply)))
        reply_drawing(&context, game, "text/plain; charset=utf-8", draw_board_text);
}

/* GET /v1/games/{id}/board.svg */
void route_board_picture(struct request *request, struct reply *reply)
{
    struct game_context context;
    const struct game *game = game_to_show(&context, request, reply);

    if (game && !reply_on_worker(reply))
        reply_drawing(&context, game, "image/svg+xml", draw_board_svg);
}

static bool may_have_hint(struct game_context *context)
{
    if (!context->game->terms.hints)
        return fail(&context->play.problem, PROBLEM_HINTS_OFF,
                    "Hints are for games that were created with \"hints\": true.");
    return context_read_seat(context) && play_check_turn(&context->play, context->game);
}

static bool think(struct game_context *context, struct advice *advice)
{
    return limit_player(context->request, &hints, &context->play.problem) &&
           (bots_advise(context->game, BOT_STRONG, advice) ||
            fail(&context->play.problem, PROBLEM_SERVER_BUSY, "The bot is short of memory."));
}

/* GET /v1/games/{id}/hint */
void route_hint(struct request *request, struct reply *reply)
{
    struct advice advice;
    struct game_context context;

    if (!context_load_game(&context, request, reply, GAME_WHOLE))
        return;

    bool allowed = may_have_hint(&context);

    if (allowed && reply_on_worker(reply))
        return;
    if (allowed && think(&context, &advice))
        view_hint(reply_json(reply, 200), context.game, &advice);
    else
        context_refuse(&context);
}
