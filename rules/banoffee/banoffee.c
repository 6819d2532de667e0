/* Banoffee as a ruleset: its option, its moves, its result and its snapshot. */
#include "rules/banoffee/banoffee.h"

#include "rules/banoffee/game.h"

enum { SPOONFULS };
enum { SPOONFULS_A_SEAT = 5, LARGEST_PIE = 1000, MOST_BEANS = 1000000 };

static const struct field options[] = {
    [SPOONFULS] = {"spoonfuls", "The size of the pie: five spoonfuls a seat unless given.",
                   FIELD_INTEGER, .min = 1, .max = LARGEST_PIE},
    {0}};

static const struct move_type roll_move = {"roll", .about = "Throws the die."};
static const struct move_type feed_move = {
    "feed",
    "After a 1, gives a spoonful of pie to another seat.",
    {{"seat", "The seat that eats.", FIELD_INTEGER, .max = MAX_SEATS - 1}}};

static const struct move_type *const move_types[] = {
    [BANOFFEE_ROLL] = &roll_move, [BANOFFEE_FEED] = &feed_move, NULL};

static bool resolve(struct setup *setup, struct refusal *why)
{
    (void)why;
    if (!setup->options[SPOONFULS].given)
        setup->options[SPOONFULS].value = SPOONFULS_A_SEAT * setup->seats;
    return true;
}

static size_t size(const struct setup *setup)
{
    (void)setup;
    return sizeof(struct banoffee);
}

static void start(void *state, const struct setup *setup)
{
    int spoonfuls = setup->options[SPOONFULS].value;

    *(struct banoffee *)state = (struct banoffee){
        .seats = setup->seats, .spoonfuls = spoonfuls, .left = spoonfuls, .first_round = true};
}

static int score(const void *state, int seat)
{
    return ((const struct banoffee *)state)->pie[seat];
}

static int64_t merit(const void *state, int seat)
{
    const struct banoffee *game = state;

    return (int64_t)game->pie[seat] * INT32_MAX - game->beans[seat];
}

/* The rest of the pie is shared evenly, and a rival with fewer beans is the greater threat. */
static void estimate(const void *state, float *scores)
{
    const struct banoffee *game = state;
    float share = (float)game->left / (float)game->seats;

    for (int seat = 0; seat < game->seats; seat++)
        scores[seat] = (float)game->pie[seat] + share + 0.25F / (float)(1 + game->beans[seat]);
}

static void save(const void *state, struct packer *out)
{
    const struct banoffee *game = state;

    pack(out, (int32_t)game->phase);
    pack(out, game->dish);
    pack(out, game->first_round);
    pack(out, game->face);
    pack(out, game->roller);
    for (int seat = 0; seat < game->seats; seat++) {
        pack(out, game->pie[seat]);
        pack(out, game->beans[seat]);
    }
}

static bool load(void *state, int format, struct unpacker *in)
{
    struct banoffee *game = state;

    (void)format;
    game->phase = (enum banoffee_phase)unpack(in, BANOFFEE_ROLLING, BANOFFEE_CHOOSING);
    game->dish = unpack(in, 0, game->seats - 1);
    game->first_round = unpack(in, false, true);
    game->face = unpack(in, 0, BANOFFEE_FACES);
    game->roller = unpack(in, 0, game->seats - 1);
    for (int seat = 0; seat < game->seats; seat++) {
        game->pie[seat] = unpack(in, 0, game->left);
        game->beans[seat] = unpack(in, 0, MOST_BEANS);
        game->left -= game->pie[seat];
    }
    return !in->failed;
}

const struct ruleset banoffee_ruleset = {
    .name = "banoffee",
    .title = "Banoffee",
    .about = "Pass the dish and throw the die. Eat the most pie, and as few cold baked beans as "
             "you can.",
    .min_seats = 3,
    .max_seats = MAX_SEATS,
    .rules_version = 1,
    .snapshot_format = 1,
    .options = options,
    .move_types = move_types,
    .event_types = banoffee_event_types,
    .state_fields = banoffee_state_fields,
    .resolve = resolve,
    .size = size,
    .start = start,
    .to_act = banoffee_to_act,
    .phase = banoffee_phase,
    .moves = banoffee_moves,
    .check = banoffee_check,
    .play = banoffee_play,
    .chance = banoffee_chance,
    .score = score,
    .merit = merit,
    .describe = banoffee_describe,
    .scene = banoffee_scene,
    .label = banoffee_label,
    .save = save,
    .load = load,
    .estimate = estimate,
};
