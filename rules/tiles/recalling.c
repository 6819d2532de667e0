#include "rules/tiles/recalling.h"

void list_recalls(const struct table *table, int move_type, recall_rule *may_leave,
                  struct move_list *list)
{
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->seat == table->actor && figure_is_follower(table, figure) &&
            (!may_leave || may_leave(table, figure->segment, NULL)))
            move_list_add(list, move_at_figure(move_type, figure));
    }
}

bool check_recall(const struct table *table, recall_rule *may_leave, move_t *move,
                  struct refusal *why)
{
    int index;

    return check_follower(table, move, seat_only(table->actor), &index, why) &&
           (!may_leave || may_leave(table, table_figures(table)[index].segment, why));
}
