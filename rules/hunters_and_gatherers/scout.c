/* The Scout's tiles on the board: where they go, who mans them and what they pay. */
#include "rules/hunters_and_gatherers/scout.h"

#include "rules/hunters_and_gatherers/waters.h"
#include "rules/tiles/spots.h"

void scout_start(struct hunters *game, bool in_play)
{
    game->scouting = (struct scouting){.in_play = in_play, .set_aside = NO_KIND};
    for (int i = 0; i < SPECIAL_TILES; i++)
        game->scouting.specials[i] = (struct special){NOBODY, NOT_LAID};
}

bool scout_in_hand(const struct hunters *game, int seat, int special)
{
    const struct special *tile = &game->scouting.specials[special];
    return tile->owner == seat && tile->post == NOT_LAID &&
           game->table.drawn != FIRST_SPECIAL + special;
}

/* The tile has one meadow and no river, so a neighbour's meadow edge always meets that meadow. */
bool scout_may_farm(const struct table *table, const struct tile *farm, struct placement at,
                    struct refusal *why)
{
    const struct board *board = &table->board;

    (void)farm;
    for (int side = 0; side < SIDES; side++) {
        int tile = board_tile_at(board, at.x + around[side].x, at.y + around[side].y);

        if (tile == NO_TILE)
            continue;

        const struct laid *laid = &board_tiles(board)[tile];
        int facing = SPOT_NNW + 2 * ((side + 2) % SIDES);
        int index = tile_segment_at(laid_face(board, laid), laid->turns, facing);
        if (index >= 0 && !check_unmanned(table, laid->first + index, why))
            return false;
    }
    return true;
}

void scout_man_tile(struct hunters *game, struct events *events)
{
    struct table *table = &game->table;
    const struct laid *laid = board_last(&table->board);
    int special = laid->kind - FIRST_SPECIAL;

    game->scouting.specials[special].post = laid->first;
    figure_place(table,
                 (struct figure){laid->first, (uint8_t)table->mover,
                                 .kind = (uint8_t)special_figure(special)},
                 events);
}

void scout_river_scored(const struct hunters *game, int river, const struct scoreboard *scoreboard)
{
    const struct special *dug_out = &game->scouting.specials[DUG_OUT_TILE];
    struct river_system system;
    struct payment payment;

    if (dug_out->post == NOT_LAID)
        return;
    system_explore(&system, &game->table.board, dug_out->post);
    if (!system_holds(&system, &game->table.board, river))
        return;
    payment_start(&payment, "dug_out", &system.summary, NULL);
    tally_add(&payment.tally, "fish", system.fullest_lake, system.fullest_lake);
    scoreboard_pay(scoreboard, seat_only(dug_out->owner), &payment);
}

void scout_score_end(const struct hunters *game, const struct scoreboard *scoreboard)
{
    const struct special *farm = &game->scouting.specials[AGRICULTURE_TILE];
    struct feature_summary meadow;
    struct payment payment;

    if (farm->post == NOT_LAID)
        return;
    feature_summarize(&game->table.board, feature_of(&game->table.board, farm->post), &meadow);
    payment_start(&payment, "agriculture", &meadow, NULL);
    tally_add(&payment.tally, "tile", meadow.tiles, meadow.tiles);
    scoreboard_pay(scoreboard, seat_only(farm->owner), &payment);
}
