#include "rules/zilch/odds.h"

#include <float.h>
#include <string.h>

static const int factorial[] = {1, 1, 2, 6, 24, 120, 720};
static const double all_throws[] = {1, 6, 36, 216, 1296, 7776, 46656};

static void note_gain(struct throw_outcome *outcome, const uint8_t *faces, die_set kept,
                      bool sets_of_ones)
{
    int gain = zilch_worth(faces, kept, sets_of_ones) / POINT_STEP;

    if (gain > outcome->gain[dice_count(kept)])
        outcome->gain[dice_count(kept)] = (uint8_t)gain;
}

static void add_throw(struct throw_odds *odds, const uint8_t *faces, int dice, int ways,
                      bool sets_of_ones)
{
    die_set thrown = (1U << dice) - 1, useful = thrown & ~zilch_idle_dice(faces, thrown);
    struct throw_outcome outcome = {0}, *known = odds->outcomes[dice];
    int index = 0;

    if (!zilch_anything_scores(faces, thrown)) {
        odds->zilch[dice] += ways / all_throws[dice];
        return;
    }
    note_gain(&outcome, faces, thrown, sets_of_ones);
    for (die_set kept = useful; kept; kept = (kept - 1) & useful)
        note_gain(&outcome, faces, kept, sets_of_ones);

    while (index < odds->outcome_count[dice] &&
           memcmp(known[index].gain, outcome.gain, sizeof outcome.gain) != 0)
        index++;
    if (index == odds->outcome_count[dice])
        known[odds->outcome_count[dice]++] = outcome;
    known[index].chance += ways / all_throws[dice];
}

/* In how many orders sorted faces can fall, taking every die or with `stride` 2 every pair. */
static int orders_of(const uint8_t *faces, int dice, int stride)
{
    int orders = factorial[dice / stride];

    for (int die = stride, run = 1; die < dice; die += stride) {
        run = faces[die] == faces[die - stride] ? run + 1 : 1;
        orders /= run;
    }
    return orders;
}

/* The order of the dice matters only to three pairs, which sorted are each of one colour. */
static void add_sorted_throw(struct throw_odds *odds, const uint8_t *f, int dice, bool sets_of_ones)
{
    int ways = orders_of(f, dice, 1);

    if (dice == ZILCH_DICE && f[0] == f[1] && f[2] == f[3] && f[4] == f[5]) {
        const uint8_t mixed[] = {f[1], f[2], f[3], f[4], f[5], f[0]};
        int by_colour = orders_of(f, dice, 2);

        add_throw(odds, mixed, dice, ways - by_colour, sets_of_ones);
        ways = by_colour;
    }
    add_throw(odds, f, dice, ways, sets_of_ones);
}

static bool next_sorted_throw(uint8_t *faces, int dice)
{
    int die = dice - 1;

    while (die >= 0 && faces[die] == ZILCH_FACES)
        die--;
    if (die >= 0)
        memset(faces + die, faces[die] + 1, (size_t)(dice - die));
    return die >= 0;
}

void zilch_count_odds(struct throw_odds *odds, bool sets_of_ones)
{
    *odds = (struct throw_odds){0};
    for (int dice = 1; dice <= ZILCH_DICE; dice++) {
        uint8_t faces[ZILCH_DICE] = {1, 1, 1, 1, 1, 1};

        do
            add_sorted_throw(odds, faces, dice, sets_of_ones);
        while (next_sorted_throw(faces, dice));
    }
}

double zilch_throwing(const struct turn_plan *plan, int points, int dice)
{
    int step = (points - plan->base) / POINT_STEP;

    return step < HORIZON ? plan->throwing[step][dice] : 0;
}

static inline double deciding_at(const struct turn_plan *plan, int step, int dice)
{
    if (step < HORIZON)
        return plan->deciding[step][dice];
    return plan->bank(plan->context, plan->base + step * POINT_STEP, dice);
}

double zilch_deciding(const struct turn_plan *plan, int points, int dice)
{
    return deciding_at(plan, (points - plan->base) / POINT_STEP, dice);
}

static double worth_of_throw(const struct turn_plan *plan, const struct throw_odds *odds, int step,
                             int dice)
{
    double worth = odds->zilch[dice] * plan->zilch;

    for (int i = 0; i < odds->outcome_count[dice]; i++) {
        const struct throw_outcome *outcome = &odds->outcomes[dice][i];
        double best = -DBL_MAX;

        for (int kept = 1; kept <= dice; kept++) {
            if (!outcome->gain[kept])
                continue;

            int left = kept == dice ? ZILCH_DICE : dice - kept;
            double after = deciding_at(plan, step + outcome->gain[kept], left);
            best = after > best ? after : best;
        }
        worth += outcome->chance * best;
    }
    return worth;
}

/* Every keep gains something, so each step depends only on those above it. */
void zilch_solve(struct turn_plan *plan, const struct throw_odds *odds)
{
    for (int step = HORIZON - 1; step >= 0; step--) {
        for (int dice = 1; dice <= ZILCH_DICE; dice++) {
            double throwing = plan->throwing[step][dice] = worth_of_throw(plan, odds, step, dice);
            double banking = plan->bank(plan->context, plan->base + step * POINT_STEP, dice);

            plan->deciding[step][dice] = banking > throwing ? banking : throwing;
        }
    }
}

static double bare_points(const void *context, int points, int dice_left)
{
    (void)context;
    (void)dice_left;
    return points;
}

double zilch_best_turn(const struct throw_odds *odds)
{
    struct turn_plan plan = {.bank = bare_points};

    zilch_solve(&plan, odds);
    return zilch_throwing(&plan, 0, ZILCH_DICE);
}
