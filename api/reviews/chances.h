/* From points to the chance of winning. How much a lead is worth depends on how far the scores may
 * still swing, which a review measures for the game's own rules and options by playing them. */
#ifndef API_REVIEWS_CHANCES_H
#define API_REVIEWS_CHANCES_H

#include "api/reviews/analyst.h"

/* The variance of a seat's final lead round the one that is expected, for each turn that is left.
 * It comes from games between greedy bots that begin in this state. */
double chances_swing(struct analyst *, const void *start, uint64_t seed, int64_t microseconds);

/* How many turns one such game takes from this state. */
int chances_turns_left(struct analyst *, const void *state, uint64_t seed, int64_t microseconds);

struct outlook {
    const void *state;
    int viewer; /* by whose knowledge it is judged */
    int turns_left;
    double swing;
};

/* Each seat's chance of winning between equal players. Partners have the same, and a tie counts as
 * a share. */
void chances_of_winning(struct analyst *, const struct outlook *, uint64_t seed,
                        double chances[MAX_SEATS]);

#endif
