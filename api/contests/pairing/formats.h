/* Who meets whom, in each format. */
#ifndef API_CONTESTS_PAIRING_FORMATS_H
#define API_CONTESTS_PAIRING_FORMATS_H

#include "api/contests/pairing/schedule.h"

/* Adds every round at once. Everybody starts half of their games, to within one. */
void pair_round_robin(struct schedule *);

/* Each of these adds the round after the present one, or returns false if there can be none. */

/* Neighbours in the standings meet, but nobody meets the same player again while there is any way
 * round that. Players between whom a block stands are kept apart too, unless that would cause a
 * repeat. The bye goes to the lowest who has had none, and no round is made that needs a second. */
bool pair_swiss_round(struct schedule *);

/* The best meets the worst, and the best two can only meet in the final. */
bool pair_knockout_round(struct schedule *);

#endif
