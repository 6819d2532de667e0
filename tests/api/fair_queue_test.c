#include "api/base/fair_queue.h"

#include <string.h>

#include "tests/support/suite.h"

enum { MOST_ITEMS = 16 };

/* Each pair of characters is an item's group and user. Gives the pairs in the order of leaving. */
static const char *order_of(const char *pairs)
{
    static char order[2 * MOST_ITEMS + 1];
    struct fair_node queue = {0}, items[MOST_ITEMS];
    size_t length = 0;

    for (size_t i = 0; pairs[2 * i]; i++)
        ck_assert(
            fair_queue_push(&queue, (uint64_t)pairs[2 * i], (uint64_t)pairs[2 * i + 1], &items[i]));
    for (struct fair_node *item; (item = fair_queue_pop(&queue)); length += 2)
        memcpy(order + length, pairs + 2 * (item - items), 2);
    order[length] = '\0';
    return order;
}

START_TEST(groups_take_turns)
{
    ck_assert_str_eq(order_of("a1a1a1b1c1b1"), "a1b1c1a1b1a1");
}
END_TEST

START_TEST(users_share_the_turns_of_their_group)
{
    ck_assert_str_eq(order_of("a1a1a1a2a3b1b1"), "a1b1a2b1a3a1a1");
}
END_TEST

START_TEST(one_users_items_keep_their_order)
{
    struct fair_node queue = {0}, items[3];

    for (int i = 0; i < 3; i++)
        ck_assert(fair_queue_push(&queue, 1, 1, &items[i]));
    for (int i = 0; i < 3; i++)
        ck_assert_ptr_eq(fair_queue_pop(&queue), &items[i]);
    ck_assert_ptr_null(fair_queue_pop(&queue));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("fair_queue", groups_take_turns, users_share_the_turns_of_their_group,
                    one_users_items_keep_their_order);
}
