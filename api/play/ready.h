/* Saying that one is ready, in a game whose clock is too short to start while anybody is away. */
#ifndef API_PLAY_READY_H
#define API_PLAY_READY_H

#include "api/play/play.h"

/* Says so for all the caller's seats, or takes it back. The last to say so starts a full game. */
bool play_ready(struct play *, struct game *, bool is_ready);

#endif
