/* The worth of every throw, against a second scorer that tries every way to read it. */
#include "rules/zilch/scoring.h"
#include "tests/support/suite.h"

static void nth_throw(int number, uint8_t *faces)
{
    for (int die = 0; die < 6; die++, number /= 6)
        faces[die] = (uint8_t)(1 + number % 6);
}

static int sorted_faces(const uint8_t *faces, die_set dice, int *sorted)
{
    int count = 0;

    for (int face = 1; face <= 6; face++)
        for (int die = 0; die < 6; die++)
            if (die_in(dice, die) && faces[die] == face)
                sorted[count++] = face;
    return count;
}

/* The best line of the rules' table that these dice make as a whole, or 0. */
static int one_line(const uint8_t *faces, die_set dice, bool sets_of_ones)
{
    int s[6] = {0}, count = sorted_faces(faces, dice, s), best = 0;

    if (count == 1)
        return (s[0] == 1) * 100 + (s[0] == 5) * 50;
    if (count >= 3 && s[0] == s[count - 1] && (s[0] > 1 || sets_of_ones))
        best = (int[]){100, 200, 300, 400}[count - 3] * (s[0] == 1 ? 10 : s[0]);
    if (count < 6)
        return best;
    if (s[0] < s[1] && s[1] < s[2] && s[2] < s[3] && s[3] < s[4] && s[4] < s[5])
        return 1000;
    if (s[0] == s[1] && s[2] == s[3] && s[4] == s[5] && best < 1000)
        best = 1000;
    if (faces[0] == faces[1] && faces[2] == faces[3] && faces[4] == faces[5] && best < 2000)
        best = 2000;
    return best;
}

/* For each set of dice, the best split into lines, or 0 if there is none. */
static void read_naively(const uint8_t *faces, bool sets_of_ones, int *best)
{
    for (die_set dice = 1; dice < 64; dice++) {
        best[dice] = one_line(faces, dice, sets_of_ones);
        for (die_set part = (dice - 1) & dice; part; part = (part - 1) & dice)
            if (best[part] && best[dice ^ part] && best[part] + best[dice ^ part] > best[dice])
                best[dice] = best[part] + best[dice ^ part];
    }
}

static void compare_all_throws(bool sets_of_ones)
{
    for (int number = 0; number < 46656; number++) {
        uint8_t faces[6];
        int best[64];
        bool scores = false;

        nth_throw(number, faces);
        read_naively(faces, sets_of_ones, best);
        for (die_set kept = 1; kept < 64; kept++) {
            if (zilch_worth(faces, kept, sets_of_ones) != best[kept])
                ck_abort_msg("throw %d, dice %#x: expected %d", number, kept, best[kept]);
            scores = scores || best[kept];
        }
        if (scores != zilch_anything_scores(faces, ALL_DICE))
            ck_abort_msg("throw %d: the scorers differ on whether it is a zilch", number);
    }
}

START_TEST(every_choice_from_every_throw_has_its_best_reading)
{
    compare_all_throws(true);
    compare_all_throws(false);
}
END_TEST

START_TEST(some_throws_worked_out_from_the_rules)
{
    static const struct {
        uint8_t faces[6];
        int points;
    } throws[] = {{{1, 1, 1, 1, 1, 1}, 4000}, {{2, 2, 2, 2, 2, 2}, 2000},
                  {{6, 6, 6, 6, 6, 6}, 2400}, {{3, 4, 3, 3, 4, 3}, 1000},
                  {{3, 3, 4, 4, 3, 3}, 2000}, {{1, 5, 1, 1, 5, 1}, 2100},
                  {{2, 2, 2, 3, 3, 3}, 500},  {{4, 4, 4, 4, 4, 5}, 1250}};

    for (size_t i = 0; i < sizeof throws / sizeof *throws; i++)
        ck_assert_int_eq(zilch_worth(throws[i].faces, ALL_DICE, true), throws[i].points);
}
END_TEST

START_TEST(the_zilches_among_all_throws_are_counted)
{
    static const int expected[] = {4, 16, 60, 204, 600, 1080};

    for (int dice = 1, throws = 6; dice <= 6; dice++, throws *= 6) {
        int zilches = 0;

        for (int number = 0; number < throws; number++) {
            uint8_t faces[6];

            nth_throw(number, faces);
            zilches += !zilch_anything_scores(faces, (1U << dice) - 1);
        }
        ck_assert_int_eq(zilches, expected[dice - 1]);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("zilch scoring", every_choice_from_every_throw_has_its_best_reading,
                    some_throws_worked_out_from_the_rules,
                    the_zilches_among_all_throws_are_counted);
}
