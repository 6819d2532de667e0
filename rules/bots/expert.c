/* The search goes in passes, each over those turns that are still close to the best. The first
 * tries every draw of the next turn. Later ones sample the draws of more and more turns. With the
 * end of the game in sight they try every draw to the end instead, and then grow wider, until one
 * has tried everything and is exact. */
#include "rules/bots/expert.h"

#include <math.h>
#include <stdlib.h>

#include "rules/bots/sampling.h"
#include "rules/bots/strong.h"

enum {
    LEAST_JUDGED = 3,
    WIDENING = 3,
    EXACT_TURNS = 3, /* with so few left, every turn is tried however far behind it seems */
};

/* By how many points a turn may be behind and stay in: by the guess, and after the first pass. */
#define FIRST_DOUBT 4.0F
#define SECOND_DOUBT 2.2F
#define PASS_SHARE 0.33F /* of the budget that is left when the pass begins */

struct candidate {
    const struct whole_turn *turn;
    struct worth tried; /* by the last pass that tried every draw */
    struct samples samples;
    struct worth worth; /* by both */
    float behind;       /* the best, in points, in the last pass that judged it */
};

struct pass {
    struct reach reach;
    const struct shuffle *shuffle; /* or NULL, to try every draw */
    float doubt;                   /* it leaves out the turns that are further behind */
};

struct search {
    struct searcher searcher;
    struct lookahead *lookahead;
    int seat, turns_left;
    size_t count, remaining;
    struct candidate *candidates; /* the best first */
};

/* Whether the first so many turns differ in the move that is asked for. */
static bool has_choice(const struct search *search, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (search->candidates[i].turn->moves[0] != search->candidates[0].turn->moves[0])
            return true;
    return false;
}

/* Keeps the turns that this pass may yet prove best, and says whether they leave a choice. */
static bool keep_candidates(struct search *search, const struct pass *pass)
{
    size_t kept = 1;

    while (kept < search->remaining && search->candidates[kept].behind <= pass->doubt)
        kept++;
    search->remaining = kept;
    return has_choice(search, kept);
}

static void judge(struct search *search, const struct pass *pass, struct candidate *candidate)
{
    struct worth correction = {0};

    if (pass->shuffle) {
        samples_add(&candidate->samples, search->lookahead, &search->searcher, candidate->turn,
                    search->seat, pass->shuffle, pass->reach.turns);
        correction = samples_correction(&candidate->samples);
    } else {
        struct seat_outlook outlook;

        lookahead_judge(search->lookahead, candidate->turn, pass->reach, &outlook);
        candidate->tried = (struct worth){outlook.leads[search->seat], outlook.aims[search->seat]};
    }
    candidate->worth = (struct worth){candidate->tried.lead + correction.lead,
                                      candidate->tried.aim + correction.aim};
}

/* A pass leaves most of the budget to those after it, unless it is to try everything. */
static bool has_had_share(const struct search *search, const struct pass *pass, struct limit before)
{
    struct limit left = searcher_budget_left(&search->searcher);

    return !pass->reach.thorough &&
           ((float)left.microseconds < (1 - PASS_SHARE) * (float)before.microseconds ||
            (float)left.positions < (1 - PASS_SHARE) * (float)before.positions);
}

/* Judges the remaining turns, the best first, and those that it does not reach drop out. The others
 * compare with each other, and the best of the pass before is among them. */
static void run_pass(struct search *search, const struct pass *pass)
{
    struct candidate *candidates = search->candidates;
    struct limit before = searcher_budget_left(&search->searcher);
    size_t done = 0;

    while (done < search->remaining && !search->searcher.spent) {
        struct candidate candidate = candidates[done];
        size_t place = done;

        judge(search, pass, &candidate);
        if (search->searcher.spent)
            break;
        for (; place > 0 && candidate.worth.aim > candidates[place - 1].worth.aim; place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = candidate;
        if (++done >= LEAST_JUDGED && has_choice(search, done) &&
            has_had_share(search, pass, before))
            break;
    }
    search->remaining = done;
    for (size_t i = 0; i < done; i++)
        candidates[i].behind = candidates[0].worth.lead - candidates[i].worth.lead;
}

/* More shuffles can tell more turns from their noise: 2, 4, 6, 6, 8, 8, 10 and so on. The number is
 * even so that two seats get as many turns each. */
static int turns_to_sample(const struct search *search, int shuffles)
{
    int turns = 2 * (int)sqrt(4 * shuffles + 1);

    turns = turns < MAX_SAMPLED_TURNS ? turns : MAX_SAMPLED_TURNS;
    return turns < search->turns_left ? turns : search->turns_left;
}

static void search_by_samples(struct search *search)
{
    struct shuffle shuffle;
    struct pass pass = {.reach = {.turns = 1, .width = 1}, .doubt = FIRST_DOUBT};

    for (int shuffles = 0; !search->searcher.spent && keep_candidates(search, &pass); shuffles++) {
        run_pass(search, &pass);
        shuffle_make(&shuffle, search->turns_left, &search->searcher.dice);
        pass.shuffle = &shuffle;
        pass.reach.turns = turns_to_sample(search, shuffles);
        pass.doubt = SECOND_DOUBT / sqrtf(1 + (float)shuffles / 3); /* less is left to find */
    }
}

static void search_to_the_end(struct search *search)
{
    struct pass pass = {.reach = {.turns = 1, .width = 1}, .doubt = FIRST_DOUBT};

    for (; pass.reach.turns <= search->turns_left; pass.reach.turns++)
        if (keep_candidates(search, &pass))
            run_pass(search, &pass);
    if (search->turns_left > EXACT_TURNS && !has_choice(search, search->remaining))
        return;
    pass.reach = (struct reach){search->turns_left, .width = 1, .thorough = true};
    for (bool exact = search->count == 1; !exact && !search->searcher.spent;) {
        pass.reach.width *= WIDENING;
        search->remaining = search->count;
        run_pass(search, &pass);
        exact = !lookahead_was_narrow(search->lookahead);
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
            (struct advised){candidate->turn->moves[0], search->candidates[0].worth.lead - behind};
    }
}

static void search_turns(struct search *search, struct advice *advice)
{
    const struct whole_turn *turns;

    search->remaining = search->count = lookahead_list(search->lookahead, &turns);
    for (size_t i = 0; i < search->count; i++)
        search->candidates[i] =
            (struct candidate){&turns[i], .worth = {turns[i].lead, turns[i].lead},
                               .behind = turns[0].lead - turns[i].lead};
    if (search->turns_left > MAX_LOOKAHEAD)
        search_by_samples(search);
    else
        search_to_the_end(search);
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
