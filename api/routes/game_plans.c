/* A player's plan and standing orders. Both are secret, so changing them changes no version. */
#include "api/routes/games.h"

#include "api/decoding/moves.h"
#include "api/decoding/orders.h"
#include "api/play/change.h"
#include "api/play/plans.h"
#include "api/routes/game_context.h"
#include "api/views/between_turns.h"

static seat_set own_seats(const struct play *play, const struct game *game)
{
    return game_seats_for(game, play_viewer(play));
}

static bool check_seated(struct play *play, const struct game *game)
{
    return own_seats(play, game) ||
           fail(&play->problem, PROBLEM_NOT_YOUR_SEAT, "You have no seat in this game.");
}

/* With false the request is answered, or will be run again on a worker. */
static bool begin(struct game_context *context, struct request *request, struct reply *reply)
{
    if (!context_load_game(context, request, reply, GAME_WHOLE))
        return false;
    if (context_read_seat(context) && check_seated(&context->play, context->game))
        return !(game_is_large(context->game) && reply_on_worker(reply));
    context_refuse(context);
    return false;
}

/* Gives the game after the change, or as it stands if the request's key has been used for it. */
static struct game *save(struct game_context *context, change_function *change)
{
    if (!context_read_preconditions(context))
        return NULL;

    struct game *game = play_change(&context->play, context->game, change, context);

    return game ? game : play_find_earlier_result(&context->play);
}

static bool check_write(struct play *play, const struct game *game,
                        const struct game_context *context)
{
    return preconditions_hold(&context->preconditions, game->version, &play->problem) &&
           check_seated(play, game);
}

/* The caller's next seat to have a turn. */
static int planning_seat(const struct play *play, const struct game *game)
{
    int seat = plans_seat_ahead(game, play_viewer(play));

    return seat == NOBODY ? __builtin_ctz(own_seats(play, game)) : seat;
}

static void reply_plan(struct game_context *context, const struct game *game)
{
    if (game && check_seated(&context->play, game))
        view_plan(reply_json(context->reply, 200), game, planning_seat(&context->play, game));
    else
        context_refuse(context);
}

/* GET /v1/games/{id}/plan */
void route_plan(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (begin(&context, request, reply))
        reply_plan(&context, context.game);
}

static bool check_can_plan(struct play *play, const struct game *game)
{
    struct refusal why;

    if (!play_check_playing(play, game))
        return false;
    if (plans_seat_ahead(game, play_viewer(play)) != NOBODY)
        return true;
    if (game_awaits_viewer(game, play_viewer(play)) && !game_is_side_step(game))
        refuse(&why, "own_turn", "It is your turn. Send the turn to /moves instead.");
    else
        refuse(&why, "nothing_ahead",
               "You hold no tile to plan with. Plans are for tile games with a \"hand\" of 1 or "
               "more, while the view has \"ahead\".");
    return fail_refused(&play->problem, PROBLEM_CANNOT_PLAN, "", &why);
}

static bool set_plan(struct play *play, struct game *game, const void *argument)
{
    const struct game_context *context = argument;
    struct plan plan;
    struct refusal why;
    int faulty_turn;

    if (!check_write(play, game, context) || !check_can_plan(play, game) ||
        !decode_plan(context->request, game->terms.ruleset, &plan, &play->problem))
        return false;
    if (plans_set(game, planning_seat(play, game), plan, &faulty_turn, &why))
        return true;
    why.field = NULL; /* the turn may be text, which has no fields to point at */
    return fail_refused(&play->problem, PROBLEM_ILLEGAL_MOVE,
                        arena_format(play->arena, "/turns/%d", faulty_turn), &why);
}

/* PUT /v1/games/{id}/plan */
void route_set_plan(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (begin(&context, request, reply))
        reply_plan(&context, save(&context, set_plan));
}

static bool remove_plan(struct play *play, struct game *game, const void *context)
{
    if (!check_write(play, game, context))
        return false;

    struct plan *plan = &game->seats[planning_seat(play, game)].plan;

    game->changed = plan->count > 0;
    *plan = (struct plan){0};
    return true;
}

/* DELETE /v1/games/{id}/plan */
void route_remove_plan(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (begin(&context, request, reply))
        reply_plan(&context, save(&context, remove_plan));
}

/* The game's copy of the default orders is made by a job, so the player's own row is the newer. */
static bool read_orders(struct play *play, const struct game *game, struct orders *orders)
{
    const struct seat *seat = &game->seats[__builtin_ctz(own_seats(play, game))];

    *orders = seat->orders;
    return seat->orders_chosen ||
           play_queried(play, orders_load_default(play->db, play->caller.id, orders));
}

static void reply_orders(struct game_context *context, const struct game *game)
{
    struct orders orders;

    if (game && check_seated(&context->play, game) && read_orders(&context->play, game, &orders))
        view_orders(reply_json(context->reply, 200), NULL, orders);
    else
        context_refuse(context);
}

/* GET /v1/games/{id}/orders */
void route_orders(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (begin(&context, request, reply))
        reply_orders(&context, context.game);
}

static bool set_orders(struct play *play, struct game *game, const void *argument)
{
    const struct game_context *context = argument;
    struct orders_change change;
    struct orders orders;

    if (!check_write(play, game, context))
        return false;
    if (game_has_ended(game))
        return fail(&play->problem, PROBLEM_GAME_NOT_ACTIVE, "The game is %s.",
                    game_status_names[game->status]);

    json_t *body = input_json(context->request, &play->problem);

    if (!body || !decode_orders(body, "", &change, &play->problem) ||
        !read_orders(play, game, &orders))
        return false;
    if (change.given.forced_moves)
        orders.forced_moves = change.to.forced_moves;
    if (change.given.side_steps)
        orders.side_steps = change.to.side_steps;
    for (seat_set seats = own_seats(play, game); seats; seats &= seats - 1) {
        game->seats[__builtin_ctz(seats)].orders = orders;
        game->seats[__builtin_ctz(seats)].orders_chosen = true;
    }
    game->changed = true;
    return true;
}

/* PUT /v1/games/{id}/orders */
void route_set_orders(struct request *request, struct reply *reply)
{
    struct game_context context;

    if (begin(&context, request, reply))
        reply_orders(&context, save(&context, set_orders));
}
