/* The legal moves of a position, however many there are. */
#ifndef API_PLAY_LEGAL_MOVES_H
#define API_PLAY_LEGAL_MOVES_H

#include "api/base/arena.h"
#include "rules/ruleset.h"

/* Starts as {0}. */
struct legal_moves {
    move_t *moves;
    size_t count, room;
};

/* Lists the moves of the seat to act. A list that is filled again keeps its room. */
void legal_moves_list(struct legal_moves *, const struct ruleset *, const void *state,
                      struct arena *);

#endif
