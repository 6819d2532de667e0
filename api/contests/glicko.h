/* Glicko-2, after Mark Glickman's "Example of the Glicko-2 system", on its usual scale of 1500. */
#ifndef API_CONTESTS_GLICKO_H
#define API_CONTESTS_GLICKO_H

#include <stddef.h>

struct glicko {
    double rating, deviation, volatility;
};

#define GLICKO_NEWCOMER ((struct glicko){1500, 350, 0.06})

struct glicko_result {
    struct glicko opponent;
    double score;  /* 1 for a win, a half for a draw and 0 for a loss */
    double weight; /* how much of a game it counts for */
};

/* The rating after one period with these results. There must be at least one. */
struct glicko glicko_update(struct glicko, const struct glicko_result *, size_t count);

/* The rating after some periods without a game. The deviation stops at a newcomer's. */
struct glicko glicko_idle(struct glicko, double periods);

/* How many periods without a game take the deviation to this value. */
double glicko_periods_until(struct glicko, double deviation);

#endif
