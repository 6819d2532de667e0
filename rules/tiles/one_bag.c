#include "rules/tiles/one_bag.h"

enum { OPTION_DECK, OPTION_SHOW_BAG };

bool one_bag_resolve(struct setup *setup, struct refusal *why)
{
    return check_deck_length(&setup->options[OPTION_DECK], why);
}

static void draw(struct table *table, struct dice *dice, struct events *events)
{
    int last = MAX_STEPS - 1;

    if (table_draw(table, ONE_BAG, dice, events)) {
        table_stop_at(table, STEP_TILE);
        return;
    }
    while (!table->steps[last])
        last--;
    table_go_to(table, last, events);
}

void one_bag_fill(struct box *box, const struct setup *setup, const struct tile_set *set,
                  const struct step *steps, size_t step_count)
{
    static const struct step draw_step = {STEP_DRAW, .chance = draw};

    box_add_set(box, set, 0, 0);
    box_add_start_tile(box, 0);
    box->decks[0] = setup->options[OPTION_DECK];
    box->show_bag = setup->options[OPTION_SHOW_BAG].value;
    box_add_step(box, &draw_step);
    for (size_t i = 0; i < step_count; i++)
        box_add_step(box, &steps[i]);
}

void one_bag_scene(const struct table *table, bystanders_function *bystanders, struct scene *scene)
{
    table_scene(table, ONE_BAG, bystanders, scene);
    for (int seat = 0; seat < table->seats; seat++)
        table_scene_supply(table, seat, scene);
}
