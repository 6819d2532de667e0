#include "rules/tiles/claiming.h"

void list_claims(const struct table *table, claim_rule *may_claim, struct move_list *list)
{
    const struct board *board = &table->board;

    for (int kind = 0; kind < table->figure_kind_count; kind++) {
        if (table->supply[table->actor][kind] == 0)
            continue;
        for (int segment = board_last(board)->first; segment < board->segment_count; segment++)
            if (may_claim(table, kind, segment, NULL))
                move_list_add(list, move_figure_to(board, MOVE_PLACE_FIGURE, kind, segment));
    }
}

bool check_claim(const struct table *table, claim_rule *may_claim, move_t *move,
                 struct refusal *why)
{
    int kind = move_field(*move, 0);
    int segment;

    return check_supply(table, kind, why) && check_segment(&table->board, move, 1, &segment, why) &&
           check_on_new_tile(&table->board, segment, why) && may_claim(table, kind, segment, why);
}
