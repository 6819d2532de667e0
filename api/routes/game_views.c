/* Looking at a game: now, at an earlier version, or once there is news. */
#include "api/routes/games.h"

#include <sys/param.h>

#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/play/bots.h"
#include "api/play/history.h"
#include "api/play/turns.h"
#include "api/routes/visit.h"
#include "api/views/board.h"
#include "api/views/game.h"

static const struct rate hints = {"hints for one player", 30, 60};

/* Each is -1 unless it is given. */
struct look {
    int64_t at, after;
    int until;
};

static bool read_look(struct visit *visit, struct look *look)
{
    static const char *const conditions[] = {"my_turn", NULL};
    const struct input query[] = {
        {"at", .integer = &look->at, .max = visit->game->version},
        {"after", .integer = &look->after, .max = INT64_MAX},
        {"until", .choice = &look->until, .choices = conditions},
        {0},
    };

    *look = (struct look){-1, -1, -1};
    if (!visit_read_parts(visit) || !input_query(visit->request, query, &visit->play.problem))
        return false;
    return look->until < 0 || visit->play.caller.id ||
           fail(&visit->play.problem, PROBLEM_UNAUTHORIZED,
                "until=my_turn needs your token, as \"Authorization: Bearer TOKEN\".");
}

static bool waits(struct visit *visit, const struct look *look)
{
    const struct game *game = visit->game;
    bool early = game->version <= look->after ||
                 (look->until >= 0 && !game_awaits(game, visit->play.caller.id));

    return early && !game_has_ended(game) &&
           reply_wait(visit->reply, &game_topic, game->id, MAX(game->version, look->after));
}

/* The game as the query asks for it. With NULL the request is answered, or will be run again. */
static const struct game *look_at(struct visit *visit, struct request *request, struct reply *reply)
{
    struct game *game = NULL;
    struct look look;

    if (!visit_game(visit, request, reply, GAME_WHOLE))
        return NULL;
    if (read_look(visit, &look)) {
        bool past = look.at >= 0 && look.at < visit->game->version;

        if (past ? reply_later(reply) : waits(visit, &look) || visit_later(visit))
            return NULL;
        game = past ? history_at(&visit->play, visit->game, look.at) : visit->game;
    }
    if (!game)
        visit_refuse(visit);
    return game;
}

/* GET /v1/games/{id} */
void route_game(struct request *request, struct reply *reply)
{
    struct visit visit;
    const struct game *game = look_at(&visit, request, reply);

    if (game)
        visit_reply_view(&visit, 200, game);
}

static void reply_drawing(struct visit *visit, const struct game *game, const char *content_type,
                          void (*draw)(const struct drawing *, struct buffer *))
{
    struct entries last;

    if (!store_read_log(&visit->play, game, game->version - DRAWN_ENTRIES, game->version, &last)) {
        visit_refuse(visit);
        return;
    }

    struct drawing drawing = view_drawing(game, &last, visit->play.caller.id);

    draw(&drawing, reply_body(visit->reply, 200, content_type));
    visit_tag(visit, game);
}

/* GET /v1/games/{id}/board.txt */
void route_board_text(struct request *request, struct reply *reply)
{
    struct visit visit;
    const struct game *game = look_at(&visit, request, reply);

    if (game && !(game_is_large(game) && reply_later(reply)))
        reply_drawing(&visit, game, "text/plain; charset=utf-8", draw_board_text);
}

/* GET /v1/games/{id}/board.svg */
void route_board_picture(struct request *request, struct reply *reply)
{
    struct visit visit;
    const struct game *game = look_at(&visit, request, reply);

    if (game && !reply_later(reply))
        reply_drawing(&visit, game, "image/svg+xml", draw_board_svg);
}

static bool may_have_hint(struct visit *visit)
{
    if (!visit->game->terms.hints)
        return fail(&visit->play.problem, PROBLEM_HINTS_OFF,
                    "Hints are for games that were created with \"hints\": true.");
    return play_check_turn(&visit->play, visit->game);
}

static bool think(struct visit *visit, struct advice *advice)
{
    return limit_player(visit->request, &hints, &visit->play.problem) &&
           (bots_advise(visit->game, BOT_STRONG, advice) ||
            fail(&visit->play.problem, PROBLEM_SERVER_BUSY, "The bot is short of memory."));
}

/* GET /v1/games/{id}/hint */
void route_hint(struct request *request, struct reply *reply)
{
    struct advice advice;
    struct visit visit;

    if (!visit_game(&visit, request, reply, GAME_WHOLE))
        return;

    bool allowed = may_have_hint(&visit);

    if (allowed && reply_later(reply))
        return;
    if (allowed && think(&visit, &advice))
        view_hint(reply_json(reply, 200), visit.game, &advice);
    else
        visit_refuse(&visit);
}
