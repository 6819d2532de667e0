#include "api/views/between_turns.h"

#include "api/play/plans.h"
#include "api/play/takebacks.h"
#include "api/play/turn_starts.h"
#include "api/views/game.h"
#include "api/views/moves.h"

static void write_outcome(struct writer *out, const struct plan_outcome *outcome)
{
    if (!outcome->version) {
        write_null(out, "last");
        return;
    }
    open_object(out, "last");
    write_string(out, "outcome", outcome->verdict == PLAN_HOLDS ? "played" : "dropped");
    write_integer(out, "version", outcome->version);
    if (outcome->verdict == PLAN_HOLDS)
        write_integer(out, "turn", outcome->turn);
    else
        write_string(out, "reason", plan_verdict_names[outcome->verdict]);
    close_object(out);
}

void view_plan(struct writer *out, const struct game *game, int seat)
{
    const struct plan *plan = &game->seats[seat].plan;
    enum plan_verdict verdicts[MAX_PLANNED_TURNS];

    plans_judge(game, seat, verdicts);
    open_object(out, NULL);
    write_integer(out, "seat", seat);
    open_list(out, "turns");
    for (int i = 0; i < plan->count; i++)
        view_move_list(out, NULL, game, plan->turns[i].moves, plan->turns[i].count);
    close_list(out);
    write_string(out, "when", plan_condition_names[plan->when]);
    open_list(out, "holds");
    for (int i = 0; i < plan->count; i++)
        write_boolean(out, NULL, verdicts[i] == PLAN_HOLDS);
    close_list(out);
    write_outcome(out, &game->seats[seat].last_plan);
    close_object(out);
}

void view_orders(struct writer *out, const char *key, struct orders orders)
{
    open_object(out, key);
    write_boolean(out, "forced_moves", orders.forced_moves);
    write_string(out, "side_steps", side_steps_names[orders.side_steps]);
    close_object(out);
}

static void write_request(struct writer *out, const struct game *game,
                          const struct takeback *request)
{
    const struct turn_start *start = &game->seats[request->seat].last_turn;
    seat_set waiting = takeback_waits_for(game, request->seat);

    open_object(out, "takeback");
    write_integer(out, "seat", request->seat);
    write_integer(out, "undoes", request->undoes);
    open_list(out, "waiting");
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (seat_in(waiting, seat))
            write_integer(out, NULL, seat);
    close_list(out);
    open_object(out, "seen");
    write_integer(out, "moves", start->moves);
    write_integer(out, "reveals", start->reveals);
    close_object(out);
    close_object(out);
}

void view_takeback_fields(struct writer *out, const struct game *game, struct viewer viewer)
{
    if (game->takeback.undoes)
        write_request(out, game, &game->takeback);
    else
        write_null(out, "takeback");
    write_boolean(out, "can_take_back",
                  game->mode == GAME_LIVE && takeback_is_open_to(game, viewer, NULL));
}
