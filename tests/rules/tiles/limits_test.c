/* The engine's tables have room to grow, its limits are refused politely, and a snapshot does not
 * depend on today's counts of tiles. */
#include "rules/carcassonne/carcassonne.h"
#include "rules/carcassonne/declarations.h"
#include "rules/tiles/decks.h"
#include "rules/tiles/tile_table.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

/* Fails once a table is more than three quarters full, while raising its size is still no hurry. */
#define EXPECT_ROOM(used, size) ck_assert_int_le(4 * (used), 3 * (size))

START_TEST(carcassonnes_tables_have_no_gaps_and_are_not_nearly_full)
{
    const struct carcassonne_declarations *all = &carcassonne_declared;
    int figures = 0, moves = 0, options = 0, kinds = 0, piles = 1;

    for (int i = 0; i < MAX_FIGURE_KINDS; i++)
        ck_assert(!all->figures[i] || figures++ == i);
    for (int i = 0; i < MAX_MOVE_TYPES; i++)
        ck_assert(!all->move_types[i] || moves++ == i);
    for (int i = 0; i < MAX_OPTIONS; i++)
        ck_assert(!all->options[i].name || options++ == i);
    for (const struct expansion *const *each = all->expansions; *each; each++)
        piles += __builtin_popcount((*each)->piles);
    while (carcassonne_tile_id(kinds))
        kinds++;
    EXPECT_ROOM(figures, MAX_FIGURE_KINDS);
    EXPECT_ROOM(moves, MAX_MOVE_TYPES);
    EXPECT_ROOM(options, MAX_OPTIONS);
    EXPECT_ROOM(piles, MAX_PILES);
    EXPECT_ROOM(kinds, MAX_KINDS);
}
END_TEST

START_TEST(a_move_holds_any_type_beside_its_fields)
{
    for (int type = 0; type < MAX_MOVE_TYPES; type++) {
        move_t move = move_make(type, -MOVE_FIELD_MAX, MOVE_FIELD_MAX, -1, MAX_KINDS);

        ck_assert_int_eq(move_type_of(move), type);
        ck_assert_int_eq(move_field(move, 0), -MOVE_FIELD_MAX);
        ck_assert_int_eq(move_field(move, 1), MOVE_FIELD_MAX);
        ck_assert_int_eq(move_field(move, 2), -1);
        ck_assert_int_eq(move_field(move, 3), MAX_KINDS);
        ck_assert_int_eq(move_type_of(move_with(move, 3, -1)), type);
    }
}
END_TEST

static const struct tile crossings[] = {
    TILE("X", 1,
         {ROAD(N), ROAD(E), ROAD(S), ROAD(W), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("F", 1, {FIELD(NN | EE | SS | WW)}),
};

/* The first two options say how many tiles of each kind there are. */
static void fill_with_crossings(const struct setup *setup, struct box *box)
{
    box->kinds[0].copies = setup->options[0].value;
    box->kinds[1].copies = setup->options[1].value;
}

static bool takes(int eight_segments, int one_segment)
{
    static const struct tile_set set = TILE_SET("crossings", crossings);
    static const struct tile_set *const sets[] = {&set, NULL};
    static const struct tile_game game = {.sets = sets, .fill_box = fill_with_crossings};
    struct setup setup = {.seats = 2,
                          .options = {{.value = eight_segments}, {.value = one_segment}}};
    struct refusal why = {0};

    if (table_check_size(&game, &setup, &why))
        return true;
    ck_assert_str_eq(why.reason, "game_too_large");
    return false;
}

START_TEST(a_game_too_large_for_a_board_is_refused)
{
    ck_assert(takes(8000, 1000));
    ck_assert(!takes(8200, 0));
    ck_assert(takes(0, 16000));
    ck_assert(!takes(0, 16400));
}
END_TEST

START_TEST(the_largest_game_of_release_1_is_still_taken)
{
    struct test_game *game = start_game(
        &carcassonne_ruleset, 6,
        "{'copies': 100, 'followers': 50, 'expansions': ['river', 'inns_and_cathedrals',"
        "'traders_and_builders', 'king_and_scout', 'cathars', 'count', 'princess_and_dragon']}");

    expect_turn(game, 0, "tile");
}
END_TEST

START_TEST(a_snapshot_loads_with_other_counts_of_tiles_than_the_box_has)
{
    enum { TILE_C = 2 };
    struct test_game *game = lay_out_game(&carcassonne_ruleset, 2, NULL);
    struct table *table = game->state;

    /* As if an earlier release had had one A fewer, and three C in place of one. */
    pile_take(&table->bag, MAIN_PILE, 0);
    pile_put(&table->bag, MAIN_PILE, TILE_C, 2);
    reload_game(game);
    expect_view(game, "{'tiles_left': 72, 'bag': {'A': 1, 'C': 3}}");
    settle_game(game);
    play_randomly(game, 1000);
    expect_over(game);
    reload_game(game);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("engine limits", carcassonnes_tables_have_no_gaps_and_are_not_nearly_full,
                    a_move_holds_any_type_beside_its_fields,
                    a_game_too_large_for_a_board_is_refused,
                    the_largest_game_of_release_1_is_still_taken,
                    a_snapshot_loads_with_other_counts_of_tiles_than_the_box_has);
}
