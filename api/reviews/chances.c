#include "api/reviews/chances.h"

#include <math.h>

enum { SWING_GAMES = 96, MAX_SAMPLED_TURNS = 5000, DEALS = 16 };

/* The base game's, for a game so large that not one could be played in the time. */
#define USUAL_SWING 8.0

/* The last turn can still swing a game, and so counts as so many. */
#define LAST_TURN 0.5

/* The logistic curve of x times this is within 0.01 of the normal distribution. */
#define LOGISTIC_SCALE 1.702

static bool is_over(const struct analyst *analyst)
{
    return analyst->ruleset->to_act(analyst->world) == NOBODY;
}

/* The guess at how far seat 0 will be ahead of its first rival. */
static double margin(struct analyst *analyst)
{
    seat_set rivals = ruleset_rivals(analyst->ruleset, analyst->world, analyst->searcher.seats, 0);
    float scores[MAX_SEATS];

    analyst->searcher.guess = analyst_best_guess(analyst->ruleset);
    searcher_guess(&analyst->searcher, analyst->world, scores);
    return rivals ? scores[0] - scores[__builtin_ctz(rivals)] : 0;
}

/* Plays a game to its end, and notes the margin after each turn. Gives the number of turns, or so
 * many as there was time for. The players go by the quick estimate, as the greedy bot does. */
static int play_game(struct analyst *analyst, const void *start, struct dice *dice, float *margins)
{
    int turns = 0;

    analyst_copy(analyst, start);
    analyst->searcher.dice = dice_seeded(dice_word(dice));
    while (!is_over(analyst) && !analyst_is_spent(analyst) && turns < MAX_SAMPLED_TURNS) {
        analyst->searcher.guess = analyst->ruleset->estimate;
        if (analyst_step(analyst, dice))
            margins[turns++] = (float)margin(analyst);
    }
    analyst->searcher.guess = analyst_best_guess(analyst->ruleset);
    return turns;
}

double chances_swing(struct analyst *analyst, const void *start, uint64_t seed,
                     int64_t microseconds)
{
    struct dice dice = dice_seeded(seed);
    float margins[MAX_SAMPLED_TURNS];
    double sum = 0, samples = 0;

    analyst_allow(analyst, microseconds);
    for (int game = 0; game < SWING_GAMES; game++) {
        int turns = play_game(analyst, start, &dice, margins);

        if (!is_over(analyst))
            break;

        double last = margin(analyst);

        for (int turn = 0; turn + 1 < turns; turn++)
            sum += pow(last - margins[turn], 2) / (turns - 1 - turn + LAST_TURN);
        samples += turns > 0 ? turns - 1 : 0;
    }
    return sum > 0 ? sum / samples : USUAL_SWING;
}

int chances_turns_left(struct analyst *analyst, const void *state, uint64_t seed,
                       int64_t microseconds)
{
    struct dice dice = dice_seeded(seed);
    float margins[MAX_SAMPLED_TURNS];

    analyst_allow(analyst, microseconds);
    return play_game(analyst, state, &dice, margins);
}

static void weigh_result(const struct analyst *analyst, const void *state, double *weights)
{
    int ranks[MAX_SEATS];

    ruleset_ranks(analyst->ruleset, state, analyst->searcher.seats, NO_SEATS, ranks);
    for (int seat = 0; seat < analyst->searcher.seats; seat++)
        weights[seat] = ranks[seat] == 1;
}

/* With two seats, these weights make the logistic curve of the lead. */
static void weigh_scores(struct analyst *analyst, const struct outlook *outlook, struct dice dice,
                         double *weights)
{
    struct searcher *searcher = &analyst->searcher;
    int deals = ruleset_has_secrets(analyst->ruleset, outlook->state) ? DEALS : 1;
    double deviation = sqrt(outlook->swing * (outlook->turns_left + LAST_TURN));
    double means[MAX_SEATS] = {0}, highest = -INFINITY;
    float scores[MAX_SEATS];

    for (int deal = 0; deal < deals; deal++) {
        searcher_redeal(searcher, outlook->state, outlook->viewer, &dice);
        searcher_guess(searcher, searcher->state, scores);
        for (int seat = 0; seat < searcher->seats; seat++)
            means[seat] += (double)scores[seat] / deals;
    }
    for (int seat = 0; seat < searcher->seats; seat++)
        highest = fmax(highest, means[seat]);
    for (int seat = 0; seat < searcher->seats; seat++)
        weights[seat] = exp(LOGISTIC_SCALE * (means[seat] - highest) / deviation);
}

void chances_of_winning(struct analyst *analyst, const struct outlook *outlook, uint64_t seed,
                        double chances[MAX_SEATS])
{
    int seats = analyst->searcher.seats;
    double weights[MAX_SEATS] = {0};

    if (analyst->ruleset->to_act(outlook->state) == NOBODY)
        weigh_result(analyst, outlook->state, weights);
    else
        weigh_scores(analyst, outlook, dice_seeded(seed), weights);
    for (int seat = 0; seat < seats; seat++) {
        seat_set rivals = ruleset_rivals(analyst->ruleset, outlook->state, seats, seat);
        double own = 0, all = 0;

        for (int other = 0; other < seats; other++) {
            own += seat_in(rivals, other) ? 0 : weights[other];
            all += weights[other];
        }
        chances[seat] = own / all;
    }
}
