/* The greedy bot: each move is worth the best that the rest of the turn can make of it. */
#ifndef RULES_BOTS_GREEDY_H
#define RULES_BOTS_GREEDY_H

#include "rules/bots/mind.h"

/* Fills the mind's ranking, unsorted, with the moves that the budget let it weigh: one at least. */
size_t greedy_weigh(struct mind *, const void *state);

#endif
