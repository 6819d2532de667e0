/* Weighs turns by an appraiser where they are too many to try them all: a tile's every place, each
 * with dozens of ways to go on. */
#ifndef RULES_BOTS_SHORTLIST_H
#define RULES_BOTS_SHORTLIST_H

#include "rules/bots/searcher.h"

/* Fills the searcher's ranking, unsorted, with the likeliest moves of its state. They are as many
 * as its `shortlist` and its budget allow, and one at least. */
size_t shortlist_weigh(struct searcher *);

#endif
