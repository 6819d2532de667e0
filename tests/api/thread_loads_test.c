#include "api/server/thread_loads.h"
#include "tests/support/suite.h"

START_TEST(connections_get_a_thread_each_and_then_fill_the_first)
{
    struct thread_loads loads = {.count = 3};

    ck_assert_int_eq(thread_loads_add(&loads), 1);
    ck_assert_int_eq(thread_loads_add(&loads), 2);
    ck_assert_int_eq(thread_loads_add(&loads), 0);
    ck_assert_int_eq(thread_loads_add(&loads), 0);
    thread_loads_remove(&loads, 2);
    ck_assert_int_eq(thread_loads_add(&loads), 2);
}
END_TEST

START_TEST(a_reserved_thread_gets_no_connection_until_it_is_released)
{
    struct thread_loads loads = {.count = 2};
    int own = thread_loads_add(&loads);

    ck_assert(thread_loads_reserve(&loads, own));
    for (int i = 0; i < 100; i++)
        ck_assert_int_eq(thread_loads_add(&loads), 0);
    thread_loads_release(&loads, own);
    ck_assert_int_eq(thread_loads_add(&loads), own);
    ck_assert(!thread_loads_reserve(&loads, own));
}
END_TEST

START_TEST(the_first_thread_is_never_reserved)
{
    struct thread_loads loads = {.count = 1};

    ck_assert(!thread_loads_reserve(&loads, thread_loads_add(&loads)));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("thread loads", connections_get_a_thread_each_and_then_fill_the_first,
                    a_reserved_thread_gets_no_connection_until_it_is_released,
                    the_first_thread_is_never_reserved);
}
