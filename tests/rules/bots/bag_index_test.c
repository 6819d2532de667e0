/* The index's counts of tiles, against laying every tile of the bag in every way. */
#include <stdlib.h>

#include "rules/carcassonne/carcassonne.h"
#include "rules/tiles/bag_index.h"
#include "rules/tiles/fit.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

typedef bool outcome_test(const struct board *after, const int *features);

static struct candidates by_trying(const struct test_game *game, int place, outcome_test *wanted,
                                   const int *features)
{
    const struct table *table = game->state;
    struct table *copy = malloc(game->size);
    struct candidates found = {0};
    int counts[MAX_KINDS];

    bag_count_kinds(&table->bag, ALL_PILES, counts);
    for (int kind = 0; copy && kind < MAX_KINDS; kind++) {
        bool fits = false, does = false;

        for (int turns = 0; counts[kind] && turns < SIDES; turns++) {
            struct placement at = key_placement(board_places(&table->board)[place].key, turns);

            if (!fit_check(&table->board, &board_shapes(&table->board)[kind], at, NULL))
                continue;
            memcpy(copy, table, game->size);
            board_lay(&copy->board, kind, at);
            fits = true;
            does = does || wanted(&copy->board, features);
        }
        found.fitting += (float)(fits * counts[kind]);
        found.closing += (float)(does * counts[kind]);
    }
    free(copy);
    return found;
}

static bool are_one(const struct board *after, const int *features)
{
    return feature_of(after, features[0]) == feature_of(after, features[1]);
}

static bool is_complete(const struct board *after, const int *features)
{
    return feature_is_complete(after, feature_of(after, features[0]));
}

static bool has_one_neighbour(const struct board *board, int place)
{
    return next_shared_place(board, place) != place;
}

/* Beside other tiles, one may close the gap and yet join the feature to another that is open. */
static int check_gaps(const struct test_game *game, const struct bag_index *bag_index, int feature)
{
    struct gap gaps[MAX_GAPS];
    int count = feature_gaps(bag_index->board, feature, gaps), exact = 0;

    for (int i = 0; i < count && gaps[i].sides; i++) {
        struct candidates counted = bag_index_candidates(bag_index, gaps[i]);
        struct candidates tried = by_trying(game, gaps[i].place, is_complete, &feature);

        ck_assert_float_eq(counted.fitting, tried.fitting);
        if (count == 1 && has_one_neighbour(bag_index->board, gaps[i].place)) {
            ck_assert_float_eq(counted.closing, tried.closing);
            exact++;
        }
    }
    return exact;
}

/* A tile can also join two features by way of a third, which the index does not count. */
static int check_meetings(const struct test_game *game, const struct bag_index *bag_index,
                          int place, int *exact)
{
    struct meeting meetings[MAX_MEETINGS];
    int count = place_meetings(bag_index->board, place, meetings);

    for (int i = 0; i < count; i++) {
        struct candidates counted = bag_index_joiners(bag_index, &meetings[i]);
        struct candidates tried = by_trying(game, place, are_one, meetings[i].features);

        ck_assert_float_eq(counted.fitting, tried.fitting);
        ck_assert_float_le(counted.closing, tried.closing);
        *exact += counted.closing == tried.closing;
    }
    return count;
}

START_TEST(counts_agree_with_laying_the_tiles)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 2,
                                        "{'expansions': ['inns_and_cathedrals'], 'followers': 50}");
    const struct board *board = &((const struct table *)game->state)->board;
    int closings = 0, meetings = 0, exact_meetings = 0;
    struct bag_index bag_index;

    for (int look = 0; look < 5; look++) {
        play_randomly(game, 2 * 15);
        bag_index_start(&bag_index, game->state, ALL_PILES);
        for (int segment = 0; segment < board->segment_count; segment++)
            if (feature_of(board, segment) == segment)
                closings += check_gaps(game, &bag_index, segment);
        for (int place = next_shared_place(board, 0); place != NOT_OPEN;
             place = next_shared_place(board, place + 1))
            meetings += check_meetings(game, &bag_index, place, &exact_meetings);
    }
    ck_assert_int_gt(closings, 20);
    ck_assert_int_gt(meetings, 20);
    ck_assert_int_gt(exact_meetings, meetings * 3 / 4);
}
END_TEST

START_TEST(a_full_bag_is_sampled_evenly)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 2, "{'copies': 77}");
    struct bag_index bag_index;
    struct gap gaps[MAX_GAPS];
    int city = 0;

    bag_index_start(&bag_index, game->state, ALL_PILES);
    ck_assert_int_eq(feature_gaps(bag_index.board, city, gaps), 1);

    struct candidates counted = bag_index_candidates(&bag_index, gaps[0]);
    struct candidates tried = by_trying(game, gaps[0].place, is_complete, &city);

    ck_assert_float_eq_tol(counted.fitting / tried.fitting, 1, 0.03F);
    ck_assert_float_eq_tol(counted.closing / tried.closing, 1, 0.03F);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("bag index", counts_agree_with_laying_the_tiles, a_full_bag_is_sampled_evenly);
}
