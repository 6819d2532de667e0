/*
 * The strong bot's Zilch. Each turn is solved exactly for what its endings are taken to be worth.
 * Far from the target that is points: those banked, less what the next seat gains by inheriting
 * them, or the cost of coming nearer to a third zilch. Near the target it is the chance of winning.
 */
#include <math.h>

#include "rules/zilch/game.h"
#include "rules/zilch/odds.h"

enum {
    ENDGAME = 2500,  /* how near to the target the chance of winning takes over from points */
    SPREAD = 800,    /* the lead that multiplies the odds of winning by e, with one turn left */
    OVERSHOOT = 500, /* by how much a rival that overtakes in the last round is taken to lead */
    GOAL = HORIZON * POINT_STEP,
    MOST_MOVES = ALL_DICE + 1, /* every way to keep dice, and a review adds the one played */
};

struct analysis {
    const struct zilch *game;
    struct throw_odds odds;
    double fresh_turn;      /* the worth in points of starting with six dice */
    struct turn_plan heir;  /* in points, for any seat with no zilches behind it */
    struct turn_plan reach; /* the chance of getting to GOAL */
    struct turn_plan own;
};

static int own_score(const struct zilch *game)
{
    return game->players[game->seat].score;
}

static int best_rival_score(const struct zilch *game)
{
    int best = INT32_MIN;

    for (int seat = 0; seat < game->seats; seat++)
        if (seat != game->seat && game->players[seat].score > best)
            best = game->players[seat].score;
    return best;
}

/* The gift to the next seat: by how much inheriting these points and dice is better than a fresh
 * start. */
static double gift(const struct analysis *analysis, int points, int dice)
{
    if (!analysis->game->may_inherit || !points)
        return 0;
    return fmax(0, zilch_throwing(&analysis->heir, points, dice) - analysis->fresh_turn);
}

/* The points that the next seat may inherit help only one rival of several. */
static double bank_for_points(const void *context, int points, int dice)
{
    const struct analysis *analysis = context;

    return points - gift(analysis, points, dice) / (analysis->game->seats - 1);
}

static void solve(struct analysis *analysis, struct turn_plan *plan, int base, double zilch,
                  double (*bank)(const void *, int, int))
{
    plan->base = base;
    plan->zilch = zilch;
    plan->bank = bank;
    plan->context = analysis;
    zilch_solve(plan, &analysis->odds);
}

/* The worth of a fresh turn depends on the gifts that it leaves, and a gift is measured against a
 * fresh turn. So this repeats until both have nearly settled. */
static void weigh_fresh_turn(struct analysis *analysis)
{
    analysis->fresh_turn = zilch_best_turn(&analysis->odds);
    for (int pass = 0; analysis->game->may_inherit && pass < 2; pass++) {
        solve(analysis, &analysis->heir, 0, 0, bank_for_points);
        analysis->fresh_turn = zilch_throwing(&analysis->heir, 0, ZILCH_DICE);
    }
}

/* A third zilch costs the penalty. An earlier one costs what the next turn loses by its threat. */
static double cost_of_zilch(struct analysis *analysis)
{
    const struct zilch *game = analysis->game;
    double cost = ZILCH_PENALTY;

    for (int count = ZILCHES_TO_PENALTY - 1; count > game->players[game->seat].zilches; count--) {
        solve(analysis, &analysis->own, 0, -cost, bank_for_points);
        cost = fmax(0, analysis->fresh_turn - zilch_throwing(&analysis->own, 0, ZILCH_DICE));
    }
    return cost;
}

static double bank_for_goal(const void *context, int points, int dice)
{
    (void)context;
    (void)dice;
    return points >= GOAL;
}

/* The chance of adding at least `needed` in one turn, which takes one throw at least. */
static double chance_to_add(const struct analysis *analysis, int needed, int dice)
{
    if (needed > GOAL)
        return 0;
    return zilch_throwing(&analysis->reach, GOAL - (needed < POINT_STEP ? POINT_STEP : needed),
                          dice);
}

/* The chance that no rival ends above `total`, when so many turns follow this one. */
static double chance_to_hold(const struct analysis *analysis, int total, int turns, int points,
                             int dice)
{
    const struct zilch *game = analysis->game;
    double chance = 1;

    for (int place = 1; place < game->seats; place++) {
        int lead = total - game->players[(game->seat + place) % game->seats].score;
        double overtaken = lead == 0 ? 0.5 : 0; /* a shared win is half a win */

        if (lead < 0)
            return 0;
        if (place <= turns)
            overtaken = chance_to_add(analysis, lead + POINT_STEP, ZILCH_DICE);
        if (place == 1 && turns && points && game->may_inherit)
            overtaken = fmax(overtaken, chance_to_add(analysis, lead + POINT_STEP - points, dice));
        chance *= 1 - overtaken;
    }
    return chance;
}

static double spread(const struct analysis *analysis)
{
    const struct zilch *game = analysis->game;
    double to_go = game->target - fmax(own_score(game), best_rival_score(game));

    return SPREAD * sqrt(1 + fmax(0, to_go) / ENDGAME);
}

/* Before the last round there is only a guess. The rivals are half a turn ahead by moving first. */
static double chance_by_lead(const struct analysis *analysis, double total, int points, int dice)
{
    const struct zilch *game = analysis->game;
    double odds_against = 0, unit = spread(analysis);

    for (int place = 1; place < game->seats; place++) {
        double rival = game->players[(game->seat + place) % game->seats].score +
                       analysis->fresh_turn / 2 + (place == 1 ? gift(analysis, points, dice) : 0);

        odds_against += exp((rival - total) / unit);
    }
    return 1 / (1 + odds_against);
}

static double chance_to_win(const struct analysis *analysis, int total, int points, int dice)
{
    const struct zilch *game = analysis->game;

    if (game->turns_left)
        return chance_to_hold(analysis, total, game->turns_left - 1, points, dice);
    if (total < game->target)
        return chance_by_lead(analysis, total, points, dice);

    double held = chance_to_hold(analysis, total, game->seats - 1, points, dice);
    double regained = game->leader_plays_again ? chance_to_add(analysis, OVERSHOOT, ZILCH_DICE) : 0;
    return held + (1 - held) * regained;
}

/* Where the chances are equal, as when the game is lost, more points are still better. */
static double bank_for_win(const void *context, int points, int dice)
{
    const struct analysis *analysis = context;

    return chance_to_win(analysis, own_score(analysis->game) + points, points, dice) +
           1e-5 * points / (points + GOAL);
}

static bool is_endgame(const struct zilch *game, int at_stake)
{
    return game->turns_left ||
           fmax(own_score(game) + at_stake, best_rival_score(game)) >= game->target - ENDGAME;
}

static void plan_turn(struct analysis *analysis, int base, double zilch_cost, bool endgame)
{
    const struct zilch *game = analysis->game;

    if (game->may_inherit)
        solve(analysis, &analysis->heir, base, 0, bank_for_points);
    if (!endgame) {
        solve(analysis, &analysis->own, base, -zilch_cost, bank_for_points);
        return;
    }

    /* Only the penalty itself changes a score. */
    int after_zilch = own_score(game) - (zilch_cost < ZILCH_PENALTY ? 0 : ZILCH_PENALTY);
    solve(analysis, &analysis->own, base, chance_to_win(analysis, after_zilch, 0, ZILCH_DICE),
          bank_for_win);
}

static double worth_of_move(const struct analysis *analysis, move_t move, int at_stake)
{
    const struct zilch *game = analysis->game;
    die_set kept = (die_set)move_field(move, 0);
    int dice = dice_count(zilch_next_dice(game->aside | kept));

    if (move_type_of(move) == ZILCH_KEEP)
        return zilch_deciding(&analysis->own,
                              at_stake + zilch_worth(game->faces, kept, game->sets_of_ones), dice);
    if (move_type_of(move) == ZILCH_BANK)
        return analysis->own.bank(analysis, at_stake, dice);
    if (move_type_of(move) == ZILCH_ROLL && game->phase == ZILCH_STARTING)
        dice = ZILCH_DICE;
    return zilch_throwing(&analysis->own, at_stake, dice);
}

/* The points that can be won or lost in this turn: those on the table, and a mean turn's more. */
static double points_in_play(const struct analysis *analysis, const move_t *moves, size_t count)
{
    const struct zilch *game = analysis->game;
    int most = 0;

    for (size_t i = 0; i < count; i++) {
        if (move_type_of(moves[i]) != ZILCH_KEEP)
            continue;

        int kept = zilch_worth(game->faces, (die_set)move_field(moves[i], 0), game->sets_of_ones);

        most = kept > most ? kept : most;
    }
    return game->points + most + analysis->fresh_turn;
}

/* Turns chances of winning into leads in points, in the same order. The lead that would give a
 * chance grows without limit as a win or a loss becomes sure, and soon means nothing. So the best
 * move's lead stays within the points in play of the present one. Another move lies below it by the
 * points that would make the same difference in an even game, and by less than those in play. */
static void chances_to_leads(const struct analysis *analysis, const double *chances, size_t count,
                             double in_play, float *leads)
{
    double now = own_score(analysis->game) - best_rival_score(analysis->game), best = 0;

    for (size_t i = 0; i < count; i++)
        best = fmax(best, chances[i]);

    double odds = (0.001 + 0.998 * best) / (0.999 - 0.998 * best);
    float top = (float)fmax(now - in_play, fmin(now + in_play, spread(analysis) * log(odds)));

    for (size_t i = 0; i < count; i++) {
        double lost = in_play * tanh(4 * spread(analysis) * (best - chances[i]) / in_play);

        /* A small difference must outlast the rounding, as it decides in a game that is won. */
        leads[i] = lost > 0 ? fminf(top - (float)lost, nextafterf(top, -INFINITY)) : top;
    }
}

void zilch_advise(const void *state, const move_t *moves, size_t count, float *worths)
{
    const struct zilch *game = state;
    struct analysis analysis = {.game = game};
    bool endgame = is_endgame(game, game->points);

    zilch_count_odds(&analysis.odds, game->sets_of_ones);
    weigh_fresh_turn(&analysis);
    if (endgame)
        solve(&analysis, &analysis.reach, 0, 0, bank_for_goal);

    double zilch_cost = cost_of_zilch(&analysis), outcomes[MOST_MOVES];

    count = count < MOST_MOVES ? count : MOST_MOVES;
    for (size_t i = 0; i < count; i++) {
        bool afresh = game->phase == ZILCH_STARTING && move_type_of(moves[i]) == ZILCH_ROLL;
        int at_stake = afresh ? 0 : game->points;

        if (i == 0 || at_stake != analysis.own.base)
            plan_turn(&analysis, at_stake, zilch_cost, endgame);

        outcomes[i] = worth_of_move(&analysis, moves[i], at_stake);
        worths[i] = (float)(own_score(game) - best_rival_score(game) + outcomes[i]);
    }
    if (endgame)
        chances_to_leads(&analysis, outcomes, count, points_in_play(&analysis, moves, count),
                         worths);
}
