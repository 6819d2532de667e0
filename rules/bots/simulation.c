#include "rules/bots/simulation.h"

#include <stdlib.h>
#include <string.h>

#include "rules/bots/greedy.h"

enum { MOST_CHOICES = 64, MOST_STEPS = 1024, EVEN_STEPS = 4 };

struct simulation {
    struct simulator *simulator;
    const struct premise *premise;
    int64_t future;
    int luck_steps;
    bool beyond_tree;
    int choice_count;
    struct {
        struct branch *branch;
        int seat;
    } choices[MOST_CHOICES];
};

bool simulator_open(struct simulator *simulator, const struct ruleset *ruleset,
                    const struct setup *setup, const struct thinking *thinking)
{
    if (!mind_open(&simulator->mind, ruleset, setup, thinking))
        return false;
    if (ruleset->forecast)
        simulator->mind.guess = ruleset->forecast;
    simulator->world = malloc(simulator->mind.size);
    if (tree_open(&simulator->tree) && simulator->world)
        return true;
    simulator_close(simulator);
    return false;
}

void simulator_close(struct simulator *simulator)
{
    free(simulator->world);
    tree_close(&simulator->tree);
    mind_close(&simulator->mind);
}

static struct dice dice_for(uint64_t seed, int64_t future, int step)
{
    const uint64_t parts[] = {seed, (uint64_t)future, (uint64_t)step};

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

/* From one future to the next, a step's first word moves on by an irrational share of its range.
 * So a few futures cover the bag evenly, where independent draws would bunch. */
static void take_luck(struct simulation *run)
{
    static const uint32_t strides[EVEN_STEPS] = {0x9e3779b9, 0x6a09e667, 0xbb67ae85, 0xa54ff53a};
    int step = ++run->luck_steps;
    struct dice start = dice_for(run->premise->seed, -1, step);
    struct even_luck luck = {.rest = dice_for(run->premise->seed, run->future, step)};
    struct dice dice = luck.rest;

    if (step <= EVEN_STEPS) {
        luck.first = dice_word(&start) + strides[step - 1] * (uint32_t)run->future;
        dice = (struct dice){.word = even_word, .source = &luck};
    }
    run->simulator->mind.ruleset->chance(run->simulator->world, &dice, NULL);
}

/* Dealt anew with the same dice, all the worlds that a seat cannot tell apart become one. */
static uint64_t key_for(struct simulator *simulator, int seat)
{
    struct mind *mind = &simulator->mind;
    struct dice fixed = dice_seeded(0);

    mind_imagine(mind, simulator->world, seat, &fixed);
    return tree_key(mind->state, mind->size);
}

/* Leaves the best moves first in the mind's ranking. A simulated seat does not peek either. */
static size_t rank_moves(struct simulator *simulator)
{
    size_t count = greedy_glance(&simulator->mind, simulator->world);

    put_best_first(simulator->mind.ranking, count, MOST_BRANCHES);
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
    struct mind *mind = &simulator->mind;
    move_t only;

    if (mind->ruleset->moves(simulator->world, &only, 1) == 1)
        return only;
    if (simulator->turns > 0 || run->choice_count == MOST_CHOICES) {
        run->beyond_tree = true;
        rank_moves(simulator);
        return mind->ranking[0].move;
    }

    uint64_t key = key_for(simulator, seat);
    struct fork *fork = tree_find(&simulator->tree, key);

    if (fork)
        return follow(run, fork_choose(fork, run->premise->spread), seat);

    size_t count = rank_moves(simulator);

    run->beyond_tree = true;
    fork = mind->spent ? NULL : tree_add(&simulator->tree, key, mind->ranking, count);
    return fork ? follow(run, fork->branches, seat) : mind->ranking[0].move;
}

/* Plays until luck or another seat has a say. */
static void play_turn(struct simulation *run, int seat)
{
    struct simulator *simulator = run->simulator;
    const struct ruleset *ruleset = simulator->mind.ruleset;

    while (ruleset->to_act(simulator->world) == seat && !simulator->mind.spent) {
        ruleset->play(simulator->world, choose(run, seat), NULL);
        mind_tick(&simulator->mind);
    }
}

static void play_on(struct simulation *run)
{
    struct simulator *simulator = run->simulator;

    for (int step = 0; step < MOST_STEPS && !simulator->mind.spent; step++) {
        int actor = simulator->mind.ruleset->to_act(simulator->world);

        if (actor == NOBODY || simulator->turns == run->premise->horizon)
            return;
        if (actor == CHANCE) {
            take_luck(run);
        } else {
            play_turn(run, actor);
            simulator->turns += run->beyond_tree;
        }
    }
}

float simulate(struct simulator *simulator, const struct premise *premise, move_t move,
               int64_t future)
{
    struct simulation run = {simulator, premise, .future = future};
    struct mind *mind = &simulator->mind;
    int seat = mind->ruleset->to_act(premise->state);
    float scores[MAX_SEATS];

    simulator->turns = 0;
    mind->dice = dice_for(premise->seed, future, 0);
    mind_imagine(mind, premise->state, seat, &mind->dice);
    memcpy(simulator->world, mind->state, mind->size);
    mind->ruleset->play(simulator->world, move, NULL);
    play_turn(&run, seat);
    run.beyond_tree = false; /* The rest of the first turn is part of the move that is tried. */
    play_on(&run);

    mind_guess(mind, simulator->world, scores);
    for (int i = 0; i < run.choice_count && !mind->spent; i++)
        branch_learn(run.choices[i].branch,
                     mind_lead(mind, simulator->world, scores, run.choices[i].seat));
    return mind_lead(mind, simulator->world, scores, seat);
}
