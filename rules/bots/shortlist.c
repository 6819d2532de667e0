/* The ruleset's quick estimate puts the first moves in order, and the appraiser judges them from
 * the best down. Most later moves gain the same whatever the first one was. So each one's gain over
 * passing is remembered under its key, and of those that are known only the best is judged again.
 */
#include "rules/bots/shortlist.h"

#include <math.h>
#include <string.h>

enum {
    GAIN_SLOTS = 1024,
    MOST_FORCED_CHOICES = 8, /* a longer list without a pass is left for the next search */
};

#define GAIN_DOUBT 1.0F /* in points: how much more a move may gain than it did elsewhere */

struct gain {
    uint32_t check;
    float points;
};

struct weighing {
    struct searcher *searcher;
    int seat;
    struct gain gains[GAIN_SLOTS];
};

/* The moves with which a turn can go on. */
struct choices {
    const move_t *moves;
    size_t count;
    const move_t *pass; /* one of them, or NULL */
};

static struct choices list_choices(const struct weighing *weighing, const void *state, int depth)
{
    struct searcher *searcher = weighing->searcher;

    if (depth == TURN_DEPTH || searcher->ruleset->to_act(state) != weighing->seat)
        return (struct choices){0};

    struct choices choices = {.moves = searcher->moves[depth]};

    choices.count = searcher_moves(searcher, state, depth);
    for (size_t i = 0; i < choices.count; i++)
        if (choices.moves[i] == searcher->appraiser->pass())
            choices.pass = &choices.moves[i];
    return choices;
}

static void *play_on_copy(struct searcher *searcher, const void *state, move_t move, int depth)
{
    void *copy = memcpy(searcher->tries[depth], state, searcher->size);

    searcher->ruleset->play(copy, move, NULL);
    return copy;
}

static float try_move(struct weighing *, const void *state, move_t, int depth);

static float best_choice(struct weighing *weighing, const void *state, struct choices choices,
                         int depth)
{
    struct searcher *searcher = weighing->searcher;
    float passing = try_move(weighing, state, *choices.pass, depth), best = 0;
    struct advised known = {.worth = -INFINITY};

    for (size_t i = 0; i < choices.count && !searcher->spent; i++) {
        move_t move = choices.moves[i];

        if (move == *choices.pass)
            continue;

        uint64_t key = searcher->appraiser->later_move_key(state, move);
        struct gain *gain = &weighing->gains[key % GAIN_SLOTS];
        uint32_t check = (uint32_t)(key >> 32) | 1;

        if (gain->check != check) {
            float points = try_move(weighing, state, move, depth) - passing;

            *gain = (struct gain){check, points};
            best = fmaxf(best, points);
        } else if (gain->points > known.worth) {
            known = (struct advised){move, gain->points};
        }
    }
    if (known.worth + GAIN_DOUBT >= best)
        best = fmaxf(best, try_move(weighing, state, known.move, depth) - passing);
    return passing + best;
}

/* Returns the seat's lead after a move and the best rest of its turn. */
static float try_move(struct weighing *weighing, const void *state, move_t move, int depth)
{
    struct searcher *searcher = weighing->searcher;
    const void *after = play_on_copy(searcher, state, move, depth);
    struct choices choices = list_choices(weighing, after, depth + 1);
    float best = -INFINITY, scores[MAX_SEATS];

    if (choices.pass)
        return best_choice(weighing, after, choices, depth + 1);
    if (choices.count == 0 || choices.count > MOST_FORCED_CHOICES) {
        searcher_guess(searcher, after, scores);
        return searcher_lead(searcher, after, scores, weighing->seat);
    }
    for (size_t i = 0; i < choices.count && (i == 0 || !searcher->spent); i++)
        best = fmaxf(best, try_move(weighing, after, choices.moves[i], depth + 1));
    return best;
}

/* The seat's lead by the ruleset's estimate, if it passes after this move. */
static float estimate_move(const struct weighing *weighing, move_t move)
{
    struct searcher *searcher = weighing->searcher;
    void *after = play_on_copy(searcher, searcher->state, move, 0);
    float scores[MAX_SEATS];

    if (list_choices(weighing, after, 1).pass)
        searcher->ruleset->play(after, searcher->appraiser->pass(), NULL);
    searcher_count(searcher);
    searcher->ruleset->estimate(after, scores);
    return searcher_lead(searcher, after, scores, weighing->seat);
}

size_t shortlist_weigh(struct searcher *searcher)
{
    struct weighing weighing = {searcher, .seat = searcher->ruleset->to_act(searcher->state)};
    struct advised *moves = searcher->ranking;
    size_t count = searcher_list(searcher), estimated = 0, done = 0;

    do
        moves[estimated].worth = estimate_move(&weighing, moves[estimated].move);
    while (++estimated < count && !searcher->spent);
    count = estimated < searcher->shortlist ? estimated : searcher->shortlist;
    put_best_first(moves, estimated, count);
    do
        moves[done].worth = try_move(&weighing, searcher->state, moves[done].move, 0);
    while (++done < count && !searcher->spent);
    return done;
}
