#include "rules/tiles/decks.h"

const char *tile_id_in(const struct tile_set *const *sets, int kind)
{
    const struct tile *tile = tile_numbered(sets, kind);
    return tile ? tile->id : NULL;
}

bool check_deck_length(const struct option_value *deck, struct refusal *why)
{
    return !deck->given || deck->value > 0 ||
           refuse_field(why, "deck", "empty_deck",
                        "The deck is empty. List at least one tile, or leave deck out.");
}

void box_add_set(struct box *box, const struct tile_set *set, int first, int pile)
{
    for (int i = 0; i < set->count; i++) {
        box->kinds[first + i].copies = set->tiles[i].count;
        box->kinds[first + i].pile = (uint8_t)pile;
    }
}

void box_add_start_tile(struct box *box, int kind)
{
    box_add_opening(box, kind, 0, 0);
    box->kinds[kind].copies--;
}
