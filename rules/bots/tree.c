#include "rules/bots/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 2 * MOST_FORKS };

/* A move's first worth is a guess, but one without luck in it: it counts as so many simulations. */
#define GUESS_WEIGHT 8.0F
#define CURIOSITY 0.7F

bool tree_open(struct tree *tree)
{
    *tree = (struct tree){.forks = malloc(MOST_FORKS * sizeof *tree->forks),
                          .slots = calloc(SLOTS, sizeof *tree->slots)};
    return tree->forks && tree->slots;
}

void tree_close(struct tree *tree)
{
    free(tree->forks);
    free(tree->slots);
}

static uint64_t mixed(uint64_t key, uint64_t word)
{
    key = (key ^ word) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 32;
}

uint64_t tree_key(const void *state, size_t size)
{
    const char *bytes = state;
    uint64_t key = size, word;

    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        key = mixed(key, word);
    }
    word = 0;
    memcpy(&word, bytes, size);
    return mixed(key, word);
}

static uint16_t *slot_of(const struct tree *tree, uint64_t key)
{
    size_t at = key % SLOTS;

    while (tree->slots[at] && tree->forks[tree->slots[at] - 1].key != key)
        at = (at + 1) % SLOTS;
    return &tree->slots[at];
}

struct fork *tree_find(const struct tree *tree, uint64_t key)
{
    int number = *slot_of(tree, key);

    return number ? &tree->forks[number - 1] : NULL;
}

struct fork *tree_add(struct tree *tree, uint64_t key, const struct advised *moves, size_t count)
{
    if (tree->count == MOST_FORKS)
        return NULL;

    struct fork *fork = &tree->forks[tree->count];

    *fork = (struct fork){key, count < MOST_BRANCHES ? (int)count : MOST_BRANCHES, .visits = 1};
    for (int i = 0; i < fork->count; i++)
        fork->branches[i] = (struct branch){moves[i].move, moves[i].worth, GUESS_WEIGHT};
    *slot_of(tree, key) = (uint16_t)++tree->count;
    return fork;
}

struct branch *fork_choose(struct fork *fork, float spread)
{
    float doubt = CURIOSITY * spread * sqrtf(logf((float)++fork->visits));
    float highest = -INFINITY;
    struct branch *chosen = fork->branches;

    for (struct branch *branch = chosen; branch < fork->branches + fork->count; branch++) {
        float bound = branch->lead + doubt / sqrtf(branch->weight);

        if (bound > highest) {
            highest = bound;
            chosen = branch;
        }
    }
    return chosen;
}

void branch_learn(struct branch *branch, float lead)
{
    branch->lead += (lead - branch->lead) / ++branch->weight;
}
