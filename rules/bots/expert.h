/* The expert bot. It judges by a game's appraiser, and plays as `strong` where there is none. */
#ifndef RULES_BOTS_EXPERT_H
#define RULES_BOTS_EXPERT_H

#include "rules/bots/bot.h"

/* As bot_think(). */
bool expert_think(const struct ruleset *, const struct setup *, const void *state,
                  const struct thinking *, struct advice *);

#endif
