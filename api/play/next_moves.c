#include "api/play/next_moves.h"

#include <string.h>

enum { LARGE_STATE_BYTES = 128 * 1024 };

struct next_moves next_moves_open(const struct game *game)
{
    size_t size = game_state_size(game);

    return (struct next_moves){game, size, .state = arena_alloc(game->arena, size)};
}

size_t next_moves_after(struct next_moves *next, move_t move)
{
    const struct game *game = next->game;
    const struct ruleset *ruleset = game->terms.ruleset;

    memcpy(next->state, game->state, next->state_size);
    if (!ruleset_play_in_turn(ruleset, next->state, move))
        return 0;
    legal_moves_list(&next->list, ruleset, next->state, game->arena);
    return next->list.count;
}

bool next_moves_are_slow(const struct game *game)
{
    return game_is_large(game) || game_state_size(game) > LARGE_STATE_BYTES;
}
