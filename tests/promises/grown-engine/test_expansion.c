/* An expansion that only scripts/test-grown-engine.sh builds. It takes the last kind of figure and
 * the last pile that the engine has room for, and has a step of its own. */
#include "rules/carcassonne/expansion.h"
#include "rules/tiles/tile_table.h"

#ifndef TEST_EXPANSION_ID
#define TEST_EXPANSION_ID 0
#endif

enum { GIANT = MAX_FIGURE_KINDS - 1, PILE_LATE = MAX_PILES - 1, BONUS = 1000 };

static const struct tile tiles[] = {TILE("TE01", 3, {FIELD(NN | EE | SS | WW)})};

static void fill_box(const struct setup *setup, int first, struct box *box)
{
    (void)setup;
    box->kinds[first].pile = PILE_LATE;
}

static unsigned open_piles(const struct carcassonne *game, unsigned piles)
{
    return bag_count(&game->table.bag, piles) > 0 ? piles : 1U << PILE_LATE;
}

/* The test sees from the scores that the step ran, and that the late tiles came. */
static bool pay_bonus(struct table *table, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);

    if (laid_face(&table->board, board_last(&table->board)) == tiles)
        scoreboard_award(&scoreboard, table->mover, "test", "tile", 1, BONUS);
    return false;
}

static const struct expansion_figure figures[] = {
    {GIANT, "giant", "With the test expansion.", .count = 1, .strength = 3},
    {0},
};

static const struct step steps[] = {{STEP_FIGURE + 2, "test_bonus", .begin = pay_bonus}, {0}};

const struct expansion test_expansion = {
    TEST_EXPANSION_ID,       "An expansion for a test.",
    TILE_SET("test", tiles), .figures = figures,
    .steps = steps,          .piles = 1U << PILE_LATE,
    .fill_box = fill_box,    .open_piles = open_piles,
};
