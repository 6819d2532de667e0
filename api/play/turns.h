/* What a person does in their turn: making moves, and undoing one. These change a game in memory.
 */
#ifndef API_PLAY_TURNS_H
#define API_PLAY_TURNS_H

#include "api/play/play.h"

struct sent_moves {
    move_t moves[MAX_SENT_MOVES];
    int count;
    bool in_array; /* so that a refusal can point at one */
};

/* Refuses unless the game is active and the caller still plays a seat in it. */
bool play_check_playing(struct play *, const struct game *);

/* The same, and the caller must be the one to move. */
bool play_check_turn(struct play *, const struct game *);

/* Call it after play_check_turn. In a preview, play stops before the next draw or roll. */
bool play_moves(struct play *, struct game *, const struct sent_moves *);

bool play_undo(struct play *, struct game *);

#endif
