#include "api/play/autoplay.h"

#include "api/base/cores.h"
#include "api/play/plans.h"
#include "api/play/referee.h"

/* This thinking is done inside a request. A side step has few moves, and needs far less. The
 * budget is in processor time, so that a busy server makes no worse moves. */
enum { SIDE_STEP_MS = 5 };

static bool play_forced_move(struct game *game)
{
    move_t move;

    if (game->terms.ruleset->moves(game->state, &move, 1) != 1)
        return false;
    referee_record(
        game, (struct entry){ENTRY_MOVE, game->turn.seat, .move = move, .via = VIA_FORCED_MOVE});
    return true;
}

/* The seed only chooses between equal moves, and owes nothing to the game's luck. */
static bool play_side_step(struct game *game)
{
    const struct thinking thinking = {BOT_GREEDY, (uint64_t)(game->time.now + game->version),
                                      .budget_ms = SIDE_STEP_MS,
                                      .microseconds = cores_thread_microseconds};
    struct advice advice;

    if (!game_is_side_step(game) ||
        !bot_think(game->terms.ruleset, &game->terms.setup, game->state, &thinking, &advice))
        return false;
    referee_record(game, (struct entry){ENTRY_MOVE, game->turn.seat, .move = advice.moves[0].move,
                                        .by_bot = true, .via = VIA_SIDE_STEP});
    return true;
}

static bool follow_orders(struct game *game)
{
    struct orders orders = game->seats[game->turn.seat].orders;

    return (orders.forced_moves && play_forced_move(game)) ||
           (orders.side_steps && play_side_step(game));
}

void autoplay(struct game *game)
{
    int ordered = 0;

    while (game_awaited(game))
        if (!plans_play(game) && !(ordered++ < MAX_ORDERED_MOVES && follow_orders(game)))
            return;
}
