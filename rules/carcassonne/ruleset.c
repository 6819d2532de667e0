/* Carcassonne as a ruleset: the base game and the expansions in play, put together. */
#include "rules/carcassonne/carcassonne.h"

#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/forecast.h"
#include "rules/carcassonne/learnt/appraiser.h"
#include "rules/carcassonne/scoring.h"
#include "rules/carcassonne/turn.h"
#include "rules/release1/load.h"
#include "rules/tiles/decks.h"
#include "rules/tiles/scoring.h"

/* The room that an expansion's own state takes, rounded up so that the next one is aligned. */
static size_t state_room(const struct expansion *expansion)
{
    return (expansion->state_size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
}

/* The kind of an expansion's first tile. */
static int first_kind(const struct expansion *expansion)
{
    int first = 0;

    for (int set = 0; set <= expansion->id; set++)
        first += carcassonne_declared.tile_sets[set]->count;
    return first;
}

static void add_tiles(const struct tile_set *set, int first, const struct setup *setup,
                      struct box *box)
{
    for (int i = 0; i < set->count; i++)
        box->kinds[first + i].copies = set->tiles[i].count * setup->options[OPTION_COPIES].value;
}

static void add_expansion(const struct expansion *expansion, const struct setup *setup,
                          struct box *box)
{
    add_tiles(&expansion->tiles, first_kind(expansion), setup, box);
    for (const struct expansion_figure *figure = expansion->figures; figure && figure->name;
         figure++)
        box->supply[figure->kind] = figure->count;
    for (const struct step *step = expansion->steps; step && step->name; step++)
        box_add_step(box, step);
    box->more_state += state_room(expansion);
    if (expansion->fill_box)
        expansion->fill_box(setup, first_kind(expansion), box);
}

static void fill_box(const struct setup *setup, struct box *box)
{
    unsigned in_play = (unsigned)setup->options[OPTION_EXPANSIONS].value;

    box->supply[FOLLOWER] = setup->options[OPTION_FOLLOWERS].value;
    box->show_bag = setup->options[OPTION_SHOW_BAG].value;
    box->hand_size = setup->options[OPTION_HAND].value;
    carcassonne_add_steps(box);
    add_tiles(&carcassonne_base_tiles, 0, setup, box);
    FOR_EACH_EXPANSION (expansion, in_play)
        add_expansion(expansion, setup, box);
    FOR_EACH_EXPANSION (expansion, in_play)
        if (expansion->adjust_box)
            expansion->adjust_box(setup, first_kind(expansion), box);
    if (box->opening_count == 0)
        box_add_start_tile(box, START_TILE);

    /* A deck leaves the other piles empty. */
    for (int kind = 0; setup->options[OPTION_DECK].given && kind < MAX_KINDS; kind++)
        box->kinds[kind].copies = 0;
    box->decks[MAIN_PILE] = setup->options[OPTION_DECK];
}

static int turn_tiles(const struct table *table)
{
    return carcassonne_of(table)->turn_tiles;
}

static void other_figures(const struct table *table, const struct piece_output *output)
{
    const struct carcassonne *game = carcassonne_of(table);

    FOR_EACH_HOOK (expansion, game, other_figures)
        expansion->other_figures(game, output);
}

static void look_ahead(struct table *table, int waited_for)
{
    (void)waited_for;
    carcassonne_of(table)->turn_tiles = 0;
}

/* Each expansion in play has a part that starts with its length, and may be empty. So a later
 * release can add to the end of a part without a new format. */
static void save_own(const struct table *table, struct packer *out)
{
    const struct carcassonne *game = carcassonne_of(table);
    bool in_scoring =
        table->step->number > STEP_SCORING && table->step->number < STEP_AFTER_SCORING;

    pack(out, game->turn_tiles);
    pack(out, in_scoring ? (int32_t)game->paid : 0);
    FOR_EACH_EXPANSION (expansion, game->in_play) {
        struct packer measure = {0};

        if (expansion->save)
            expansion->save(game, &measure);
        pack(out, (int32_t)measure.length);
        if (expansion->save)
            expansion->save(game, out);
    }
}

static void load_own(struct table *table, struct unpacker *in)
{
    struct carcassonne *game = carcassonne_of(table);

    game->turn_tiles = unpack(in, 0, UINT8_MAX);
    game->paid = (seat_set)unpack(in, 0, (1 << table->seats) - 1);
    FOR_EACH_EXPANSION (expansion, game->in_play) {
        struct unpacker part = {.length = (size_t)unpack(in, 0, INT32_MAX)};

        part.bytes = unpack_bytes(in, part.length);
        if (!in->failed && expansion->load)
            expansion->load(game, &part);
        in->failed |= part.failed || part.position != part.length;
    }
}

static const struct tile_game tile_game = {
    .state_size = sizeof(struct carcassonne),
    .sets = carcassonne_declared.tile_sets,
    .figure_kinds = carcassonne_declared.figure_kinds,
    .move_types = carcassonne_declared.move_types,
    .fill_box = fill_box,
    .score_end = carcassonne_score_end,
    .may_lay = carcassonne_may_lay,
    .tile_laid = carcassonne_tile_laid,
    .figure_left = carcassonne_figure_left,
    .turn_tiles = turn_tiles,
    .open_piles = carcassonne_open_piles,
    .look_ahead = look_ahead,
    .other_figures = other_figures,
    .save = save_own,
    .load = load_own,
};

static bool resolve(struct setup *setup, struct refusal *why)
{
    /* Every request resolves its game's set-up, and one set of tiles is never too many. */
    bool large = setup->options[OPTION_COPIES].value > 1 || setup->options[OPTION_DECK].given;

    return carcassonne_resolve(setup, why) && (!large || table_check_size(&tile_game, setup, why));
}

static size_t size(const struct setup *setup)
{
    return table_size(&tile_game, setup);
}

static void start(void *state, const struct setup *setup)
{
    struct carcassonne *game = state;
    size_t used = sizeof *game;

    table_start(&game->table, &tile_game, setup);
    for (int i = 0; i < MAX_OPTIONS; i++)
        game->options[i] = setup->options[i].value;
    game->in_play = (unsigned)game->options[OPTION_EXPANSIONS];
    FOR_EACH_EXPANSION (expansion, game->in_play) {
        game->expansion_states[expansion->id] = (uint32_t)used;
        used += state_room(expansion);
    }
    FOR_EACH_HOOK (expansion, game, start)
        expansion->start(game);
}

static void describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct carcassonne *game = state;

    table_describe(&game->table, ALL_PILES, viewers, out);
    FOR_EACH_HOOK (expansion, game, describe)
        expansion->describe(game, out);
}

static void scene(const void *state, seat_set viewers, struct scene *pieces)
{
    const struct carcassonne *game = state;

    table_scene(&game->table, ALL_PILES, viewers, pieces);
    FOR_EACH_HOOK (expansion, game, scene)
        expansion->scene(game, pieces);
    for (int seat = 0; seat < game->table.seats; seat++) {
        table_scene_supply(&game->table, seat, pieces);
        FOR_EACH_HOOK (expansion, game, scene_seat)
            expansion->scene_seat(game, seat, pieces);
    }
}

static bool load(void *state, int format, struct unpacker *in)
{
    return table_load_format(state, format, RELEASE1_CARCASSONNE, carcassonne_of(state)->in_play,
                             in);
}

const struct ruleset carcassonne_ruleset = {
    .name = "carcassonne",
    .title = "Carcassonne",
    .about = "Lay tiles into a landscape of cities, roads, cloisters and fields, and claim them "
             "with followers.",
    .min_seats = 2,
    .max_seats = MAX_TILE_SEATS,
    .rules_version = 1,
    .options = carcassonne_declared.options,
    .move_types = carcassonne_declared.move_types,
    .event_types = carcassonne_declared.event_types,
    .state_fields = carcassonne_declared.state_fields,
    .feature_fields = tile_feature_fields,
    .tile_sets = carcassonne_declared.tile_sets,
    .resolve = resolve,
    .size = size,
    .start = start,
    TABLE_FUNCTIONS,
    TABLE_SECRETS,
    .describe = describe,
    .scene = scene,
    .describe_features = carcassonne_describe_features,
    .scores_if_ended = table_scores_if_ended,
    .load = load,
    .estimate = carcassonne_estimate,
    .forecast = carcassonne_forecast,
    .appraiser = &carcassonne_appraiser,
};
