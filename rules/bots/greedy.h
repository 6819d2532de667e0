/* The greedy bot: each move is worth the best that the rest of the turn can make of it. */
#ifndef RULES_BOTS_GREEDY_H
#define RULES_BOTS_GREEDY_H

#include "rules/bots/mind.h"

/* Fills the mind's ranking, unsorted, with the moves that the budget let it weigh: one at least. */
size_t greedy_weigh(struct mind *, const void *state);

/* The same on one deal of the hidden things, where greedy_weigh() takes the mean of several. */
size_t greedy_glance(struct mind *, const void *state);

#endif
