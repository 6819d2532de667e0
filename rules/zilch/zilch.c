/* Zilch as a ruleset: its options, its moves and its start. */
#include "rules/zilch/zilch.h"

#include <string.h>

#include "rules/zilch/game.h"

enum { TARGET, INHERIT, LAST_ROUND, THREE_ONES };
enum { OTHERS, EVERYONE };

static const struct choice last_rounds[] = {
    [OTHERS] = {"others", "Every other seat has one more turn."},
    [EVERYONE] = {"everyone", "The seat that reached the target has one more turn too."},
    {0}};

static const struct field options[] = {
    [TARGET] = {"target", "The total that starts the last round.", FIELD_INTEGER, .min = 50,
                .max = 1000000, .fallback = 10000},
    [INHERIT] = {"inherit", "Whether a seat may carry on from what the seat before banked.",
                 FIELD_BOOLEAN, .fallback = true},
    [LAST_ROUND] = {"last_round", "Who plays once a seat has reached the target.", FIELD_CHOICE,
                    .choices = last_rounds, .fallback = OTHERS},
    [THREE_ONES] = {"three_ones", "What three 1s are worth: 1000 as a set, or 300 as single 1s.",
                    FIELD_INTEGER, .min = 300, .max = 1000, .step = 700, .fallback = 1000},
    {0}};

static const struct move_type *const move_types[] = {
    [ZILCH_ROLL] =
        &(const struct move_type){"roll", .about = "Throws all six dice, or those not kept."},
    [ZILCH_INHERIT] =
        &(const struct move_type){
            "inherit", .about = "Starts from what the seat before banked, with the dice it left."},
    [ZILCH_KEEP] = &(const struct move_type){"keep",
                                             "Sets aside scoring dice from the last throw.",
                                             {{"dice", "The dice by number, not by face.",
                                               FIELD_INTEGER, FIELD_SET, .max = ZILCH_DICE - 1}}},
    [ZILCH_BANK] = &(const struct move_type){"bank", .about = "Scores the turn's points."},
    NULL};

static size_t size(const struct setup *setup)
{
    return sizeof(struct zilch) + (size_t)setup->seats * sizeof(struct zilch_seat);
}

static void start(void *state, const struct setup *setup)
{
    struct zilch *game = memset(state, 0, size(setup));

    game->seats = setup->seats;
    game->target = setup->options[TARGET].value;
    game->may_inherit = setup->options[INHERIT].value;
    game->leader_plays_again = setup->options[LAST_ROUND].value == EVERYONE;
    game->sets_of_ones = setup->options[THREE_ONES].value == 1000;
}

static int score(const void *state, int seat)
{
    return ((const struct zilch *)state)->players[seat].score;
}

/* What a turn with this many dice in hand is worth, roughly: the points at stake, if they survive
 * the next throw, and what that throw adds. */
static float worth_of_throwing(int dice, int points)
{
    static const float survival[] = {0, 0.333F, 0.556F, 0.722F, 0.843F, 0.923F, 0.977F};
    static const float gain[] = {0, 200, 180, 200, 250, 350, 560};

    return survival[dice] * (float)points + gain[dice];
}

static void estimate(const void *state, float *scores)
{
    const struct zilch *game = state;
    float banking = (float)game->points;
    float throwing = worth_of_throwing(dice_count(zilch_next_dice(game->aside)), game->points);

    for (int seat = 0; seat < game->seats; seat++)
        scores[seat] = (float)game->players[seat].score;
    if (game->phase == ZILCH_DECIDING)
        scores[game->seat] += banking > throwing ? banking : throwing;
    else if (game->phase == ZILCH_THROWING || game->phase == ZILCH_KEEPING)
        scores[game->seat] += throwing;
}

const struct ruleset zilch_ruleset = {
    .name = "zilch",
    .title = "Zilch",
    .about = "Throw six dice and keep those that score. Bank the points, or risk them all on "
             "another throw.",
    .min_seats = 2,
    .max_seats = MAX_SEATS,
    .rules_version = 1,
    .snapshot_format = 1,
    .options = options,
    .move_types = move_types,
    .event_types = zilch_event_types,
    .state_fields = zilch_state_fields,
    .size = size,
    .start = start,
    .to_act = zilch_to_act,
    .phase = zilch_phase,
    .moves = zilch_moves,
    .check = zilch_check,
    .play = zilch_play,
    .chance = zilch_chance,
    .score = score,
    .describe = zilch_describe,
    .scene = zilch_scene,
    .label = zilch_label,
    .save = zilch_save,
    .load = zilch_load,
    .estimate = estimate,
    .advise = zilch_advise,
};
