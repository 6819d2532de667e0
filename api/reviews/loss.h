/* How many points a turn lost against the best one, going by what its seat knew. */
#ifndef API_REVIEWS_LOSS_H
#define API_REVIEWS_LOSS_H

#include "api/reviews/analyst.h"

struct loss {
    struct line best; /* the turn that was played, unless another is better */
    double points;
    double error; /* the standard error of the points; infinite if time ran out too soon */
};

/* `state` is the position before the turn. It takes at most about so much processor time. */
struct loss loss_of_turn(struct analyst *, const void *state, const struct line *played,
                         uint64_t seed, int64_t microseconds);

#endif
