/* The strong bot, a Monte Carlo tree search that compares the most promising moves. */
#ifndef RULES_BOTS_STRONG_H
#define RULES_BOTS_STRONG_H

#include "rules/appraiser.h"
#include "rules/bots/bot.h"

/* As bot_think(). */
bool strong_think(const struct ruleset *, const struct setup *, const void *state,
                  const struct thinking *, struct advice *);

/* The same search, judging by an appraiser if that is not NULL. */
bool strong_think_by(const struct appraiser *, const struct ruleset *, const struct setup *,
                     const void *state, const struct thinking *, struct advice *);

#endif
