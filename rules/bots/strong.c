/*
 * At the root only the best move matters, not the mean of those tried, so the moves do not take
 * turns by confidence bounds as they do inside the tree. All that are still in the race meet the
 * same futures, and the worse half drops out as the budget goes (sequential halving). Each thread
 * has a tree of its own, and its share of the futures.
 */
#include "rules/bots/strong.h"

#include <math.h>
#include <string.h>

#include "rules/bots/greedy.h"
#include "rules/bots/simulation.h"

enum {
    MOST_RUNNERS = 32,
    FUTURES_TO_JUDGE = 8,    /* no move drops out on fewer */
    FUTURES_TO_BE_SURE = 24, /* nor before its time on fewer than these */
    HORIZON_POSITIONS = 256, /* what the greedy end of a simulation may cost */
    LONGEST_LAP = 256,       /* in futures a thread */
};

#define FIRST_GUESS_WEIGHT 6.0 /* in futures */
#define SURE_ERRORS 3.0        /* how many standard errors behind a move is out of the race */

struct results {
    double sum, squares;
};

struct runner {
    move_t move;
    double first_guess, worth;
    struct results results;
    double behind; /* the leader, when it was last in the race */
};

struct worker {
    struct simulator simulator;
    int64_t futures; /* finished in this lap */
    struct results results[MOST_RUNNERS];
};

struct race {
    struct premise premise;
    struct limit budget, left;
    int starters, running;
    int64_t futures, next_future, lap_length;
    struct runner runners[MOST_RUNNERS]; /* the best first */
    int worker_count;
    struct worker workers[MAX_BOT_THREADS]; /* the first is the caller's, and keeps the budget */
};

static struct mind *first_mind(struct race *race)
{
    return &race->workers[0].simulator.mind;
}

static double share_spent(struct race *race)
{
    struct limit left = mind_left(first_mind(race));

    return 1 - fmin((double)left.microseconds / (double)race->budget.microseconds,
                    (double)left.positions / (double)race->budget.positions);
}

/* A future counts only if every runner has met it. */
static void run_lap(void *context, int index)
{
    struct race *race = context;
    struct worker *worker = &race->workers[index];
    int64_t future = race->next_future + index * race->lap_length;
    double leads[MOST_RUNNERS];

    if (index > 0)
        mind_allow(&worker->simulator.mind, race->left);
    memset(worker->results, 0, sizeof worker->results);
    for (worker->futures = 0; worker->futures < race->lap_length; worker->futures++, future++) {
        for (int i = 0; i < race->running; i++) {
            leads[i] = simulate(&worker->simulator, &race->premise, race->runners[i].move, future);
            if (worker->simulator.mind.spent)
                return;
        }
        for (int i = 0; i < race->running; i++) {
            worker->results[i].sum += leads[i];
            worker->results[i].squares += leads[i] * leads[i];
        }
    }
}

static void gather_results(struct race *race)
{
    for (struct worker *worker = race->workers; worker < race->workers + race->worker_count;
         worker++) {
        race->futures += worker->futures;
        for (int i = 0; i < race->running; i++) {
            race->runners[i].results.sum += worker->results[i].sum;
            race->runners[i].results.squares += worker->results[i].squares;
        }
    }
    race->next_future += race->worker_count * race->lap_length;
}

static void rank_runners(struct race *race)
{
    struct runner *runners = race->runners;
    double futures = (double)race->futures, variance = 0;

    for (int i = 0; i < race->running; i++) {
        struct runner runner = runners[i];
        double mean = runner.results.sum / futures;
        int place = i;

        variance += fmax(0, runner.results.squares / futures - mean * mean);
        runner.worth = (FIRST_GUESS_WEIGHT * runner.first_guess + runner.results.sum) /
                       (FIRST_GUESS_WEIGHT + futures);
        for (; place > 0 && runner.worth > runners[place - 1].worth; place--)
            runners[place] = runners[place - 1];
        runners[place] = runner;
    }
    for (int i = 0; i < race->running; i++)
        runners[i].behind = runners[0].worth - runners[i].worth;
    race->premise.spread = (float)sqrt(variance / race->running);
}

static void thin_out(struct race *race)
{
    double error = race->premise.spread * sqrt(2 / (double)race->futures);
    /* The field shrinks evenly on a logarithmic scale, and the last two get the longest run. */
    int due = (int)ceil(pow(race->starters, 1 - share_spent(race)));

    if (race->futures >= FUTURES_TO_JUDGE && due < race->running)
        race->running = due < 2 ? 2 : due;
    while (race->futures >= FUTURES_TO_BE_SURE && race->running > 1 &&
           race->runners[race->running - 1].behind >= SURE_ERRORS * error)
        race->running--;
}

static void run_race(struct race *race, const struct thinking *thinking)
{
    while (race->running > 1 && !first_mind(race)->spent) {
        int64_t length = 1 + race->futures / 8 / race->worker_count;

        race->lap_length = length < LONGEST_LAP ? length : LONGEST_LAP;
        race->left = mind_left(first_mind(race));
        if (race->worker_count > 1)
            thinking->together(race->worker_count, run_lap, race);
        else
            run_lap(race, 0);
        gather_results(race);
        if (race->futures > 0) {
            rank_runners(race);
            thin_out(race);
        }
    }
}

/* A forecast knows more than a few greedy turns would show. Without one, cheap turns, as in card
 * games, are played far ahead, and dear ones are not. */
static void find_horizon(struct race *race)
{
    struct simulator *simulator = &race->workers[0].simulator;
    struct limit limit = simulator->mind.limit;
    int64_t stop = simulator->mind.positions + HORIZON_POSITIONS;

    race->premise.horizon = 1;
    if (simulator->mind.ruleset->forecast || simulator->mind.spent || stop >= limit.positions)
        return;
    race->premise.horizon = HORIZON_POSITIONS;
    simulator->mind.limit.positions = stop;
    simulate(simulator, &race->premise, race->runners[0].move, 0);
    if (simulator->mind.spent)
        race->premise.horizon = simulator->turns > 1 ? simulator->turns - 1 : 1;
    simulator->mind.limit = limit;
    mind_allow(&simulator->mind, mind_left(&simulator->mind));
}

/* As many moves start as can each be judged in a third of the budget, going by the cost of one. */
static void choose_starters(struct race *race)
{
    double before = share_spent(race);

    simulate(&race->workers[0].simulator, &race->premise, race->runners[0].move, -1);

    double cost = fmax(share_spent(race) - before, 1e-6);
    double room = fmax(ADVISED_MOVES, race->worker_count / (3 * FUTURES_TO_JUDGE * cost));

    race->running = race->starters = (int)fmin(race->starters, room);
}

static void line_up(struct race *race)
{
    struct mind *mind = first_mind(race);
    size_t count = greedy_weigh(mind, race->premise.state);
    const struct advised *moves = mind->ranking;

    put_best_first(mind->ranking, count, MOST_RUNNERS);
    race->running = race->starters = count < MOST_RUNNERS ? (int)count : MOST_RUNNERS;
    for (int i = 0; i < race->starters; i++)
        race->runners[i] = (struct runner){moves[i].move, moves[i].worth, moves[i].worth,
                                           .behind = moves[0].worth - moves[i].worth};
}

/* A move that dropped out met fewer futures, so only its distance from the leader compares. */
static void give_advice(const struct race *race, struct advice *advice)
{
    double behind = 0;

    *advice = (struct advice){0};
    for (int i = 0; i < race->starters && i < ADVISED_MOVES; i++) {
        behind = fmax(behind, race->runners[i].behind);
        advice->moves[advice->count++] =
            (struct advised){race->runners[i].move, (float)(race->runners[0].worth - behind)};
    }
}

bool strong_think(const struct ruleset *ruleset, const struct setup *setup, const void *state,
                  const struct thinking *thinking, struct advice *advice)
{
    struct race race = {.premise = {.state = state, .seed = thinking->seed}};
    int threads = thinking->together && thinking->threads > 1 ? thinking->threads : 1;

    /* Short of memory, fewer threads will do. */
    while (race.worker_count < threads && race.worker_count < MAX_BOT_THREADS &&
           simulator_open(&race.workers[race.worker_count].simulator, ruleset, setup, thinking))
        race.worker_count++;
    if (race.worker_count == 0)
        return false;

    race.budget = mind_left(first_mind(&race));
    line_up(&race);
    if (race.starters > 1 && !first_mind(&race)->spent) {
        find_horizon(&race);
        choose_starters(&race);
        run_race(&race, thinking);
    }
    give_advice(&race, advice);
    for (int i = 0; i < race.worker_count; i++)
        simulator_close(&race.workers[i].simulator);
    return true;
}
