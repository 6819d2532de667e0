/*
 * What a search has learned: for each position, as its seat to act sees it, the few best moves and
 * how they have fared. Luck has no nodes. Equal draws lead to equal positions, and meet there.
 */
#ifndef RULES_BOTS_TREE_H
#define RULES_BOTS_TREE_H

#include "rules/bots/bot.h"

enum { MOST_BRANCHES = 8, MOST_FORKS = 1 << 15 };

struct branch {
    move_t move;
    float lead;   /* the mean, for the seat that chooses */
    float weight; /* how many simulations that rests on */
};

struct fork {
    uint64_t key;
    int count, visits;
    struct branch branches[MOST_BRANCHES];
};

struct tree {
    struct fork *forks;
    uint16_t *slots; /* a hash table of the forks' numbers, from 1 */
    int count;
};

/* A tree that failed to open needs closing too. */
bool tree_open(struct tree *);
void tree_close(struct tree *);

uint64_t tree_key(const void *state, size_t size);

/* The fork of this key, or NULL. */
struct fork *tree_find(const struct tree *, uint64_t key);

/* Adds a fork with the first of some moves, which come best first. A full tree gives NULL. */
struct fork *tree_add(struct tree *, uint64_t key, const struct advised *, size_t count);

/* The branch with the highest upper confidence bound, if results vary by about `spread`. */
struct branch *fork_choose(struct fork *, float spread);
void branch_learn(struct branch *, float lead);

#endif
