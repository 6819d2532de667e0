/* Taking a seat, changing one and giving one up, and cancelling a game. These change it in memory.
 */
#ifndef API_PLAY_SEATING_H
#define API_PLAY_SEATING_H

#include "api/play/play.h"

/* Whether `code`, which may be NULL, is the game's join code. */
bool seating_code_fits(const struct game *, const char *code);

/* `seat` is NOBODY where the caller has named none. */
bool play_join(struct play *, struct game *, int seat, const char *code);
bool play_leave(struct play *, struct game *);
bool play_resign(struct play *, struct game *, int seat);

/* The creator gives a seat of an open game to `holder`, as decoding/proposal.h has read it. */
bool play_change_seat(struct play *, struct game *, int seat, const struct seat *holder);

/* Whether the game is active and no person plays in it any more, so that its creator may cancel it.
 * A rated game is played out, since those who have forfeited it must get their result. */
bool seating_is_left_to_bots(const struct game *);

/* The reason is END_CANCELLED or END_MODERATED. */
void seating_cancel(struct game *, enum end_reason);

/* Loads, cancels and saves any game that has not ended. The caller has checked who asks. */
struct game *play_cancel_by_moderator(struct play *, const char *id);

/* Takes a player out of an open game. For its creator that cancels it. */
void seating_withdraw(struct game *, int64_t player);

void seating_forfeit(struct game *, int seat, enum forfeit);

#endif
