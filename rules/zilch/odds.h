/* The exact odds of a throw, and the best play of one turn by backward induction over them. */
#ifndef RULES_ZILCH_ODDS_H
#define RULES_ZILCH_ODDS_H

#include "rules/zilch/scoring.h"

enum {
    POINT_STEP = 50, /* every score is a multiple of it */
    /* A turn is followed up to so many steps above where it stands. Too few turns get further to
     * move its mean by a thousandth of a point. */
    HORIZON = 240,
    MAX_OUTCOMES = 143, /* as many as six dice have */
};

/* All throws that offer the same choice: the most steps that each number of kept dice gains. */
struct throw_outcome {
    double chance;
    uint8_t gain[ZILCH_DICE + 1];
};

/* By the number of dice thrown. */
struct throw_odds {
    double zilch[ZILCH_DICE + 1];
    int outcome_count[ZILCH_DICE + 1];
    struct throw_outcome outcomes[ZILCH_DICE + 1][MAX_OUTCOMES];
};

void zilch_count_odds(struct throw_odds *, bool sets_of_ones);

/* What a turn is worth under the best play, given what its two endings are worth. */
struct turn_plan {
    int base; /* the least points at stake that the plan covers */
    double zilch;
    /* May ask this same plan for zilch_throwing() at the same points. */
    double (*bank)(const void *context, int points, int dice_left);
    const void *context;

    /* Filled in by zilch_solve(), by steps above `base` and by the dice left. */
    double throwing[HORIZON][ZILCH_DICE + 1], deciding[HORIZON][ZILCH_DICE + 1];
};

void zilch_solve(struct turn_plan *, const struct throw_odds *);

/* The worth of throwing on, which is 0 past the horizon, and of the choice between that and
 * banking. */
double zilch_throwing(const struct turn_plan *, int points, int dice);
double zilch_deciding(const struct turn_plan *, int points, int dice);

/* The mean points of a turn from six dice that is played for nothing but its own points. */
double zilch_best_turn(const struct throw_odds *);

#endif
