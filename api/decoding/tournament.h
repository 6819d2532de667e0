/* Reads the fields that a tournament has for its games. */
#ifndef API_DECODING_TOURNAMENT_H
#define API_DECODING_TOURNAMENT_H

#include "api/http/input.h"
#include "api/play/terms.h"

/* `game` has a new game's fields but `seats`, and stands at /game in its body. The terms are for
 * two seats, and point only into the arena. */
bool decode_tournament_game(json_t *game, enum visibility usual, struct arena *, struct terms *,
                            struct problem *);

#endif
