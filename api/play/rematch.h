/* The one rematch of a finished game. */
#ifndef API_PLAY_REMATCH_H
#define API_PLAY_REMATCH_H

#include "api/play/play.h"

/* Makes the rematch, or gives the caller their seat in it if it has been made. A rematch that was
 * cancelled makes way for a new one. It gives the rematch, whose `stored.exists` is
 * false if this call has made it. */
struct game *play_rematch(struct play *, const struct game *finished);

#endif
