/* The tree of a search. For each position, as its seat to act sees it, a node holds the few best
 * moves and their results. Steps of luck have no nodes, because equal draws lead to equal
 * positions, which share a node. */
#ifndef RULES_BOTS_TREE_H
#define RULES_BOTS_TREE_H

#include "rules/bots/bot.h"

enum { MAX_BRANCHES = 8, MAX_NODES = 1 << 15 };

struct branch {
    move_t move;
    float lead;   /* the mean, for the seat that chooses */
    float weight; /* how many simulations that rests on */
};

struct tree_node {
    uint64_t key;
    int count, visits;
    struct branch branches[MAX_BRANCHES];
};

struct tree {
    struct tree_node *nodes;
    uint16_t *slots; /* a hash table of the nodes' numbers, from 1 */
    int count;
};

/* A tree that failed to open needs closing too. */
bool tree_open(struct tree *);
void tree_close(struct tree *);

uint64_t tree_key(const void *state, size_t size);

/* The node of this key, or NULL. */
struct tree_node *tree_find(const struct tree *, uint64_t key);

/* Adds a node with the first of some moves, which come best first. A full tree gives NULL. */
struct tree_node *tree_add(struct tree *, uint64_t key, const struct advised *, size_t count);

/* The branch with the highest upper confidence bound, if results vary by about `spread`. */
struct branch *node_choose(struct tree_node *, float spread);
void branch_learn(struct branch *, float lead);

#endif
