/* What a rated game may be, and the fixed ratings of the built-in bots. */
#ifndef API_PLAY_RATED_H
#define API_PLAY_RATED_H

#include "api/play/terms.h"
#include "api/problem.h"

/* A bot's rating in a ruleset, or 0 if it has none. */
int rated_bot_rating(const struct ruleset *, const char *level);

/* The option that sets an order of tiles, if the set-up has one, or else NULL. */
const char *rated_fixed_order(const struct terms *);

/* Both refuse only if the terms say `rated`. The options are resolved, and the people have ids. */
bool rated_check_terms(const struct terms *, struct problem *);
bool rated_check_seats(const struct terms *, const struct seat *, const char *pointer,
                       struct problem *);

#endif
