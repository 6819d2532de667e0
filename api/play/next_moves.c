#include "api/play/next_moves.h"

#include <string.h>

enum { USUAL_MOVES = 32, LARGE_STATE_BYTES = 128 * 1024 };

struct next_moves next_moves_open(const struct game *game)
{
    size_t size = game_state_size(game);

    return (struct next_moves){game, size, USUAL_MOVES, arena_alloc(game->arena, size),
                               arena_array(game->arena, USUAL_MOVES, sizeof(move_t))};
}

size_t next_moves_after(struct next_moves *next, move_t move)
{
    const struct game *game = next->game;
    const struct ruleset *ruleset = game->terms.ruleset;

    memcpy(next->state, game->state, next->state_size);
    if (!ruleset_play_in_turn(ruleset, next->state, move))
        return 0;
    for (;;) {
        size_t count = ruleset->moves(next->state, next->moves, next->room);

        if (count <= next->room)
            return count;
        next->room = 2 * count;
        next->moves = arena_array(game->arena, next->room, sizeof *next->moves);
    }
}

bool next_moves_are_slow(const struct game *game)
{
    return game_is_large(game) || game_state_size(game) > LARGE_STATE_BYTES;
}
