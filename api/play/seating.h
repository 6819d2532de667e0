/* Taking a seat, and giving one up. These change a game in memory. */
#ifndef API_PLAY_SEATING_H
#define API_PLAY_SEATING_H

#include "api/play/play.h"

/* Whether `code`, which may be NULL, is the game's join code. */
bool seating_code_fits(const struct game *, const char *code);

/* `seat` is NOBODY where the caller has named none. */
bool play_join(struct play *, struct game *, int seat, const char *code);
bool play_leave(struct play *, struct game *);
bool play_resign(struct play *, struct game *, int seat);

/* Takes a player out of an open game. For its creator that cancels it. */
void seating_withdraw(struct game *, int64_t player);

void seating_forfeit(struct game *, int seat, enum forfeit);

#endif
