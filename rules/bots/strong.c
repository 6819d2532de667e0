/* At the root only the best move matters, and not the mean of those tried. So the candidate moves
 * are not chosen by confidence bounds, as moves inside the tree are. All remaining candidates are
 * played in the same scenarios, and the worse half is dropped as the budget is used (sequential
 * halving). Each thread has a tree of its own, and a share of the scenarios. */
#include "rules/bots/strong.h"

#include <math.h>
#include <string.h>

#include "rules/bots/greedy.h"
#include "rules/bots/simulation.h"

enum {
    MAX_CANDIDATES = 32,
    SCENARIOS_TO_JUDGE = 8,    /* no move drops out on fewer */
    SCENARIOS_TO_BE_SURE = 24, /* nor before its time on fewer than these */
    HORIZON_POSITIONS = 256,   /* what the greedy end of a simulation may cost */
    MAX_BATCH = 256,           /* in scenarios a thread */
    /* Where turns are long, an appraiser judges so many moves now, and so many in a simulation. */
    FIRST_SHORTLIST = 256,
    LATER_SHORTLIST = 10,
};

#define FIRST_GUESS_WEIGHT 6.0 /* in scenarios */
#define SURE_ERRORS 3.0        /* how many standard errors behind a move is out of the search */

struct results {
    double sum, squares;
};

struct candidate {
    move_t move;
    double first_guess, worth;
    struct results results;
    double behind; /* the leader, when it was last in the search */
};

struct worker {
    struct simulator simulator;
    int64_t scenarios; /* finished in this batch */
    struct results results[MAX_CANDIDATES];
};

struct search {
    struct search_root root;
    struct limit budget, left;
    int entered, remaining;
    int64_t scenarios, next_scenario, batch_length;
    struct candidate candidates[MAX_CANDIDATES]; /* the best first */
    int worker_count;
    struct worker workers[MAX_BOT_THREADS]; /* the first is the caller's, and keeps the budget */
};

static struct searcher *first_searcher(struct search *search)
{
    return &search->workers[0].simulator.searcher;
}

static double share_spent(struct search *search)
{
    struct limit left = searcher_budget_left(first_searcher(search));

    return 1 - fmin((double)left.microseconds / (double)search->budget.microseconds,
                    (double)left.positions / (double)search->budget.positions);
}

/* Runs one thread's batch of scenarios. A scenario counts only if every candidate was played in it.
 */
static void run_batch(void *context, int index)
{
    struct search *search = context;
    struct worker *worker = &search->workers[index];
    int64_t scenario = search->next_scenario + index * search->batch_length;
    double leads[MAX_CANDIDATES];

    if (index > 0)
        searcher_set_budget(&worker->simulator.searcher, search->left);
    memset(worker->results, 0, sizeof worker->results);
    for (worker->scenarios = 0; worker->scenarios < search->batch_length;
         worker->scenarios++, scenario++) {
        for (int i = 0; i < search->remaining; i++) {
            leads[i] =
                simulate(&worker->simulator, &search->root, search->candidates[i].move, scenario);
            if (worker->simulator.searcher.spent)
                return;
        }
        for (int i = 0; i < search->remaining; i++) {
            worker->results[i].sum += leads[i];
            worker->results[i].squares += leads[i] * leads[i];
        }
    }
}

static void gather_results(struct search *search)
{
    for (struct worker *worker = search->workers; worker < search->workers + search->worker_count;
         worker++) {
        search->scenarios += worker->scenarios;
        for (int i = 0; i < search->remaining; i++) {
            search->candidates[i].results.sum += worker->results[i].sum;
            search->candidates[i].results.squares += worker->results[i].squares;
        }
    }
    search->next_scenario += search->worker_count * search->batch_length;
}

static void rank_candidates(struct search *search)
{
    struct candidate *candidates = search->candidates;
    double scenarios = (double)search->scenarios, variance = 0;

    for (int i = 0; i < search->remaining; i++) {
        struct candidate candidate = candidates[i];
        double mean = candidate.results.sum / scenarios;
        int place = i;

        variance += fmax(0, candidate.results.squares / scenarios - mean * mean);
        candidate.worth = (FIRST_GUESS_WEIGHT * candidate.first_guess + candidate.results.sum) /
                          (FIRST_GUESS_WEIGHT + scenarios);
        for (; place > 0 && candidate.worth > candidates[place - 1].worth; place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = candidate;
    }
    for (int i = 0; i < search->remaining; i++)
        candidates[i].behind = candidates[0].worth - candidates[i].worth;
    search->root.spread = (float)sqrt(variance / search->remaining);
}

static void drop_candidates(struct search *search)
{
    double error = search->root.spread * sqrt(2 / (double)search->scenarios);
    /* The number of candidates falls evenly on a logarithmic scale, and the last two get the most
     * scenarios. */
    int due = (int)ceil(pow(search->entered, 1 - share_spent(search)));

    if (search->scenarios >= SCENARIOS_TO_JUDGE && due < search->remaining)
        search->remaining = due < 2 ? 2 : due;
    while (search->scenarios >= SCENARIOS_TO_BE_SURE && search->remaining > 1 &&
           search->candidates[search->remaining - 1].behind >= SURE_ERRORS * error)
        search->remaining--;
}

static void run_search(struct search *search, const struct thinking *thinking)
{
    while (search->remaining > 1 && !first_searcher(search)->spent) {
        int64_t length = 1 + search->scenarios / 8 / search->worker_count;

        search->batch_length = length < MAX_BATCH ? length : MAX_BATCH;
        search->left = searcher_budget_left(first_searcher(search));
        if (search->worker_count > 1)
            thinking->together(search->worker_count, run_batch, search);
        else
            run_batch(search, 0);
        gather_results(search);
        if (search->scenarios > 0) {
            rank_candidates(search);
            drop_candidates(search);
        }
    }
}

/* Decides how many turns a simulation plays beyond the tree. A forecast knows more than a few
 * greedy turns would show, so with one it is a single turn. Without one, it is as many as a fixed
 * number of positions allows. */
static void find_horizon(struct search *search)
{
    struct simulator *simulator = &search->workers[0].simulator;
    struct limit limit = simulator->searcher.limit;
    int64_t stop = simulator->searcher.positions + HORIZON_POSITIONS;

    search->root.horizon = 1;
    if (simulator->searcher.ruleset->forecast || simulator->searcher.spent ||
        stop >= limit.positions)
        return;
    search->root.horizon = HORIZON_POSITIONS;
    simulator->searcher.limit.positions = stop;
    simulate(simulator, &search->root, search->candidates[0].move, 0);
    if (simulator->searcher.spent)
        search->root.horizon = simulator->turns > 1 ? simulator->turns - 1 : 1;
    simulator->searcher.limit = limit;
    searcher_set_budget(&simulator->searcher, searcher_budget_left(&simulator->searcher));
}

/* Keeps as many candidates as can be judged in a third of the budget, going by the cost of one
 * simulation. */
static void limit_candidates(struct search *search)
{
    double before = share_spent(search);

    simulate(&search->workers[0].simulator, &search->root, search->candidates[0].move, -1);

    double cost = fmax(share_spent(search) - before, 1e-6);
    double room = fmax(ADVISED_MOVES, search->worker_count / (3 * SCENARIOS_TO_JUDGE * cost));

    search->remaining = search->entered = (int)fmin(search->entered, room);
}

static void rank_first_moves(struct search *search)
{
    struct searcher *searcher = first_searcher(search);
    const struct advised *moves = searcher->ranking;
    size_t later = searcher->shortlist;

    searcher->shortlist = later ? FIRST_SHORTLIST : 0;

    size_t count = greedy_weigh(searcher, search->root.state);

    searcher->shortlist = later;
    put_best_first(searcher->ranking, count, MAX_CANDIDATES);
    search->remaining = search->entered = count < MAX_CANDIDATES ? (int)count : MAX_CANDIDATES;
    for (int i = 0; i < search->entered; i++)
        search->candidates[i] = (struct candidate){moves[i].move, moves[i].worth, moves[i].worth,
                                                   .behind = moves[0].worth - moves[i].worth};
}

/* A move that dropped out met fewer scenarios, so only its distance from the leader compares. */
static void give_advice(const struct search *search, struct advice *advice)
{
    double behind = 0;

    *advice = (struct advice){0};
    for (int i = 0; i < search->entered && i < ADVISED_MOVES; i++) {
        behind = fmax(behind, search->candidates[i].behind);
        advice->moves[advice->count++] = (struct advised){
            search->candidates[i].move, (float)(search->candidates[0].worth - behind)};
    }
}

static bool take_appraiser(struct simulator *simulator, const struct appraiser *appraiser,
                           const void *state)
{
    if (appraiser && appraiser->has_long_turns(state))
        simulator->searcher.shortlist = LATER_SHORTLIST;
    if (!appraiser || searcher_appraise_by(&simulator->searcher, appraiser, state))
        return true;
    simulator_close(simulator);
    return false;
}

bool strong_think(const struct ruleset *ruleset, const struct setup *setup, const void *state,
                  const struct thinking *thinking, struct advice *advice)
{
    return strong_think_by(NULL, ruleset, setup, state, thinking, advice);
}

bool strong_think_by(const struct appraiser *appraiser, const struct ruleset *ruleset,
                     const struct setup *setup, const void *state, const struct thinking *thinking,
                     struct advice *advice)
{
    struct search search = {.root = {.state = state, .seed = thinking->seed}};
    int threads = thinking->together && thinking->threads > 1 ? thinking->threads : 1;

    /* Short of memory, fewer threads will do. */
    while (
        search.worker_count < threads && search.worker_count < MAX_BOT_THREADS &&
        simulator_open(&search.workers[search.worker_count].simulator, ruleset, setup, thinking) &&
        take_appraiser(&search.workers[search.worker_count].simulator, appraiser, state))
        search.worker_count++;
    if (search.worker_count == 0)
        return false;

    search.budget = searcher_budget_left(first_searcher(&search));
    rank_first_moves(&search);
    if (search.entered > 1 && !first_searcher(&search)->spent) {
        find_horizon(&search);
        limit_candidates(&search);
        run_search(&search, thinking);
    }
    give_advice(&search, advice);
    for (int i = 0; i < search.worker_count; i++)
        simulator_close(&search.workers[i].simulator);
    return true;
}
