/* High Deck as a ruleset: its cards, its option, its move and its start. */
#include "rules/high_deck/high_deck.h"

#include "rules/high_deck/game.h"

enum { DEALS };

const struct choice high_card_names[] = {{"K", "Highest of the major hierarchy; 40 as a prize."},
                                         {"P", "Second of the major hierarchy; 30 as a prize."},
                                         {"F", "Third of the major hierarchy; 20 as a prize."},
                                         {"L", "Lowest of the major hierarchy; 10 as a prize."},
                                         {"V", "Highest of the minor hierarchy; 40 as a prize."},
                                         {"S", "Second of the minor hierarchy; 30 as a prize."},
                                         {"C", "Third of the minor hierarchy; 20 as a prize."},
                                         {"M", "Lowest of the minor hierarchy; 10 as a prize."},
                                         {0}};

const char *const hierarchy_names[HIERARCHIES] = {[MAJOR] = "major", [MINOR] = "minor"};

static const struct field options[] = {
    [DEALS] = {"deals",
               "How many deals are played: one a seat unless given, and with three seats a "
               "multiple of three.",
               FIELD_INTEGER, .min = 1, .max = MAX_DEALS},
    {0}};

static const struct move_type play_move = {
    "play",
    "Plays a card from the hand that is to play, which may be the dummy.",
    {{"card", "The card.", FIELD_CHOICE, .choices = high_card_names}}};

static const struct move_type *const move_types[] = {&play_move, NULL};

static bool resolve(struct setup *setup, struct refusal *why)
{
    struct option_value *deals = &setup->options[DEALS];

    if (!deals->given)
        deals->value = setup->seats;
    if (setup->seats == HANDS || deals->value % setup->seats == 0)
        return true;
    return refuse_field(why, "deals", "uneven_deals",
                        "With three seats the dummy goes round, so deals must be a multiple of "
                        "three, such as %d.",
                        deals->value + setup->seats - deals->value % setup->seats);
}

static size_t size(const struct setup *setup)
{
    (void)setup;
    return sizeof(struct high_deck);
}

static void start(void *state, const struct setup *setup)
{
    *(struct high_deck *)state = (struct high_deck){
        .seats = setup->seats, .deals = setup->options[DEALS].value, .phase = HIGH_DECK_DEALING};
}

/* With three seats the teams change at every deal, so each plays for itself. */
static seat_set partners(const void *state, int seat)
{
    const struct high_deck *game = state;

    return game->seats == HANDS ? seat_only((seat + TEAMS) % HANDS) : NO_SEATS;
}

const struct ruleset high_deck_ruleset = {
    .name = "high_deck",
    .title = "High Deck",
    .about = "A trick game for two teams, with a dummy if three play. The points are in the cards "
             "that you force from your opponents.",
    .min_seats = HANDS - 1,
    .max_seats = HANDS,
    .rules_version = 1,
    .snapshot_format = 1,
    .options = options,
    .move_types = move_types,
    .event_types = high_deck_event_types,
    .state_fields = high_deck_state_fields,
    .resolve = resolve,
    .size = size,
    .start = start,
    .to_act = high_deck_to_act,
    .phase = high_deck_phase,
    .moves = high_deck_moves,
    .check = high_deck_check,
    .play = high_deck_play,
    .chance = high_deck_chance,
    .score = high_deck_score,
    .partners = partners,
    .reveals = high_deck_reveals,
    .redeal = high_deck_redeal,
    .describe = high_deck_describe,
    .scene = high_deck_scene,
    .label = high_deck_label,
    .save = high_deck_save,
    .load = high_deck_load,
    .estimate = high_deck_estimate,
};
