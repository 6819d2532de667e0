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

static const struct rate hints = {"hints for one player", 30, 60};

/* Each is -1 unless it is given. */
struct look {
    int64_t at, after;
    int until;
};

static bool read_look(struct game_context *context, struct look *look)
{
    static const char *const conditions[] = {"my_turn", NULL};
    const struct input query[] = {
        {"at", .integer = &look->at, .max = context->game->version},
        {"after", .integer = &look->after, .max = INT64_MAX},
        {"until", .choice = &look->until, .choices = conditions},
        {0},
    };

    *look = (struct look){-1, -1, -1};
    if (!context_read_seat(context) || !context_read_parts(context) ||
        !input_query(context->request, query, &context->play.problem))
        return false;
    return look->until < 0 || context->play.caller.id ||
           fail(&context->play.problem, PROBLEM_UNAUTHORIZED,
                "until=my_turn needs your token, as \"Authorization: Bearer TOKEN\".");
}

static bool waits(struct game_context *context, const struct look *look)
{
    const struct game *game = context->game;
    bool early = game->version <= look->after ||
                 (look->until >= 0 && !game_awaits_viewer(game, play_viewer(&context->play)));

    return early && !game_has_ended(game) &&
           reply_wait(context->reply, &game_topic, game->id, MAX(game->version, look->after));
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
static const struct game *look_at(struct game_context *context, struct request *request,
                                  struct reply *reply)
{
    struct game *game = NULL;
    struct look look;

    if (!context_load_game(context, request, reply, GAME_WHOLE))
        return NULL;
    if (read_look(context, &look)) {
        bool past = look.at >= 0 && look.at < context->game->version;

        if (past ? reply_on_worker(reply)
                 : waits(context, &look) || reuses_answer(context) ||
                       context_defer_to_worker(context))
            return NULL;
        game = past ? history_at(&context->play, context->game, look.at) : context->game;
    }
    if (!game)
        context_refuse(context);
    return game;
}

/* GET /v1/games/{id} */
void route_game(struct request *request, struct reply *reply)
{
    struct game_context context;
    const struct game *game = look_at(&context, request, reply);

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
    const struct game *game = look_at(&context, request, reply);

    if (game && !(game_is_large(game) && reply_on_worker(reply)))
        reply_drawing(&context, game, "text/plain; charset=utf-8", draw_board_text);
}

/* GET /v1/games/{id}/board.svg */
void route_board_picture(struct request *request, struct reply *reply)
{
    struct game_context context;
    const struct game *game = look_at(&context, request, reply);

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
