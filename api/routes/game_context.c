#include "api/routes/game_context.h"

#include <string.h>

#include "api/http/compress.h"
#include "api/http/input.h"
#include "api/play/change.h"
#include "api/play/next_moves.h"
#include "api/views/game.h"

static void set_caller(struct game_context *context)
{
    context->play.caller =
        (struct person){context->request->caller.player, .name = context->request->caller.name};
}

void context_open(struct game_context *context, struct request *request, struct reply *reply)
{
    *context = (struct game_context){
        .request = request,
        .reply = reply,
        .play = {request->service, request_db(request), .arena = request->arena},
    };
    set_caller(context);
}

bool context_load_any_game(struct game_context *context, struct request *request,
                           struct reply *reply, enum game_depth depth)
{
    context_open(context, request, reply);
    context->game = store_load(&context->play, request_parameter(request, "id"), depth);
    if (!context->game || !request_authorize(request, &context->play.problem)) {
        context_refuse(context);
        return false;
    }
    set_caller(context);
    return true;
}

bool context_load_game(struct game_context *context, struct request *request, struct reply *reply,
                       enum game_depth depth)
{
    if (!context_load_any_game(context, request, reply, depth))
        return false;
    if (game_is_visible_to(context->game, context->play.caller.id))
        return true;
    store_fail_not_found(&context->play);
    context_refuse(context);
    return false;
}

bool context_read_seat(struct game_context *context)
{
    struct play *play = &context->play;
    const char *text = request_query(context->request, "seat");
    int64_t seat = NOBODY;
    const struct input query[] = {{"seat", .integer = &seat, .max = MAX_SEATS - 1}, {0}};

    if (text && same_name(text, "none")) {
        play->left_out = ALL_SEATS;
        return true;
    }
    if (!input_query(context->request, query, &play->problem))
        return false;
    if (seat == NOBODY)
        return true;
    play->left_out = ~seat_only((int)seat);
    return game_seats_for(context->game, play_viewer(play)) ||
           fail_at(&play->problem, PROBLEM_NOT_YOUR_SEAT, "seat", "You do not hold seat %d.",
                   (int)seat);
}

bool context_read_parts(struct game_context *context)
{
    const struct input query[] = {{"include", .set = &context->parts, .choices = view_includes},
                                  {0}};

    if (!input_query(context->request, query, &context->play.problem))
        return false;
    context->parts |= VIEW_MOVES;
    if (!request_header_has(context->request, "Prefer", "return=minimal"))
        context->parts |= VIEW_STATE;
    return true;
}

bool context_read_preconditions(struct game_context *context)
{
    if (!context_read_parts(context) ||
        !preconditions_read(context->request, &context->preconditions, &context->play.problem))
        return false;
    context->parts |= VIEW_ENTRIES;
    context->play.key = context->preconditions.key;
    return true;
}

static bool view_is_slow(const struct game *game, unsigned parts)
{
    return ((parts & (VIEW_FEATURES | VIEW_LABELS)) && game_is_large(game)) ||
           ((parts & VIEW_NEXT_MOVES) && next_moves_are_slow(game));
}

bool context_defer_to_worker(struct game_context *context)
{
    return view_is_slow(context->game, context->parts) && reply_on_worker(context->reply);
}

void context_refuse(struct game_context *context)
{
    reply_problem(context->reply, &context->play.problem);
}

/* An open game shows its join code. Compressing a small view would double the cost of a move. */
static bool worth_compressing(const struct game_context *context, const struct game *game)
{
    return game->status != GAME_OPEN &&
           (strcmp(context->request->route->method, "GET") == 0 || game_is_large(game));
}

void context_set_etag(struct game_context *context, const struct game *game)
{
    reply_header_format(context->reply, "ETag", "\"%d\"", game->version);
    reply_header(context->reply, "Vary", "Authorization, Prefer");
    if (worth_compressing(context, game))
        reply_allow_gzip(context->reply);

    /* The tag has to be the bare version, since clients read it, so it cannot tell two answers at
     * one version apart. Where there may have been two, the answer stays no-store and never becomes
     * a 304. The past is such a case: it shows more once the game is finished. */
    if (game->mode == GAME_LIVE && game_view_is_unchanged(game))
        reply_header(context->reply, "Cache-Control", "private, no-cache");
}

void context_reply_view(struct game_context *context, int status, const struct game *game)
{
    struct writer *out = reply_json(context->reply, status);

    open_object(out, NULL);
    view_game_fields(out, game, play_viewer(&context->play),
                     context->parts | (game->mode == GAME_PAST ? 0 : VIEW_CLOCKS));
    close_object(out);
    context_set_etag(context, game);
    if (!(context->parts & VIEW_STATE))
        reply_header(context->reply, "Preference-Applied", "return=minimal");
    if (status == 201)
        reply_header_format(context->reply, "Location", "/v1/games/%s", game->id);
}

void context_reply_change(struct game_context *context, int status, struct game *game)
{
    if (!game)
        game = play_find_earlier_result(&context->play);
    /* A repeat may meet a game that has grown large. It has saved nothing, so it can run again. */
    if (game && !game->changed && view_is_slow(game, context->parts) &&
        reply_on_worker(context->reply))
        return;
    if (game)
        context_reply_view(context, status, game);
    else
        context_refuse(context);
}
