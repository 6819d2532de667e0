/* PARIS as a ruleset: its option, its moves, its start and a bot's estimate. */
#include "rules/paris/paris.h"

#include "rules/paris/game.h"

enum { VERSION };
enum { SHORT, FULL };

static const struct choice versions[] = {
    [SHORT] = {"short", "Two suits and one hand. Each seat holds two cards and draws."},
    [FULL] = {"full", "The whole pack and up to three hands of thirteen cards each."},
    {0}};

static const struct field options[] = {[VERSION] = {"version", "Which form of the game is played.",
                                                    FIELD_CHOICE, .choices = versions,
                                                    .fallback = SHORT},
                                       {0}};

#define WITH_CARD(name, about, face_down)                                                          \
    &(const struct move_type)                                                                      \
    {                                                                                              \
        name, about,                                                                               \
        {                                                                                          \
            {                                                                                      \
                "card", "A card from the hand, such as AS or 10H.", FIELD_CHOICE,                  \
                    .hidden = (face_down), .choices = card_names                                   \
            }                                                                                      \
        }                                                                                          \
    }

static const struct move_type *const move_types[] = {
    [PARIS_PLAY] = WITH_CARD("play", "Leads or follows face up.", false),
    [PARIS_CHALLENGE] = WITH_CARD("challenge", "Leads face down, for two tricks.", true),
    [PARIS_ACCEPT] = WITH_CARD("accept", "Plays against a challenge, for both tricks.", false),
    [PARIS_REFUSE] = WITH_CARD("refuse", "Throws a card, and gives up the one trick.", false),
    [PARIS_DISCARD] = WITH_CARD("discard", "Throws in a second card after a challenge.", true),
    NULL};

static size_t size(const struct setup *setup)
{
    (void)setup;
    return sizeof(struct paris);
}

static void start(void *state, const struct setup *setup)
{
    *(struct paris *)state = (struct paris){
        .full = setup->options[VERSION].value == FULL, .phase = PARIS_DEALING, .number = 1};
}

/* How much more often than half the time a card beats an unknown one. */
static float edge_of(int card)
{
    return (float)(card_rank(card) - 7) / RANKS;
}

/* By how much seat 0 may expect to do better than an even split of the tricks to come. */
static float advantage(const struct paris *game)
{
    float mean_trick = (float)(game->number + 1 + PARIS_TRICKS) / 2;
    /* In the short game a card that is held is soon played, and unknown ones take its place. */
    float worth = game->full ? mean_trick : (float)(game->number + 2);
    float lead[PARIS_SEATS] = {0};

    for (int seat = 0; seat < PARIS_SEATS; seat++)
        for (card_set cards = game->held[seat]; cards; cards = without_lowest(cards))
            lead[seat] += worth * edge_of(lowest_card(cards));
    if (game->phase == PARIS_FOLLOWING || game->phase == PARIS_ANSWERING) {
        const struct paris_trick *trick = paris_last_trick(game);
        /* A challenge is taken to be accepted half the time. */
        int stakes = trick->number + paris_stake(trick->number, trick->kind == TRICK_CHALLENGED);

        lead[trick->leader] += (float)stakes / 2 * edge_of(trick->cards[LED]);
    }
    return lead[0] - lead[1];
}

static void estimate(const void *state, float *scores)
{
    const struct paris *game = state;
    int unplayed = PARIS_TRICKS * (PARIS_TRICKS + 1) / 2 - game->points[game->deal][0] -
                   game->points[game->deal][1];
    float lead = advantage(game);

    scores[0] = (float)paris_score(game, 0) + (float)unplayed / 2 + lead;
    scores[1] = (float)paris_score(game, 1) + (float)unplayed / 2 - lead;
}

const struct ruleset paris_ruleset = {
    .name = "paris",
    .title = "PARIS",
    .about = "Thirteen tricks for two, each worth more than the last. Lead face down to play for "
             "two at once, or to bluff.",
    .min_seats = PARIS_SEATS,
    .max_seats = PARIS_SEATS,
    .rules_version = 1,
    .snapshot_format = 1,
    .options = options,
    .move_types = move_types,
    .event_types = paris_event_types,
    .state_fields = paris_state_fields,
    .size = size,
    .start = start,
    .to_act = paris_to_act,
    .phase = paris_phase,
    .moves = paris_moves,
    .check = paris_check,
    .play = paris_play,
    .chance = paris_chance,
    .score = paris_score,
    .reveals = paris_reveals,
    .redeal = paris_redeal,
    .describe = paris_describe,
    .scene = paris_scene,
    .label = paris_label,
    .save = paris_save,
    .load = paris_load,
    .estimate = estimate,
};
