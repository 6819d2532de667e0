/* Temples, which take no follower and pay those who stand near. */
#include <stdlib.h>

#include "rules/ark_of_the_covenant/game.h"

static bool awaits_scoring(const struct table *table, int temple)
{
    int step = table->step->number;

    if (!feature_is_complete(&table->board, temple))
        return true;
    for (int i = 0; step > STEP_TILE && step < STEP_SCORING && i < table->board.completed_count;
         i++)
        if (table->board.completed[i] == temple)
            return true;
    return false;
}

int next_unscored_temple(const struct table *table, int *cursor)
{
    while (*cursor < table->board.tile_count) {
        const struct laid *laid = &board_tiles(&table->board)[(*cursor)++];

        if (laid_face(&table->board, laid)->segments[0].terrain == &ark_temple &&
            awaits_scoring(table, laid->first))
            return laid->first;
    }
    return -1;
}

struct holders temple_worshippers(const struct table *table, int temple)
{
    const struct board *board = &table->board;
    const struct laid *middle = segment_tile(board, temple);
    struct holders holders = {0};

    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];
        const struct laid *laid = segment_tile(board, figure->segment);

        if (abs(laid->x - middle->x) + abs(laid->y - middle->y) <= 1 &&
            !feature_is_complete(board, figure_feature(table, figure)))
            holders_add_figure(&holders, table, figure);
    }
    return holders;
}

void temple_price(const struct table *table, const struct feature_summary *temple,
                  struct tally *tally)
{
    (void)table;
    tally_add(tally, "temple", 1, temple->complete ? TEMPLE_POINTS : UNFINISHED_TEMPLE_POINTS);
}

void temple_score(const struct scoreboard *scoreboard, int temple)
{
    struct holders holders = temple_worshippers(scoreboard->table, temple);
    struct feature_summary summary;

    feature_summarize(&scoreboard->table->board, temple, &summary);
    scoreboard_pay_majority(scoreboard, &summary, &holders, temple_price);
}
