#include "api/routes/visit.h"

#include <string.h>

#include "api/http/compress.h"
#include "api/http/input.h"
#include "api/play/change.h"
#include "api/views/game.h"

static void meet_caller(struct visit *visit)
{
    visit->play.caller =
        (struct person){visit->request->caller.player, visit->request->caller.name};
}

void visit_open(struct visit *visit, struct request *request, struct reply *reply)
{
    *visit = (struct visit){
        .request = request,
        .reply = reply,
        .play = {request->service, request_db(request), .arena = request->arena},
    };
    meet_caller(visit);
}

bool visit_any_game(struct visit *visit, struct request *request, struct reply *reply,
                    enum game_depth depth)
{
    visit_open(visit, request, reply);
    visit->game = store_load(&visit->play, request_parameter(request, "id"), depth);
    if (!visit->game || !request_authorize(request, &visit->play.problem)) {
        visit_refuse(visit);
        return false;
    }
    meet_caller(visit);
    return true;
}

bool visit_game(struct visit *visit, struct request *request, struct reply *reply,
                enum game_depth depth)
{
    if (!visit_any_game(visit, request, reply, depth))
        return false;
    if (game_is_visible_to(visit->game, visit->play.caller.id))
        return true;
    store_fail_not_found(&visit->play);
    visit_refuse(visit);
    return false;
}

bool visit_read_parts(struct visit *visit)
{
    const struct input query[] = {{"include", .set = &visit->parts, .choices = view_includes}, {0}};

    if (!input_query(visit->request, query, &visit->play.problem))
        return false;
    visit->parts |= VIEW_MOVES;
    if (!request_header_has(visit->request, "Prefer", "return=minimal"))
        visit->parts |= VIEW_STATE;
    return true;
}

bool visit_read_guard(struct visit *visit)
{
    if (!visit_read_parts(visit) ||
        !guard_read(visit->request, &visit->guard, &visit->play.problem))
        return false;
    visit->parts |= VIEW_ENTRIES;
    visit->play.key = visit->guard.key;
    return true;
}

bool visit_later(struct visit *visit)
{
    return (visit->parts & (VIEW_FEATURES | VIEW_LABELS)) && game_is_large(visit->game) &&
           reply_later(visit->reply);
}

void visit_refuse(struct visit *visit)
{
    reply_problem(visit->reply, &visit->play.problem);
}

/* An open game shows its join code. Packing a small view would double the cost of a move. */
static bool worth_packing(const struct visit *visit, const struct game *game)
{
    return game->status != GAME_OPEN &&
           (strcmp(visit->request->route->method, "GET") == 0 || game_is_large(game));
}

void visit_tag(struct visit *visit, const struct game *game)
{
    reply_header(visit->reply, "ETag", "\"%d\"", game->version);
    reply_header(visit->reply, "Vary", "Authorization, Prefer");
    if (worth_packing(visit, game))
        reply_allow_gzip(visit->reply);

    /* The past keeps its version, yet shows more once the game is finished. */
    if (game->mode == GAME_LIVE)
        reply_header(visit->reply, "Cache-Control", "private, no-cache");
}

void visit_reply_view(struct visit *visit, int status, const struct game *game)
{
    struct writer *out = reply_json(visit->reply, status);

    open_object(out, NULL);
    view_game_fields(out, game, visit->play.caller.id,
                     visit->parts | (game->mode == GAME_PAST ? 0 : VIEW_CLOCKS));
    close_object(out);
    visit_tag(visit, game);
    if (!(visit->parts & VIEW_STATE))
        reply_header(visit->reply, "Preference-Applied", "return=minimal");
    if (status == 201)
        reply_header(visit->reply, "Location", "/v1/games/%s", game->id);
}

void visit_reply_change(struct visit *visit, int status, struct game *game)
{
    if (!game)
        game = play_recall(&visit->play);
    if (game)
        visit_reply_view(visit, status, game);
    else
        visit_refuse(visit);
}
