#include "rules/bots/simulation.h"

#include <stdlib.h>
#include <string.h>

#include "rules/bots/greedy.h"

enum { MAX_CHOICES = 64, MAX_SIMULATED_STEPS = 1024, EVEN_STEPS = 4 };

struct simulation {
    struct simulator *simulator;
    const struct search_root *root;
    int64_t scenario;
    int luck_steps;
    bool beyond_tree;
    int choice_count;
    struct {
        struct branch *branch;
        int seat;
    } choices[MAX_CHOICES];
};

bool simulator_open(struct simulator *simulator, const struct ruleset *ruleset,
                    const struct setup *setup, const struct thinking *thinking)
{
    if (!searcher_open(&simulator->searcher, ruleset, setup, thinking))
        return false;
    if (ruleset->forecast)
        simulator->searcher.guess = ruleset->forecast;
    simulator->world = malloc(simulator->searcher.size);
    if (tree_open(&simulator->tree) && simulator->world)
        return true;
    simulator_close(simulator);
    return false;
}

void simulator_close(struct simulator *simulator)
{
    free(simulator->world);
    tree_close(&simulator->tree);
    searcher_close(&simulator->searcher);
}

static struct dice dice_for(uint64_t seed, int64_t scenario, int step)
{
    const uint64_t parts[] = {seed, (uint64_t)scenario, (uint64_t)step};

    return dice_seeded(tree_key(parts, sizeof parts));
}

struct even_luck {
    uint32_t first;
    struct dice rest;
};

static uint32_t even_word(void *source, uint64_t position)
{
    struct even_luck *luck = source;

    return position == 0 ? luck->first : dice_word(&luck->rest);
}

/* Takes a step of luck. From one scenario to the next, the step's first random word advances by an
 * irrational share of its range. A few scenarios then cover the bag evenly, where independent draws
 * would cluster. */
static void take_luck(struct simulation *run)
{
    static const uint32_t strides[EVEN_STEPS] = {0x9e3779b9, 0x6a09e667, 0xbb67ae85, 0xa54ff53a};
    int step = ++run->luck_steps;
    struct dice start = dice_for(run->root->seed, -1, step);
    struct even_luck luck = {.rest = dice_for(run->root->seed, run->scenario, step)};
    struct dice dice = luck.rest;

    if (step <= EVEN_STEPS) {
        luck.first = dice_word(&start) + strides[step - 1] * (uint32_t)run->scenario;
        dice = (struct dice){.word = even_word, .source = &luck};
    }
    run->simulator->searcher.ruleset->chance(run->simulator->world, &dice, NULL);
}

/* Returns the tree's key for a position as a seat sees it. Redealing with fixed dice makes all
 * positions that the seat cannot tell apart equal. */
static uint64_t key_for(struct simulator *simulator, int seat)
{
    struct searcher *searcher = &simulator->searcher;
    struct dice fixed = dice_seeded(0);

    searcher_redeal(searcher, simulator->world, seat, &fixed);
    return tree_key(searcher->state, searcher->size);
}

/* Leaves the best moves first in the searcher's ranking. A simulated seat does not peek either. */
static size_t rank_moves(struct simulator *simulator)
{
    size_t count = greedy_weigh_one_deal(&simulator->searcher, simulator->world);

    put_best_first(simulator->searcher.ranking, count, MAX_BRANCHES);
    return count;
}

static move_t follow(struct simulation *run, struct branch *branch, int seat)
{
    run->choices[run->choice_count].branch = branch;
    run->choices[run->choice_count++].seat = seat;
    return branch->move;
}

/* The tree grows by one turn in each simulation. */
static move_t choose(struct simulation *run, int seat)
{
    struct simulator *simulator = run->simulator;
    struct searcher *searcher = &simulator->searcher;
    move_t only;

    if (searcher->ruleset->moves(simulator->world, &only, 1) == 1)
        return only;
    if (simulator->turns > 0 || run->choice_count == MAX_CHOICES) {
        run->beyond_tree = true;
        rank_moves(simulator);
        return searcher->ranking[0].move;
    }

    uint64_t key = key_for(simulator, seat);
    struct tree_node *node = tree_find(&simulator->tree, key);

    if (node)
        return follow(run, node_choose(node, run->root->spread), seat);

    size_t count = rank_moves(simulator);

    run->beyond_tree = true;
    node = searcher->spent ? NULL : tree_add(&simulator->tree, key, searcher->ranking, count);
    return node ? follow(run, node->branches, seat) : searcher->ranking[0].move;
}

/* Plays until luck or another seat has a say. */
static void play_turn(struct simulation *run, int seat)
{
    struct simulator *simulator = run->simulator;
    const struct ruleset *ruleset = simulator->searcher.ruleset;

    while (ruleset->to_act(simulator->world) == seat && !simulator->searcher.spent) {
        ruleset->play(simulator->world, choose(run, seat), NULL);
        searcher_count(&simulator->searcher);
    }
}

static void play_on(struct simulation *run)
{
    struct simulator *simulator = run->simulator;

    for (int step = 0; step < MAX_SIMULATED_STEPS && !simulator->searcher.spent; step++) {
        int actor = simulator->searcher.ruleset->to_act(simulator->world);

        if (actor == NOBODY || simulator->turns == run->root->horizon)
            return;
        if (actor == CHANCE) {
            take_luck(run);
        } else {
            play_turn(run, actor);
            simulator->turns += run->beyond_tree;
        }
    }
}

float simulate(struct simulator *simulator, const struct search_root *root, move_t move,
               int64_t scenario)
{
    struct simulation run = {simulator, root, .scenario = scenario};
    struct searcher *searcher = &simulator->searcher;
    int seat = searcher->ruleset->to_act(root->state);
    float scores[MAX_SEATS];

    simulator->turns = 0;
    searcher->dice = dice_for(root->seed, scenario, 0);
    searcher_redeal(searcher, root->state, seat, &searcher->dice);
    memcpy(simulator->world, searcher->state, searcher->size);
    searcher->ruleset->play(simulator->world, move, NULL);
    play_turn(&run, seat);
    run.beyond_tree = false; /* The rest of the first turn is part of the move that is tried. */
    play_on(&run);

    searcher_guess(searcher, simulator->world, scores);
    for (int i = 0; i < run.choice_count && !searcher->spent; i++)
        branch_learn(run.choices[i].branch,
                     searcher_lead(searcher, simulator->world, scores, run.choices[i].seat));
    return searcher_lead(searcher, simulator->world, scores, seat);
}
