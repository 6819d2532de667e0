#include "api/base/time.h"
#include "api/waking/peers.h"
#include "tests/support/suite.h"

#define START (100 * SECOND)

/* Beats once a second, with no other beat in between, and returns the time of the last. */
static int64_t beat_alone(struct peers *peers, int64_t last, int count)
{
    for (; count > 0; count--, last += SECOND)
        peers_note_beat(peers, (struct beat){last, last + SECOND}, last + SECOND);
    return last;
}

START_TEST(a_server_is_alone_after_three_seconds_of_its_own_beats)
{
    struct peers peers = {0};

    ck_assert(peers_may_exist(&peers, START));

    int64_t now = beat_alone(&peers, START, 3);

    ck_assert(peers_may_exist(&peers, now));
    now = beat_alone(&peers, now, 1);
    ck_assert(!peers_may_exist(&peers, now));
    ck_assert(!peers_may_exist(&peers, now + SECOND));
}
END_TEST

START_TEST(another_servers_beat_counts_at_once_and_for_a_while)
{
    struct peers peers = {0};
    int64_t now = beat_alone(&peers, START, 10) + SECOND;

    peers_note_beat(&peers, (struct beat){now - 1, now}, now);
    ck_assert(peers_may_exist(&peers, now));
    ck_assert(peers_may_exist(&peers, beat_alone(&peers, now, 2)));
}
END_TEST

START_TEST(so_does_a_server_that_says_it_has_started)
{
    struct peers peers = {0};
    int64_t now = beat_alone(&peers, START, 10);

    peers_note_arrival(&peers, now + 1);
    ck_assert(peers_may_exist(&peers, now + 1));
    ck_assert(peers_may_exist(&peers, beat_alone(&peers, now, 2)));
}
END_TEST

START_TEST(beats_that_fail_or_change_nothing_leave_it_in_doubt)
{
    struct peers peers = {0};
    int64_t last = beat_alone(&peers, START, 10);

    ck_assert(peers_may_exist(&peers, last + 2 * SECOND));
    peers_note_beat(&peers, (struct beat){last, last}, last + SECOND);
    ck_assert(peers_may_exist(&peers, last + SECOND));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("peers", a_server_is_alone_after_three_seconds_of_its_own_beats,
                    another_servers_beat_counts_at_once_and_for_a_while,
                    so_does_a_server_that_says_it_has_started,
                    beats_that_fail_or_change_nothing_leave_it_in_doubt);
}
