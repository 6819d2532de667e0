#include "api/base/time.h"
#include "api/http/limiter.h"
#include "tests/support/suite.h"

static const struct rate rate = {"knocks", 60, 3600};
static struct limiter *limiter;
static struct problem problem;

static int allowed_in_a_row(const char *key, int64_t now)
{
    int count = 0;

    while (count < 1000 && limiter_allows(limiter, &rate, key, 3, now, &problem))
        count++;
    return count;
}

START_TEST(an_allowance_is_exact_and_refills_evenly)
{
    limiter = limiter_open();
    ck_assert_int_eq(allowed_in_a_row("ada", HOUR), 60);
    ck_assert_int_eq(problem.code, PROBLEM_RATE_LIMITED);
    ck_assert_int_eq(problem.retry_after, 60);
    ck_assert_int_eq(allowed_in_a_row("bob", HOUR), 60);

    ck_assert_int_eq(allowed_in_a_row("ada", HOUR + MINUTE - 1), 0);
    ck_assert_int_eq(problem.retry_after, 1);
    ck_assert_int_eq(allowed_in_a_row("ada", HOUR + MINUTE), 1);
    ck_assert_int_eq(allowed_in_a_row("ada", DAY), 60);
    limiter_close(limiter);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("limiter", an_allowance_is_exact_and_refills_evenly);
}
