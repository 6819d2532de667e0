#include "rules/carcassonne/options.h"

#include "rules/carcassonne/declarations.h"
#include "rules/tiles/decks.h"

static const struct choice presets[] = {
    {"current", "Today's rules: a field pays 3 a city, and a city of two tiles pays 4."},
    {"first_edition", "Each complete city pays 4 to its farmers, and a city of two tiles pays 2."},
    {"second_edition", "A city pays a seat's farmers 3, once, and a city of two tiles pays 2."},
    {"kitchen_table", "House rules: a field pays 4 a city, and a complete road 2 a tile."},
    {0},
};

static const struct preset {
    int farms, field_points, road_points, two_tile_city;
} preset_defaults[] = {
    {FARMS_BY_FIELD, 3, 1, 4},
    {FARMS_BY_CITY, 4, 1, 2},
    {FARMS_ONCE_PER_CITY, 3, 1, 2},
    {FARMS_BY_FIELD, 4, 2, 4},
};

static const struct choice farms[] = {
    {"by_field", "Each field pays its majority for every complete city that it borders."},
    {"by_city", "Each complete city pays the majority over all the fields that border it."},
    {"once_per_city", "Majorities go by field, but a city pays a seat once, at its best rate."},
    {"none", "No figure may stand on a field."},
    {0},
};

const struct expansion_option carcassonne_base_options[] = {
    {OPTION_EXPANSIONS,
     {"expansions", "The expansions in play. Any of them go together.", FIELD_CHOICE, FIELD_SET,
      .choices = carcassonne_declared.expansion_choices}},
    {OPTION_PRESET,
     {"preset",
      "An edition or house rules: sets the defaults of farms, field_points, road_points and "
      "two_tile_city.",
      FIELD_CHOICE, .choices = presets}},
    {OPTION_FARMS, {"farms", "How fields are scored at the end.", FIELD_CHOICE, .choices = farms}},
    {OPTION_FIELD_POINTS,
     {"field_points", "What a complete city is worth to a farmer, before any bonus.", FIELD_INTEGER,
      .min = 1, .max = 10, .fallback = 3}},
    {OPTION_ROAD_POINTS,
     {"road_points", "What each tile of a complete road pays, before any bonus.", FIELD_INTEGER,
      .min = 1, .max = 2, .fallback = 1}},
    {OPTION_TWO_TILE_CITY,
     {"two_tile_city", "What a complete city of two tiles pays: 4, or 2 for 1 a tile or pennant.",
      FIELD_INTEGER, .min = 2, .max = 4, .step = 2, .fallback = 4}},
    {OPTION_FOLLOWERS,
     {"followers", "How many followers each seat has.", FIELD_INTEGER, .min = 1, .max = 50,
      .fallback = 7}},
    {OPTION_COPIES,
     {"copies", "How many sets of tiles are mixed. Tiles that open the game come once.",
      FIELD_INTEGER, .min = 1, .max = 100, .fallback = 1}},
    {OPTION_SHOW_BAG, SHOW_BAG_OPTION},
    {OPTION_DECK, DECK_OPTION(carcassonne_tile_id, MAX_DECK)},
    {OPTION_HAND, HAND_OPTION},
    {0},
};

static void set_default(struct setup *setup, int option, int value)
{
    if (!setup->options[option].given)
        setup->options[option].value = value;
}

bool carcassonne_check_deck_tile(const struct setup *setup, int kind, struct refusal *why)
{
    const struct expansion *const *owner = carcassonne_declared.expansions;
    int index = kind - carcassonne_base_tiles.count;

    if (index < 0)
        return true;
    while (index >= (*owner)->tiles.count)
        index -= (*owner++)->tiles.count;

    const struct tile *tile = &(*owner)->tiles.tiles[index];
    if ((*owner)->check_deck_tile && !(*owner)->check_deck_tile(setup, tile, why))
        return false;
    return setup_has_expansion(setup, (*owner)->id) ||
           refuse_field(why, "deck", "tile_not_in_game",
                        "The deck holds %s. Add \"%s\" to expansions, or take the tile out.",
                        tile->id, (*owner)->tiles.name);
}

static bool check_deck(const struct setup *setup, struct refusal *why)
{
    const struct option_value *deck = &setup->options[OPTION_DECK];

    if (!deck->given)
        return true;
    if (!check_deck_length(deck, why))
        return false;
    if (setup->options[OPTION_COPIES].value > 1)
        return refuse_field(why, "copies", "options_conflict",
                            "copies fills the bag, and a deck replaces the bag. Leave one out.");
    for (int i = 0; i < deck->value; i++)
        if (!carcassonne_check_deck_tile(setup, deck->list[i], why))
            return false;
    return true;
}

bool carcassonne_resolve(struct setup *setup, struct refusal *why)
{
    const struct preset *preset = &preset_defaults[setup->options[OPTION_PRESET].value];

    set_default(setup, OPTION_FARMS, preset->farms);
    set_default(setup, OPTION_FIELD_POINTS, preset->field_points);
    set_default(setup, OPTION_ROAD_POINTS, preset->road_points);
    set_default(setup, OPTION_TWO_TILE_CITY, preset->two_tile_city);
    return check_deck(setup, why);
}
