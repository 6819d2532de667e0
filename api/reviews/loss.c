/* A few other turns are played out in the same futures, and the best of them is then compared with
 * the played turn in fresh ones. Choosing and measuring on the same futures would flatter the
 * winner, and so blame the player for noise. */
#include "api/reviews/loss.h"

#include <math.h>
#include <sys/param.h>

#include "rules/bots/greedy.h"

enum {
    FIRST_MOVES = 5,  /* the likeliest, each with the best rest of its turn */
    VARIED_MOVES = 2, /* so many of them, and the played one, also with the second best rest */
    MAX_RIVALS = FIRST_MOVES + VARIED_MOVES + 2,
    FIRST_ROUND = 12, /* futures for every rival */
    FINALISTS = 3,
    SECOND_ROUND = 24, /* further futures for the finalists */
    MEASURING_ROUND = 64,
    LEAST_TO_MEASURE = 8,
    HORIZON_POSITIONS = 256, /* what a future may cost in a game without a forecast */
    MAX_ADVISED = 256,
};

struct comparison {
    struct analyst *analyst;
    const void *state;
    int seat, horizon;
    const struct line *played;
    struct rival {
        struct line line;
        double sum;
    } rivals[MAX_RIVALS];
    int count;
};

static size_t rank_moves(struct analyst *analyst, const void *state, size_t wanted)
{
    size_t count = greedy_weigh(&analyst->searcher, state);

    put_best_first(analyst->searcher.ranking, count, wanted);
    return MIN(count, wanted);
}

/* Adds the turn that begins with this move, and goes on with the choice of this rank. */
static void add_rival(struct comparison *comparison, move_t move, size_t rank)
{
    struct analyst *analyst = comparison->analyst;
    void *world = analyst_copy(analyst, comparison->state);
    struct line line = {0};

    for (; line_extend(analyst->ruleset, world, &line, move); rank = 0)
        move = analyst->searcher.ranking[rank_moves(analyst, world, rank + 1) - 1].move;
    for (int i = 0; i < comparison->count; i++)
        if (line_equals(&line, &comparison->rivals[i].line))
            return;
    if (!line_equals(&line, comparison->played))
        comparison->rivals[comparison->count++] = (struct rival){.line = line};
}

static void find_rivals(struct comparison *comparison)
{
    size_t count = rank_moves(comparison->analyst, comparison->state, FIRST_MOVES);
    move_t moves[FIRST_MOVES];

    for (size_t i = 0; i < count; i++)
        moves[i] = comparison->analyst->searcher.ranking[i].move;
    for (size_t i = 0; i < count; i++) {
        add_rival(comparison, moves[i], 0);
        if (i < VARIED_MOVES)
            add_rival(comparison, moves[i], 1);
    }
    add_rival(comparison, comparison->played->moves[0], 0);
    add_rival(comparison, comparison->played->moves[0], 1);
}

/* Puts into the world one of the positions that the seat could not tell from the true one, and
 * plays the line there. */
static void imagine(const struct comparison *comparison, const struct line *line, struct dice *dice)
{
    const struct ruleset *ruleset = comparison->analyst->ruleset;
    void *world = analyst_copy(comparison->analyst, comparison->state);

    if (ruleset_has_secrets(ruleset, world))
        ruleset->redeal(world, seat_only(comparison->seat), dice);
    for (int i = 0; i < line->count && ruleset->to_act(world) == comparison->seat; i++) {
        move_t move = line->moves[i];

        if (ruleset->check(world, &move, NULL))
            ruleset->play(world, move, NULL);
    }
}

static bool is_over(const struct analyst *analyst)
{
    return analyst->ruleset->to_act(analyst->world) == NOBODY || analyst_is_spent(analyst);
}

/* The seat's lead after this line, in one of a round's futures. A future has the same hidden things
 * and the same luck whatever the line. */
static double play_out(const struct comparison *comparison, const struct line *line, uint64_t round,
                       int future, int futures)
{
    struct analyst *analyst = comparison->analyst;
    struct sample_dice sample;
    struct dice *dice = sample_dice_open(&sample, round, future, futures);

    analyst->searcher.dice = dice_seeded(round + (uint64_t)future);
    imagine(comparison, line, dice);
    for (int turns = 0; turns < comparison->horizon && !is_over(analyst);)
        turns += analyst_step(analyst, dice);
    return analyst_lead(analyst, comparison->seat);
}

/* As for the strong bot, a forecast knows more than further greedy turns would show. */
static int find_horizon(const struct comparison *comparison, struct dice dice)
{
    struct analyst *analyst = comparison->analyst;
    int64_t stop = analyst->searcher.positions + HORIZON_POSITIONS;
    int turns = 0;

    imagine(comparison, comparison->played, &dice);
    while (!analyst->ruleset->forecast && analyst->searcher.positions < stop && !is_over(analyst))
        turns += analyst_step(analyst, &dice);
    return MAX(turns, 1);
}

/* Plays a round of futures, and keeps the best rivals, the very best first. */
static void run_round(struct comparison *comparison, uint64_t round, int futures, int kept)
{
    struct rival *rivals = comparison->rivals;
    double leads[MAX_RIVALS];

    for (int future = 0; future < futures && comparison->count > kept; future++) {
        for (int i = 0; i < comparison->count; i++)
            leads[i] = play_out(comparison, &rivals[i].line, round, future, futures);
        if (analyst_is_spent(comparison->analyst))
            break;
        for (int i = 0; i < comparison->count; i++)
            rivals[i].sum += leads[i];
    }
    for (int i = 1; i < comparison->count; i++) {
        struct rival rival = rivals[i];
        int place = i;

        for (; place > 0 && rival.sum > rivals[place - 1].sum; place--)
            rivals[place] = rivals[place - 1];
        rivals[place] = rival;
    }
    comparison->count = MIN(comparison->count, kept);
}

static struct loss measure(const struct comparison *comparison, uint64_t round)
{
    const struct line *best = &comparison->rivals[0].line;
    double sum = 0, squares = 0;
    int done = 0;

    for (; done < MEASURING_ROUND; done++) {
        /* An odd stride visits every future, and spreads the first few over the bag too. */
        int future = done * 25 % MEASURING_ROUND;
        double gain = play_out(comparison, best, round, future, MEASURING_ROUND) -
                      play_out(comparison, comparison->played, round, future, MEASURING_ROUND);

        if (analyst_is_spent(comparison->analyst))
            break;
        sum += gain;
        squares += gain * gain;
    }
    if (done < LEAST_TO_MEASURE)
        return (struct loss){*comparison->played, .error = INFINITY};

    double mean = sum / done, error = sqrt(fmax(0, squares / done - mean * mean) / (done - 1));

    return (struct loss){mean > 0 ? *best : *comparison->played, fmax(0, mean), error};
}

/* Gives the rules' best move in the world, and adds to `lost` by how much `played` is worse. */
static move_t ask_rules(struct analyst *analyst, move_t played, double *lost)
{
    move_t moves[MAX_ADVISED + 1];
    float worths[MAX_ADVISED + 1];
    size_t count = analyst->ruleset->moves(analyst->world, moves, MAX_ADVISED), best = 0;

    count = MIN(count, MAX_ADVISED);
    moves[count] = lost ? played : moves[0];
    analyst->ruleset->advise(analyst->world, moves, count + 1, worths);
    for (size_t i = 1; i < count; i++)
        if (worths[i] > worths[best])
            best = i;
    if (lost)
        *lost += fmax(0, worths[best] - worths[count]);
    return moves[best];
}

/* For a game that works out the worth of its moves itself, and so needs no futures. */
static struct loss loss_by_rules(struct analyst *analyst, const void *state,
                                 const struct line *played)
{
    struct loss loss = {0};
    void *world = analyst_copy(analyst, state);

    for (int i = 0; i < played->count; i++) {
        ask_rules(analyst, played->moves[i], &loss.points);
        analyst->ruleset->play(world, played->moves[i], NULL);
    }
    if (loss.points == 0)
        return (struct loss){.best = *played};
    analyst_copy(analyst, state);
    while (line_extend(analyst->ruleset, world, &loss.best, ask_rules(analyst, 0, NULL)))
        continue;
    return loss;
}

static struct loss loss_by_futures(struct analyst *analyst, const void *state,
                                   const struct line *played, uint64_t seed, int64_t microseconds)
{
    struct comparison comparison = {analyst, state, analyst->ruleset->to_act(state),
                                    .played = played};
    struct dice seeds = dice_seeded(seed);

    analyst->searcher.dice = dice_seeded(dice_word(&seeds));
    analyst_allow(analyst, microseconds / 2);
    find_rivals(&comparison);
    if (comparison.count == 0)
        return (struct loss){*played, .error = analyst_is_spent(analyst) ? INFINITY : 0};
    comparison.horizon = find_horizon(&comparison, dice_seeded(dice_word(&seeds)));
    run_round(&comparison, dice_word(&seeds), FIRST_ROUND, FINALISTS);
    run_round(&comparison, dice_word(&seeds), SECOND_ROUND, 1);
    analyst_allow(analyst, microseconds / 2);
    return measure(&comparison, dice_word(&seeds));
}

struct loss loss_of_turn(struct analyst *analyst, const void *state, const struct line *played,
                         uint64_t seed, int64_t microseconds)
{
    if (analyst->ruleset->advise)
        return loss_by_rules(analyst, state, played);
    analyst_start_appraising(analyst, state);

    struct loss loss = loss_by_futures(analyst, state, played, seed, microseconds);

    analyst_stop_appraising(analyst);
    return loss;
}
