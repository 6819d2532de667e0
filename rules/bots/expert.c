/* The search goes in passes. Each looks one turn further than the last, at those turns that are
 * still close to the best. Once it sees the end of the game it grows wider instead, until it has
 * tried everything and is exact. */
#include "rules/bots/expert.h"

#include <math.h>
#include <stdlib.h>

#include "rules/bots/lookahead.h"
#include "rules/bots/strong.h"

enum { WIDENING = 3 };

#define EARLIER_WEIGHT 0.25F /* of the passes before: their errors partly cancel this one's */

struct candidate {
    const struct whole_turn *turn;
    float lead, aim;
    float behind; /* the best, in points, in the last pass that judged it */
};

struct search {
    struct searcher searcher;
    struct lookahead *lookahead;
    int seat, turns_left;
    size_t count, remaining;
    struct candidate *candidates; /* the best first */
};

/* Keeps the turns that a further look may yet prove best. Near the end that is all of them. */
static void drop_candidates(struct search *search, struct reach reach)
{
    static const struct {
        float points;
        size_t count;
    } limits[] = {{5, 24}, {2, 8}, {1.2F, 4}};
    enum { LIMITS = sizeof limits / sizeof *limits };
    int row = reach.turns <= LIMITS ? reach.turns - 1 : LIMITS - 1;
    size_t kept = 1;

    if (reach.thorough) {
        search->remaining = search->count;
        return;
    }
    while (kept < search->remaining && kept < limits[row].count &&
           search->candidates[kept].behind <= limits[row].points)
        kept++;
    search->remaining = kept;
}

static bool has_choice(const struct search *search)
{
    for (size_t i = 1; i < search->remaining; i++)
        if (search->candidates[i].turn->moves[0] != search->candidates[0].turn->moves[0])
            return true;
    return false;
}

/* Judges the remaining turns in order. If the budget runs out, those that were judged still compare
 * with each other, and the best of the pass before is among them. */
static void run_pass(struct search *search, struct reach reach)
{
    struct candidate *candidates = search->candidates;
    float earlier = reach.thorough || reach.turns < 2 ? 0 : EARLIER_WEIGHT;
    size_t done = 0;

    for (struct seat_outlook outlook; done < search->remaining; done++) {
        struct candidate candidate = candidates[done];
        size_t place = done;

        lookahead_judge(search->lookahead, candidate.turn, reach, &outlook);
        if (search->searcher.spent)
            break;
        candidate.lead = earlier * candidate.lead + (1 - earlier) * outlook.leads[search->seat];
        candidate.aim = earlier * candidate.aim + (1 - earlier) * outlook.aims[search->seat];
        for (; place > 0 && candidate.aim > candidates[place - 1].aim; place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = candidate;
    }
    for (size_t i = 0; i < done; i++)
        candidates[i].behind = candidates[0].lead - candidates[i].lead;
}

/* Whether the budget would see two turns through a pass, if each costs so many positions. */
static bool can_afford(const struct search *search, struct limit budget, double positions)
{
    struct limit left = searcher_budget_left(&search->searcher);
    double each = (double)(budget.microseconds - left.microseconds) /
                  (double)(budget.positions - left.positions);

    return 2 * positions < (double)left.positions &&
           2 * positions * each < (double)left.microseconds;
}

static void run_passes(struct search *search, struct limit budget)
{
    /* The next pass costs about this many times the last for each turn, at the least. */
    double growth = fmin(8, search->turns_left / 2.0), cost = 0;
    struct reach reach = {1, 1, search->turns_left <= 1};

    while (!search->searcher.spent && can_afford(search, budget, cost * growth)) {
        int64_t before = search->searcher.positions;

        drop_candidates(search, reach);
        if (has_choice(search))
            run_pass(search, reach);
        else if (search->turns_left > WIDENING || search->count == 1)
            return;
        cost = (double)(search->searcher.positions - before) / (double)search->remaining;
        if (!lookahead_was_narrow(search->lookahead) && reach.thorough)
            return;
        if (reach.turns < search->turns_left && reach.turns == MAX_LOOKAHEAD)
            return;
        if (reach.turns < search->turns_left)
            reach.turns++;
        else
            reach = (struct reach){reach.turns, reach.width * WIDENING, true};
    }
}

static bool is_advised(const struct advice *advice, move_t move)
{
    for (int i = 0; i < advice->count; i++)
        if (advice->moves[i].move == move)
            return true;
    return false;
}

/* A turn that dropped out was judged less far ahead, so only its distance from the best compares.
 */
static void give_advice(const struct search *search, struct advice *advice)
{
    float behind = 0;

    *advice = (struct advice){0};
    for (size_t i = 0; i < search->count && advice->count < ADVISED_MOVES; i++) {
        const struct candidate *candidate = &search->candidates[i];

        if (is_advised(advice, candidate->turn->moves[0]))
            continue;
        behind = fmaxf(behind, candidate->behind);
        advice->moves[advice->count++] =
            (struct advised){candidate->turn->moves[0], search->candidates[0].lead - behind};
    }
}

static void search_turns(struct search *search, struct advice *advice)
{
    struct limit budget = searcher_budget_left(&search->searcher);
    const struct whole_turn *turns;

    search->remaining = search->count = lookahead_list(search->lookahead, &turns);
    for (size_t i = 0; i < search->count; i++)
        search->candidates[i] = (struct candidate){&turns[i], turns[i].lead, turns[i].lead,
                                                   turns[0].lead - turns[i].lead};
    run_passes(search, budget);
    give_advice(search, advice);
}

bool expert_think(const struct ruleset *ruleset, const struct setup *setup, const void *state,
                  const struct thinking *thinking, struct advice *advice)
{
    const struct appraiser *appraiser = ruleset->appraiser;

    if (!appraiser || !appraiser->covers(state))
        return strong_think(ruleset, setup, state, thinking, advice);
    if (!appraiser->has_simple_turns(state))
        return strong_think_by(appraiser, ruleset, setup, state, thinking, advice);

    struct search search = {.seat = ruleset->to_act(state),
                            .turns_left = appraiser->turns_left(state)};

    if (!searcher_open(&search.searcher, ruleset, setup, thinking))
        return false;
    if (searcher_appraise_by(&search.searcher, appraiser, state))
        search.lookahead = lookahead_open(&search.searcher, state);
    search.candidates = malloc(MAX_TURNS_LISTED * sizeof *search.candidates);

    bool ready = search.lookahead && search.candidates;

    if (ready)
        search_turns(&search, advice);
    free(search.candidates);
    lookahead_close(search.lookahead);
    searcher_close(&search.searcher);
    return ready;
}
