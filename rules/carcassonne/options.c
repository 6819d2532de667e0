#include "rules/carcassonne/options.h"

#include "rules/carcassonne/land.h"
#include "rules/tiles/decks.h"

static const struct choice expansions[] = {
    {"river", "The River: the game opens by laying a river from its spring to its lake."},
    {"inns_and_cathedrals",
     "Inns & Cathedrals: roads and cities that pay more or nothing, and a big follower."},
    {"traders_and_builders",
     "Traders & Builders: goods for finishing cities, a builder for second tiles, and a pig."},
    {"king_and_scout", "King & Scout: titles for finishing the largest city and the longest road."},
    {"cathars", "The Cathars: besieged cities pay less, and followers escape through cloisters."},
    {"count", "The Count: followers wait in the City, and ride out to features as they score."},
    {"princess_and_dragon", "The Princess & the Dragon: a dragon and a princess remove followers, "
                            "and a fairy guards them."},
    {0},
};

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

static const struct choice princess[] = {
    {"must", "A princess who joins a city with followers must send one home."},
    {"may", "She may send one home, in place of any other figure move."},
    {0},
};

static const struct choice dragon_moves[] = {
    {"before_scoring", "The dragon walks before the tile is scored, and can eat who would score."},
    {"after_scoring", "The dragon walks once the tile is scored."},
    {0},
};

static const struct choice escape_from[] = {
    {"siege_tile", "The cloister must lie on or beside a tile that shows the siege."},
    {"any_tile", "The cloister may lie on or beside any tile of the besieged city."},
    {0},
};

static const struct choice final_redeploy[] = {
    {"any_quarter", "At the end, followers may leave every quarter but the Count's."},
    {"market_only", "At the end, followers may leave only the market, for the fields."},
    {0},
};

const char *carcassonne_tile_id(int kind)
{
    return tile_id_in(carcassonne_tile_sets, kind);
}

const struct field carcassonne_options[] = {
    {"expansions", "The expansions in play. Any of them go together.", FIELD_CHOICE, FIELD_SET,
     .choices = expansions},
    {"preset",
     "An edition or house rules: sets the defaults of farms, field_points, road_points and "
     "two_tile_city.",
     FIELD_CHOICE, .choices = presets},
    {"farms", "How fields are scored at the end.", FIELD_CHOICE, .choices = farms},
    {"field_points", "What a complete city is worth to a farmer, before a pig or a siege.",
     FIELD_INTEGER, .min = 1, .max = 10, .fallback = 3},
    {"road_points", "What each tile of a complete road pays, before an inn.", FIELD_INTEGER,
     .min = 1, .max = 2, .fallback = 1},
    {"two_tile_city", "What a complete city of two tiles pays: 4, or 2 for 1 a tile or pennant.",
     FIELD_INTEGER, .min = 2, .max = 4, .step = 2, .fallback = 4},
    {"princess", "Whether a princess must remove a knight.", FIELD_CHOICE, .choices = princess},
    {"dragon_moves", "When in the turn the dragon walks.", FIELD_CHOICE, .choices = dragon_moves},
    {"escape_from", "Where a cloister must lie for a follower to escape a siege.", FIELD_CHOICE,
     .choices = escape_from},
    {"final_redeploy", "Which followers may leave the City before the final scoring.", FIELD_CHOICE,
     .choices = final_redeploy},
    {"followers", "How many followers each seat has.", FIELD_INTEGER, .min = 1, .max = 50,
     .fallback = 7},
    {"copies", "How many sets of tiles are mixed, the river's and the City's aside.", FIELD_INTEGER,
     .min = 1, .max = 100, .fallback = 1},
    SHOW_BAG_OPTION,
    DECK_OPTION(carcassonne_tile_id, MAX_DECK),
    HAND_OPTION,
    {0},
};

static void set_default(struct setup *setup, int option, int value)
{
    if (!setup->options[option].given)
        setup->options[option].value = value;
}

static bool check_deck_tile(const struct setup *setup, int kind, struct refusal *why)
{
    int set = 0;

    for (int rest = kind; rest >= carcassonne_tile_sets[set]->count; set++)
        rest -= carcassonne_tile_sets[set]->count;
    if (set == 0)
        return true;
    if (set - 1 == THE_COUNT)
        return refuse_field(
            why, "deck", "tile_not_in_game",
            "%s is a part of the City, and is never drawn. Take it out of the deck.",
            carcassonne_tile_id(kind));
    return setup_has_expansion(setup, set - 1) ||
           refuse_field(why, "deck", "tile_not_in_game",
                        "The deck holds %s. Add \"%s\" to expansions, or take the tile out.",
                        carcassonne_tile_id(kind), expansions[set - 1].name);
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
        if (!check_deck_tile(setup, deck->list[i], why))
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
