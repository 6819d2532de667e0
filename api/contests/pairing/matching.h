/* Pairing all vertices of a graph along its edges, by Edmonds' blossom algorithm. */
#ifndef API_CONTESTS_PAIRING_MATCHING_H
#define API_CONTESTS_PAIRING_MATCHING_H

#include <stdbool.h>

#include "api/base/arena.h"

struct graph {
    int size;       /* an even number of vertices */
    bool *excluded; /* size times size, and symmetric: true where there is no edge */
};

/* With every edge. */
struct graph graph_new(struct arena *, int size);
void graph_exclude(struct graph *, int one, int other);

/*
 * Fills in each vertex's mate. Vertex 0 gets the first mate in `first_choices` that lets all the
 * rest be paired, then the lowest free vertex gets the lowest such mate, and so on. `first_choices`
 * lists all other vertices, or is NULL for the same order.
 *
 * It returns the number of pairs that had to be made without an edge, which is as small as it can
 * be. Vertex 0 is in none of those if it has any edge.
 */
int match_in_order(struct arena *, struct graph *, const int *first_choices, int *mates);

#endif
