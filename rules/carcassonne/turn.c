#include "rules/carcassonne/turn.h"

#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/scoring.h"
#include "rules/tiles/decks.h"
#include "rules/tiles/scoring.h"

inline unsigned carcassonne_open_piles(const struct table *table)
{
    const struct carcassonne *game = carcassonne_of(table);
    unsigned piles = ONLY_MAIN_PILE;

    FOR_EACH_HOOK (expansion, game, open_piles)
        piles = expansion->open_piles(game, piles);
    return piles;
}

/* Discards can empty a pile and so open the next. */
static NOINLINE void draw_from_next_piles(struct table *table, struct dice *dice,
                                          struct events *events)
{
    for (unsigned piles; bag_count(&table->bag, piles = carcassonne_open_piles(table)) > 0;) {
        if (table_draw(table, piles, dice, events)) {
            table_stop_at(table, STEP_TILE);
            return;
        }
    }

    /* A turn that gets no further tile still runs to its end, unless the game is over. */
    bool mid_turn = carcassonne_of(table)->turn_tiles > 0 && table->held > 0;
    table_go_to(table, mid_turn ? STEP_AFTER_TILES : step_without_tile(table), events);
}

static void draw(struct table *table, struct dice *dice, struct events *events)
{
    if (table_draw(table, carcassonne_open_piles(table), dice, events))
        table_stop_at(table, STEP_TILE);
    else
        draw_from_next_piles(table, dice, events);
}

bool carcassonne_may_lay(const struct table *table, const struct tile *tile, struct placement at,
                         struct refusal *why)
{
    const struct carcassonne *game = carcassonne_of(table);

    FOR_EACH_HOOK (expansion, game, may_lay)
        if (!expansion->may_lay(game, tile, at, why))
            return false;
    return true;
}

static NOINLINE void tell_tile_laid(struct carcassonne *game, struct events *events)
{
    FOR_EACH_HOOK (expansion, game, tile_laid)
        expansion->tile_laid(game, events);
}

void carcassonne_tile_laid(struct table *table, struct events *events)
{
    struct carcassonne *game = carcassonne_of(table);

    game->turn_tiles++;
    if (EXPANSIONS_WITH(game, tile_laid))
        tell_tile_laid(game, events);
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

void carcassonne_add_steps(struct box *box)
{
    static const struct step steps[] = {
        {STEP_DRAW, "draw", .chance = draw},
        {STEP_SCORING, "scoring", .begin = score},
        {STEP_NEXT_TURN, "next_turn", .begin = next_turn},
        {STEP_END, "end", .begin = table_end},
    };

    BOX_ADD_STEPS(box, steps);
    box_add_step(box, &carcassonne_declared.figure_step);
}
