/* The referee's record of where each seat's last turn began, and of the positions to which
 * takebacks return. takebacks.h has the requests that use it. */
#ifndef API_PLAY_TURN_STARTS_H
#define API_PLAY_TURN_STARTS_H

#include "api/play/game.h"

/* A game as it stood before a move that is later taken back. Checkpoints are never stored: a replay
 * of the log makes them. */
struct checkpoint {
    const struct checkpoint *older;
    int version; /* of that move */
    struct db_slice snapshot;
    uint64_t luck_used;
    struct turn_start last_turns[MAX_SEATS];
};

/* Follows a move that was made in a turn of `owner`. `revealed` says whether it turned a card, or
 * led to a draw or a roll. */
void turn_starts_follow_move(struct game *, const struct entry *, int owner, bool revealed);

/* Follows the undoing of the move that `seat` made at this version. */
void turn_starts_follow_undo(struct game *, int seat, int version);

/* Gives `game` a checkpoint before the move of this version. `then` is the game as it stood before
 * that move, and in a replay the two are the same. */
void checkpoint_add(struct game *game, struct game *then, int version);

/* The checkpoint before the move of this version, or NULL. */
const struct checkpoint *checkpoint_find(const struct game *, int version);

/* Returns to the checkpoint's position and its seats' last turns, for a takeback by `seat`. */
void checkpoint_restore(struct game *, const struct checkpoint *, int seat);

/* The seats of the other people who have yet to agree to a takeback by this seat. */
seat_set takeback_waits_for(const struct game *, int seat);

#endif
