#include "rules/bots/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 2 * MAX_NODES };

/* A move's first worth is a guess, but one without luck in it: it counts as so many simulations. */
#define GUESS_WEIGHT 8.0F
#define CURIOSITY 0.7F

bool tree_open(struct tree *tree)
{
    *tree = (struct tree){.nodes = malloc(MAX_NODES * sizeof *tree->nodes),
                          .slots = calloc(SLOTS, sizeof *tree->slots)};
    return tree->nodes && tree->slots;
}

void tree_close(struct tree *tree)
{
    free(tree->nodes);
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

    while (tree->slots[at] && tree->nodes[tree->slots[at] - 1].key != key)
        at = (at + 1) % SLOTS;
    return &tree->slots[at];
}

struct tree_node *tree_find(const struct tree *tree, uint64_t key)
{
    int number = *slot_of(tree, key);

    return number ? &tree->nodes[number - 1] : NULL;
}

struct tree_node *tree_add(struct tree *tree, uint64_t key, const struct advised *moves,
                           size_t count)
{
    if (tree->count == MAX_NODES)
        return NULL;

    struct tree_node *node = &tree->nodes[tree->count];

    *node = (struct tree_node){key, count < MAX_BRANCHES ? (int)count : MAX_BRANCHES, .visits = 1};
    for (int i = 0; i < node->count; i++)
        node->branches[i] = (struct branch){moves[i].move, moves[i].worth, GUESS_WEIGHT};
    *slot_of(tree, key) = (uint16_t)++tree->count;
    return node;
}

struct branch *node_choose(struct tree_node *node, float spread)
{
    float doubt = CURIOSITY * spread * sqrtf(logf((float)++node->visits));
    float highest = -INFINITY;
    struct branch *chosen = node->branches;

    for (struct branch *branch = chosen; branch < node->branches + node->count; branch++) {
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
