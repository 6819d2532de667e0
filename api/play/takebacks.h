/* Taking back a whole turn, with the consent of the other people. These change a game in memory. */
#ifndef API_PLAY_TAKEBACKS_H
#define API_PLAY_TAKEBACKS_H

#include "api/play/play.h"

/* Whether the viewer may ask for a takeback now. `why` may be NULL. */
bool takeback_is_open_to(const struct game *, struct viewer, struct refusal *why);

/* Asks to go back to the start of the caller's last turn, and goes there at once if nobody else has
 * a say. Both this and the answer may replay the log, so call them on a slow worker. */
bool play_ask_takeback(struct play *, struct game *);

/* Agrees to the request that waits, or declines it. The one who asked may decline, to withdraw. */
bool play_answer_takeback(struct play *, struct game *, bool agrees);

#endif
