/* The requests that change a game, and the preview, which only seems to. */
#include "api/routes/games.h"

#include "api/http/input_moves.h"
#include "api/play/change.h"
#include "api/play/seating.h"
#include "api/routes/visit.h"

/* One of those requests. After a lost race it is judged again, from the start. */
struct deed {
    struct visit *visit;
    bool (*act)(struct visit *, struct game *);
    const char *join_code; /* opens a private game to a stranger */
};

static bool check_access(const struct deed *deed, const struct game *game)
{
    struct play *play = &deed->visit->play;

    return game_is_visible_to(game, play->caller.id) || seating_code_fits(game, deed->join_code) ||
           store_fail_not_found(play);
}

static bool judge(struct play *play, struct game *game, const void *wish)
{
    const struct deed *deed = wish;

    return check_access(deed, game) &&
           guard_allows(&deed->visit->guard, game->version, &play->problem) &&
           deed->act(deed->visit, game);
}

static void carry_out(const struct deed *deed)
{
    struct visit *visit = deed->visit;

    if (!visit_read_guard(visit)) {
        check_access(deed, visit->game); /* if that fails too, it is all that the caller learns */
        visit_refuse(visit);
    } else if (!visit_later(visit)) {
        visit_reply_change(visit, 200, play_change(&visit->play, visit->game, judge, deed));
    }
}

static void change(struct request *request, struct reply *reply,
                   bool (*act)(struct visit *, struct game *))
{
    struct visit visit;

    if (visit_any_game(&visit, request, reply, GAME_WHOLE))
        carry_out(&(struct deed){&visit, .act = act});
}

static bool read_no_body(struct visit *visit)
{
    return input_body(visit->request, (const struct input[]){{0}}, &visit->play.problem);
}

struct joining {
    const char *code;
    int64_t seat;
};

static bool read_joining(struct request *request, struct joining *joining, struct problem *problem)
{
    const struct input fields[] = {
        {"join_code", .text = &joining->code},
        {"seat", .integer = &joining->seat, .max = MAX_SEATS - 1},
        {0},
    };

    *joining = (struct joining){request_query(request, "join_code"), NOBODY};
    return input_body(request, fields, problem);
}

static bool join(struct visit *visit, struct game *game)
{
    struct joining joining;

    return read_joining(visit->request, &joining, &visit->play.problem) &&
           play_join(&visit->play, game, (int)joining.seat, joining.code);
}

/* POST /v1/games/{id}/join */
void route_join(struct request *request, struct reply *reply)
{
    struct joining joining;
    struct visit visit;

    if (!visit_any_game(&visit, request, reply, GAME_WHOLE))
        return;

    /* A fault in the body is told later, and only to one who may know that the game is there. */
    read_joining(request, &joining, &visit.play.problem);
    carry_out(&(struct deed){&visit, join, joining.code});
}

static bool leave(struct visit *visit, struct game *game)
{
    return read_no_body(visit) && play_leave(&visit->play, game);
}

/* POST /v1/games/{id}/leave */
void route_leave(struct request *request, struct reply *reply)
{
    change(request, reply, leave);
}

static bool move(struct visit *visit, struct game *game)
{
    struct sent_moves sent;

    return play_check_turn(&visit->play, game) &&
           input_moves(visit->request, game->terms.ruleset, &sent, &visit->play.problem) &&
           play_moves(&visit->play, game, &sent);
}

/* POST /v1/games/{id}/moves */
void route_moves(struct request *request, struct reply *reply)
{
    change(request, reply, move);
}

static bool preview(struct visit *visit)
{
    struct game *game = visit->game;
    int version = game->version;

    game->mode = GAME_PREVIEW;
    if (!guard_allows(&visit->guard, version, &visit->play.problem) || !move(visit, game))
        return false;
    game->version = version; /* the one to send the same moves with */
    return true;
}

/* POST /v1/games/{id}/preview */
void route_preview(struct request *request, struct reply *reply)
{
    struct visit visit;

    if (!visit_game(&visit, request, reply, GAME_WHOLE))
        return;

    bool readable = visit_read_guard(&visit);

    if (readable && visit_later(&visit))
        return;
    if (readable && preview(&visit))
        visit_reply_view(&visit, 200, visit.game);
    else
        visit_refuse(&visit);
}

static bool undo(struct visit *visit, struct game *game)
{
    return read_no_body(visit) && play_undo(&visit->play, game);
}

/* POST /v1/games/{id}/undo */
void route_undo(struct request *request, struct reply *reply)
{
    change(request, reply, undo);
}

static bool resign(struct visit *visit, struct game *game)
{
    int64_t seat = NOBODY;
    const struct input fields[] = {{"seat", .integer = &seat, .max = MAX_SEATS - 1}, {0}};

    return input_body(visit->request, fields, &visit->play.problem) &&
           play_resign(&visit->play, game, (int)seat);
}

/* POST /v1/games/{id}/resign */
void route_resign(struct request *request, struct reply *reply)
{
    change(request, reply, resign);
}
