/* Short games of the Castle. Start spaces: paths at 3,0 and 3,9, houses at 0,3 and 5,9, and courts
 * at 5,0, 0,5 and 0,6. */
#ifndef TESTS_RULES_CASTLE_CASTLE_GAME_H
#define TESTS_RULES_CASTLE_CASTLE_GAME_H

#include "rules/castle/castle.h"
#include "rules/castle/game.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

/* The game ends when the deck does, so a last tile that stays unplayed keeps it going. */
#define castle_with(tiles) start_game(&castle_ruleset, 2, "{'deck': [" tiles "]}")

/* Hands a seat a wall tile that is ready, from the far end of the track. */
static inline void give(struct test_game *game, int seat, enum wall_tile_kind kind)
{
    struct wall_tile *tile = &castle_of(game->state)->wall_tiles[TRACK_TOWERS - 1];

    while (tile->seat != NOBODY)
        tile--;
    *tile = (struct wall_tile){kind, READY, seat};
}

#endif
