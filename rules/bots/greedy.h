/* The greedy bot. It values each move by the best that the rest of the turn can then achieve. */
#ifndef RULES_BOTS_GREEDY_H
#define RULES_BOTS_GREEDY_H

#include "rules/bots/searcher.h"

/* Fills the searcher's ranking, unsorted, with the moves that the budget let it weigh: one at
 * least. */
size_t greedy_weigh(struct searcher *, const void *state);

/* Does the same with one deal of what is hidden, where greedy_weigh() takes the mean of several. */
size_t greedy_weigh_one_deal(struct searcher *, const void *state);

#endif
