#include "rules/carcassonne/turn.h"

#include "rules/carcassonne/scoring.h"
#include "rules/tiles/decks.h"
#include "rules/tiles/scoring.h"

static unsigned open_piles(const struct carcassonne *game)
{
    unsigned piles = 1U << PILE_LAND;

    FOR_EACH_HOOK (expansion, game, open_piles)
        piles = expansion->open_piles(game, piles);
    return piles;
}

static void draw_from_open_piles(struct table *table, struct dice *dice, struct events *events)
{
    struct carcassonne *game = carcassonne_of(table);
    unsigned piles = open_piles(game);

    FOR_EACH_HOOK (expansion, game, turn_begins)
        if (game->turn_tiles == 0 && bag_count(&table->bag, piles) > 0)
            expansion->turn_begins(game, events);

    /* Discards can empty a pile and so open the next. */
    while (!table_draw(table, piles, dice, events)) {
        piles = open_piles(game);
        if (bag_count(&table->bag, piles) == 0) {
            table_go_to(table, STEP_NEXT_TURN + 1, events);
            return;
        }
    }
    table_stop_at(table, STEP_TILE);
}

static void draw_land(struct table *table, struct dice *dice, struct events *events)
{
    table_draw_or_go_to(table, 1U << PILE_LAND, STEP_END, dice, events);
}

bool carcassonne_may_lay(const struct table *table, struct placement at, struct refusal *why)
{
    const struct carcassonne *game = carcassonne_of(table);

    FOR_EACH_HOOK (expansion, game, may_lay)
        if (!expansion->may_lay(game, at, why))
            return false;
    return true;
}

void carcassonne_tile_laid(struct table *table, struct events *events)
{
    struct carcassonne *game = carcassonne_of(table);

    game->turn_tiles++;
    FOR_EACH_HOOK (expansion, game, tile_laid)
        expansion->tile_laid(game, events);
}

void carcassonne_figure_left(struct table *table, struct figure figure, struct events *events)
{
    struct carcassonne *game = carcassonne_of(table);

    FOR_EACH_HOOK (expansion, game, figure_left)
        expansion->figure_left(game, figure, events);
}

static bool score(struct table *table, struct events *events)
{
    struct carcassonne *game = carcassonne_of(table);

    game->paid = NO_SEATS;
    for (int i = 0; i < table->board.completed_count; i++)
        carcassonne_score_completed(game, table->board.completed[i], events);
    return false;
}

static bool next_turn(struct table *table, struct events *events)
{
    carcassonne_of(table)->turn_tiles = 0;
    return table_next_turn(table, events);
}

void carcassonne_add_steps(const struct setup *setup, struct box *box)
{
    /* Only expansions have piles of their own, and a say at the start of a turn. */
    static const struct step plain_draw = {STEP_DRAW, .chance = draw_land};
    static const struct step full_draw = {STEP_DRAW, .chance = draw_from_open_piles};
    static const struct step steps[] = {
        {STEP_SCORING, .begin = score},
        {STEP_NEXT_TURN, .begin = next_turn},
        {STEP_END, .begin = table_end},
    };

    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        box_add_step(box, &steps[i]);
    box_add_step(box, setup->options[OPTION_EXPANSIONS].value ? &full_draw : &plain_draw);
    box_add_step(box, &carcassonne_figure_step);
}
