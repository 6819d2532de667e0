#include "rules/tiles/one_bag.h"

enum { OPTION_DECK, OPTION_SHOW_BAG, OPTION_HAND };

bool one_bag_resolve(struct setup *setup, struct refusal *why)
{
    return check_deck_length(&setup->options[OPTION_DECK], why);
}

void one_bag_fill(struct box *box, const struct setup *setup, const struct tile_set *set)
{
    static const struct step draw_step = {STEP_DRAW, "draw", .chance = table_draw_main};

    box_add_set(box, set, 0, MAIN_PILE);
    box_add_start_tile(box, 0);
    box->decks[MAIN_PILE] = setup->options[OPTION_DECK];
    box->show_bag = setup->options[OPTION_SHOW_BAG].value;
    box->hand_size = setup->options[OPTION_HAND].value;
    box_add_step(box, &draw_step);
}

void one_bag_scene(const void *state, seat_set viewers, struct scene *scene)
{
    const struct table *table = state;

    table_scene(table, ONLY_MAIN_PILE, viewers, scene);
    for (int seat = 0; seat < table->seats; seat++)
        table_scene_supply(table, seat, scene);
}
