/* The moves that people have asked for in advance, by a plan or by standing orders. */
#ifndef API_PLAY_AUTOPLAY_H
#define API_PLAY_AUTOPLAY_H

#include "api/play/game.h"

/* After so many moves by orders in a row, the player is asked, so that no request runs for long. */
enum { MAX_ORDERED_MOVES = 64 };

/* Plays them, seat after seat, until a bot or a person has to think. Call it after any change to a
 * whole game and before the save, which then holds both or neither. */
void autoplay(struct game *);

#endif
