/* The pairs of features that one tile could join, where one at least is manned. */
#ifndef RULES_TILES_JOINS_H
#define RULES_TILES_JOINS_H

#include "rules/tiles/bag_index.h"

enum { MAX_JOINS = 64 };

struct joins {
    int count;
    struct join {
        int low, high;
        float chance; /* that it happens, on any square */
    } pairs[MAX_JOINS];
};

/* The chance that a feature is joined to another on a square that has these candidates. */
typedef float join_chance(const void *context, int feature, struct candidates);

void joins_find(struct joins *, const struct bag_index *, join_chance *, const void *context);

#endif
