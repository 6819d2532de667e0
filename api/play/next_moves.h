/* What a seat could play after each of its legal moves, in the same request. Like a preview this
 * takes no luck and turns no card, so it gives nothing away. */
#ifndef API_PLAY_NEXT_MOVES_H
#define API_PLAY_NEXT_MOVES_H

#include "api/play/game.h"
#include "api/play/legal_moves.h"

struct next_moves {
    const struct game *game;
    size_t state_size;

    /* Both hold until the next call of next_moves_after. */
    void *state; /* the position after the move */
    struct legal_moves list;
};

struct next_moves next_moves_open(const struct game *);

/* Returns how many moves may follow a legal one. None may if it ends the turn or shows something
 * hidden. */
size_t next_moves_after(struct next_moves *, move_t);

/* Whether finding them is work for a slow worker, since each move is tried on a copy of the state.
 */
bool next_moves_are_slow(const struct game *);

#endif
