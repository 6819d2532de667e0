/* The options, and which tiles each deck may hold. */
#include "rules/hunters_and_gatherers/game.h"
#include "rules/tiles/decks.h"

static const struct choice expansions[] = {
    {"king_and_scout", "King & Scout: each seat is dealt a special tile with a power of its own."},
    {0},
};

const char *hunters_tile_id(int kind)
{
    return tile_id_in(hunters_tile_sets, kind);
}

static const char *land_id(int kind)
{
    return kind < START_TILE ? tile_id_in(hunters_tile_sets, kind) : NULL;
}

static const char *bonus_id(int index)
{
    return index < FIRST_SPECIAL - FIRST_BONUS ? tile_id_in(hunters_tile_sets, FIRST_BONUS + index)
                                               : NULL;
}

const struct field hunters_options[] = {
    {"expansions", "The expansions in play.", FIELD_CHOICE, FIELD_SET, .choices = expansions},
    DECK_OPTION(land_id, SHORT_DECK),
    {"bonus_deck", "Bonus tiles to draw in this order, each at most once, in place of the stack.",
     FIELD_CHOICE, FIELD_LIST, .nullable = true, .max_length = FIRST_SPECIAL - FIRST_BONUS,
     .choice_name = bonus_id},
    SHOW_BAG_OPTION,
    HAND_OPTION,
    {0},
};

static bool check_bonus_deck(const struct option_value *deck, struct refusal *why)
{
    unsigned listed = 0;

    for (int i = 0; deck->given && i < deck->value; i++) {
        if (listed >> deck->list[i] & 1)
            return refuse_field(why, "bonus_deck", "tile_repeated",
                                "The bonus deck holds %s twice. List each bonus tile at most once.",
                                bonus_id(deck->list[i]));
        listed |= 1U << deck->list[i];
    }
    return true;
}

bool hunters_resolve(struct setup *setup, struct refusal *why)
{
    return check_deck_length(&setup->options[OPTION_DECK], why) &&
           check_bonus_deck(&setup->options[OPTION_BONUS_DECK], why);
}
