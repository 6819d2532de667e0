/* Seeded tournaments with random results, withdrawals, late joiners and annulled games. */
#include <stdlib.h>

#include "api/contests/pairing/formats.h"
#include "api/contests/pairing/matching.h"
#include "api/contests/pairing/progress.h"
#include "api/contests/pairing/standings.h"
#include "tests/support/suite.h"

enum { MOST = 20, SEEDS = 600 };

static unsigned seed;

static int below(int bound)
{
    return rand_r(&seed) % bound;
}

/* The fewest pairs without an edge with which a set of vertices can be paired, by trying all. */
static int fewest_repeats(bool excluded[MOST][MOST], unsigned left)
{
    int first = 0, fewest = MOST;

    if (!left)
        return 0;
    while (!(left & 1U << first))
        first++;
    for (int other = first + 1; other < MOST && fewest > 0; other++) {
        if (!(left & 1U << other))
            continue;

        int repeats =
            excluded[first][other] + fewest_repeats(excluded, left & ~(1U << first | 1U << other));

        fewest = repeats < fewest ? repeats : fewest;
    }
    return fewest;
}

START_TEST(a_matching_is_the_first_of_those_with_the_fewest_repeats)
{
    for (unsigned trial = 0; trial < SEEDS; trial++) {
        struct arena arena = {0};
        bool excluded[MOST][MOST] = {0};
        int mates[MOST], size = (seed = trial, 2 + 2 * below(5)), density = 3 + below(6);
        struct graph graph = graph_new(&arena, size);
        unsigned left = (1U << size) - 1;

        for (int one = 0; one < size; one++)
            for (int other = 0; other < one; other++)
                if ((excluded[one][other] = excluded[other][one] = below(10) < density))
                    graph_exclude(&graph, one, other);

        int repeats = match_in_order(&arena, &graph, NULL, mates);

        ck_assert_msg(repeats == fewest_repeats(excluded, left), "trial %u", trial);
        for (int one = 0; one < size && repeats == 0; one++) {
            ck_assert_msg(mates[mates[one]] == one && !excluded[one][mates[one]], "trial %u",
                          trial);
            for (int better = one + 1; better < mates[one]; better++)
                if (left & 1U << better && !excluded[one][better])
                    ck_assert_int_gt(fewest_repeats(excluded, left & ~(1U << one | 1U << better)),
                                     0);
            left &= ~(1U << one | 1U << mates[one]);
        }
        arena_free(&arena);
    }
}
END_TEST

static struct schedule new_schedule(struct arena *arena, struct tournament_rules rules, int count)
{
    return (struct schedule){arena, rules, .entrant_count = count,
                             .entrants = arena_array(arena, MOST, sizeof(struct entrant))};
}

/* Ends the open game of a pairing. A positive margin is a win for its first player. */
static void finish(struct pairing *pairing, int margin)
{
    struct pairing_game *game = &pairing->games[pairing->game_count - 1];

    ck_assert_int_eq(game->outcome, OUTCOME_OPEN);
    game->margin = margin;
    game->outcome = margin > 0 ? OUTCOME_FIRST : margin < 0 ? OUTCOME_SECOND : OUTCOME_DRAW;
}

static struct pairing *running_pairing(const struct schedule *schedule)
{
    int start = below(schedule->pairing_count);

    for (int i = 0; i < schedule->pairing_count; i++) {
        struct pairing *pairing = &schedule->pairings[(start + i) % schedule->pairing_count];

        if (pairing_result(schedule, pairing).running)
            return pairing;
    }
    ck_abort_msg("A tournament has stalled.");
    return NULL;
}

/* What had happened before a round. The last row and column stand for the bye. */
struct past {
    bool met[MOST][MOST];
    int starts[MOST];
};

static struct past past_of(const struct schedule *schedule, int round)
{
    struct past past = {0};

    for (const struct pairing *pairing = schedule->pairings; pairing->round < round; pairing++) {
        int first = pairing->sides[0], second = (pairing->sides[1] + MOST) % MOST;

        past.met[first][second] = past.met[second][first] = true;
        past.starts[first] += pairing->sides[1] != BYE;
    }
    return past;
}

static void check_swiss_round(const struct schedule *schedule, int round)
{
    struct past past = past_of(schedule, round);
    unsigned paired = 0;
    int repeats = 0;

    for (int i = 0; i < schedule->pairing_count; i++) {
        const struct pairing *pairing = &schedule->pairings[i];
        int first = pairing->sides[0], second = (pairing->sides[1] + MOST) % MOST;

        if (pairing->round != round)
            continue;
        ck_assert(!(paired & (1U << first | 1U << second)));
        paired |= 1U << first | 1U << second;
        repeats += past.met[first][second];
        if (pairing->sides[1] == BYE)
            ck_assert(!past.met[first][second]);
        else
            ck_assert_int_le(past.starts[first], past.starts[second]);
    }
    for (int entrant = 0; entrant < schedule->entrant_count; entrant++)
        ck_assert(schedule->entrants[entrant].withdrawn == !(paired & 1U << entrant));
    if (repeats)
        ck_assert_int_eq(repeats, fewest_repeats(past.met, paired));
}

static void check_round_robin(const struct schedule *schedule)
{
    int count = schedule->entrant_count, meetings[MOST][MOST] = {0}, starts[MOST] = {0};
    int byes[MOST] = {0};

    for (int i = 0; i < schedule->pairing_count; i++) {
        const struct pairing *pairing = &schedule->pairings[i];

        if (pairing->round > schedule->rules.rounds)
            continue;
        if (pairing->sides[1] == BYE) {
            byes[pairing->sides[0]]++;
        } else {
            meetings[pairing->sides[0]][pairing->sides[1]]++;
            starts[pairing->sides[0]]++;
        }
    }
    for (int one = 0; one < count; one++) {
        ck_assert_int_eq(byes[one], count % 2);
        ck_assert_int_le(abs(2 * starts[one] - (count - 1)), 1);
        for (int other = 0; other < one; other++)
            ck_assert_int_eq(meetings[one][other] + meetings[other][one], 1);
    }
}

static void check_end(const struct schedule *schedule)
{
    const struct standing *table = standings(schedule);
    const struct pairing *last = &schedule->pairings[schedule->pairing_count - 1];
    int64_t margins = 0;

    for (int i = 0; i < schedule->pairing_count; i++) {
        struct pairing_result result = pairing_result(schedule, &schedule->pairings[i]);

        ck_assert(result.decided && result.played <= schedule->rules.best_of);
    }
    for (int i = 0; i < schedule->entrant_count; i++)
        margins += table[i].margin;
    ck_assert_int_eq(margins, 0);
    ck_assert(schedule->closed_rounds == 0);
    if (is_knockout_round(&schedule->rules, last->round)) {
        ck_assert_int_eq(last->table, 0);
        ck_assert_int_eq(table[0].entrant, last->sides[pairing_result(schedule, last).winner]);
        ck_assert_int_eq(table[1].rank, 2);
    }
    if (schedule->rules.format == FORMAT_ROUND_ROBIN)
        check_round_robin(schedule);
}

static void let_something_happen(struct schedule *schedule)
{
    struct pairing *pairing = running_pairing(schedule);
    int event = below(40);

    if (event == 0)
        schedule->entrants[below(schedule->entrant_count)].withdrawn = true;
    else if (event == 1 && schedule->rules.format == FORMAT_SWISS && schedule->entrant_count < 12)
        schedule->entrant_count++;
    else if (event < 4)
        pairing->games[pairing->game_count - 1].outcome =
            below(2) ? OUTCOME_VOID : OUTCOME_REPLACED;
    else
        finish(pairing, below(9) - 4);
}

START_TEST(random_tournaments_end_and_keep_every_promise)
{
    for (unsigned trial = 0; trial < SEEDS; trial++) {
        struct arena arena = {0};
        struct tournament_rules rules = {.format = (seed = trial) % 3};
        static const struct blocked_pair blocks[] = {{{0, 1}}};

        rules.rounds = below(9);
        rules.best_of = 1 + 2 * below(3);
        rules.playoff = rules.format == FORMAT_KNOCKOUT ? 0 : 4 * below(3);
        rules.all_at_once = rules.format == FORMAT_ROUND_ROBIN && below(2);
        rules.duplicate = below(2);

        struct schedule schedule = new_schedule(&arena, rules, 2 + below(10));

        schedule.blocks = blocks;
        schedule.block_count = below(2);
        for (int checked = 0; schedule_advance(&schedule), !schedule.finished;) {
            int pairings = schedule.pairing_count;

            while (++checked <= schedule.round)
                if (rules.format == FORMAT_SWISS && checked <= schedule.rules.rounds)
                    check_swiss_round(&schedule, checked);
            checked = schedule.round;
            schedule_advance(&schedule);
            ck_assert_int_eq(schedule.pairing_count, pairings);
            let_something_happen(&schedule);
        }
        check_end(&schedule);
        arena_free(&arena);
    }
}
END_TEST

/* Ends the games at the round's first two tables, or at its only one. */
static void play_round(struct schedule *schedule, int first_margin, int second_margin)
{
    for (int i = 0; i < schedule->pairing_count; i++) {
        struct pairing *pairing = &schedule->pairings[i];

        if (pairing->round == schedule->round && pairing->game_count)
            finish(pairing, pairing->table == 0 ? first_margin : second_margin);
    }
    schedule_advance(schedule);
}

static void assert_pairing(const struct schedule *schedule, int index, int first, int second)
{
    ck_assert_int_eq(schedule->pairings[index].sides[0], first);
    ck_assert_int_eq(schedule->pairings[index].sides[1], second);
}

START_TEST(a_worked_championship)
{
    struct arena arena = {0};
    struct schedule schedule = new_schedule(
        &arena, (struct tournament_rules){FORMAT_SWISS, .rounds = 2, .best_of = 1, .playoff = 4},
        5);

    schedule_advance(&schedule);
    assert_pairing(&schedule, 0, 0, 1);
    assert_pairing(&schedule, 2, 4, BYE);

    /* 0 wins by 10 and 3 by 20, so the order is 3, 0, 4, 1, 2, and 2 has the bye. */
    play_round(&schedule, 10, -20);
    assert_pairing(&schedule, 3, 3, 0);
    assert_pairing(&schedule, 4, 4, 1);
    assert_pairing(&schedule, 5, 2, BYE);

    /* 0 has two wins. Of those with one, 3 and 1 have met 0, and 3 has the better margin. */
    play_round(&schedule, -1, -5);

    const struct standing *table = standings_before_knockout(&schedule);
    static const int expected[][4] = {
        {0, 4, 2, 11}, {3, 2, 4, 19}, {1, 2, 4, -5}, {4, 2, 2, -5}, {2, 2, 2, -20}};

    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(table[i].entrant, expected[i][0]);
        ck_assert_int_eq(table[i].half_points, expected[i][1]);
        ck_assert_int_eq(table[i].half_buchholz, expected[i][2]);
        ck_assert_int_eq(table[i].margin, expected[i][3]);
    }

    /* The fourth beats the first, and the second goes through on a tie and starts the final. */
    assert_pairing(&schedule, 6, 0, 4);
    assert_pairing(&schedule, 7, 3, 1);
    play_round(&schedule, -1, 0);
    assert_pairing(&schedule, 8, 3, 4);
    play_round(&schedule, -3, 0);
    ck_assert(schedule.finished);
    table = standings(&schedule);
    for (int i = 0; i < 5; i++)
        ck_assert_int_eq(table[i].entrant, ((int[]){4, 3, 0, 1, 2})[i]);
    arena_free(&arena);
}
END_TEST

START_TEST(a_best_of_three_ends_when_it_is_won_and_a_replay_keeps_its_starter)
{
    struct arena arena = {0};
    struct schedule schedule = new_schedule(
        &arena, (struct tournament_rules){FORMAT_KNOCKOUT, .best_of = 3, .duplicate = true}, 2);

    schedule_advance(&schedule);
    play_round(&schedule, 5, 0);

    struct pairing *final = schedule.pairings;

    ck_assert(final->games[1].number == 1 && final->games[1].shares_luck);
    final->games[1].outcome = OUTCOME_REPLACED;
    schedule_advance(&schedule);
    ck_assert(final->games[2].number == 1 && !final->games[2].shares_luck);
    play_round(&schedule, 5, 0);
    ck_assert(schedule.finished && final->game_count == 3);
    arena_free(&arena);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("tournaments", a_matching_is_the_first_of_those_with_the_fewest_repeats,
                    random_tournaments_end_and_keep_every_promise, a_worked_championship,
                    a_best_of_three_ends_when_it_is_won_and_a_replay_keeps_its_starter);
}
