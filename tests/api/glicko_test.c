#include "api/contests/glicko.h"
#include "tests/support/suite.h"

/* The paper rounds each step, and so comes to 1464.06. Without rounding it is 1464.051. */
START_TEST(the_worked_example_of_glickmans_paper)
{
    const struct glicko_result results[] = {
        {{1400, 30, 0}, 1, 1}, {{1550, 100, 0}, 0, 1}, {{1700, 300, 0}, 0, 1}};
    struct glicko after = glicko_update((struct glicko){1500, 200, 0.06}, results, 3);

    ck_assert_double_eq_tol(after.rating, 1464.06, 0.01);
    ck_assert_double_eq_tol(after.deviation, 151.52, 0.005);
    ck_assert_double_eq_tol(after.volatility, 0.05999, 0.00001);
}
END_TEST

START_TEST(two_rivals_of_half_the_weight_count_as_one)
{
    const struct glicko_result half = {GLICKO_NEWCOMER, 1, 0.5};
    struct glicko after = glicko_update(GLICKO_NEWCOMER, (struct glicko_result[]){half, half}, 2);

    ck_assert_double_eq_tol(after.rating, 1662.3, 0.05);
    ck_assert_double_eq_tol(after.deviation, 290.3, 0.05);
}
END_TEST

START_TEST(a_great_upset_raises_the_volatility)
{
    const struct glicko_result upset = {{2700, 50, 0}, 1, 1};
    struct glicko after = glicko_update((struct glicko){700, 60, 0.06}, &upset, 1);

    ck_assert(after.rating > 700 && after.rating < 750);
    ck_assert(after.volatility > 0.06 && after.volatility < 0.061);
}
END_TEST

START_TEST(idleness_raises_the_deviation_up_to_a_newcomers)
{
    const struct glicko settled = {1800, 60, 0.06};

    ck_assert_double_eq_tol(glicko_idle(settled, 1).deviation, 60.899, 0.001);
    ck_assert_double_eq_tol(glicko_idle(settled, glicko_periods_until(settled, 110)).deviation, 110,
                            0.001);
    ck_assert_double_eq(glicko_idle(settled, 10000).deviation, 350);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("glicko", the_worked_example_of_glickmans_paper,
                    two_rivals_of_half_the_weight_count_as_one, a_great_upset_raises_the_volatility,
                    idleness_raises_the_deviation_up_to_a_newcomers);
}
