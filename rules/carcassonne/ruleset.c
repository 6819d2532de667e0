/* Carcassonne as a ruleset: the base game and the expansions in play, put together. */
#include "rules/carcassonne/carcassonne.h"

#include "rules/carcassonne/expansions.h"
#include "rules/carcassonne/forecast.h"
#include "rules/carcassonne/scoring.h"
#include "rules/carcassonne/turn.h"
#include "rules/release1/load.h"
#include "rules/tiles/decks.h"
#include "rules/tiles/scoring.h"
#include "rules/tiles/walk.h"

static const struct expansion *const expansions[EXPANSIONS] = {
    &river_expansion,
    &inns_and_cathedrals_expansion,
    &traders_and_builders_expansion,
    &king_and_scout_expansion,
    &cathars_expansion,
    &count_expansion,
    &princess_and_dragon_expansion,
};

const struct tile_set *const carcassonne_tile_sets[] = {
    &carcassonne_base_tiles,
    &river_expansion.tiles,
    &inns_and_cathedrals_expansion.tiles,
    &traders_and_builders_expansion.tiles,
    &king_and_scout_expansion.tiles,
    &cathars_expansion.tiles,
    &count_expansion.tiles,
    &princess_and_dragon_expansion.tiles,
    NULL,
};

static const struct figure_kind figure_kinds[MAX_FIGURE_KINDS] = {
    {"follower", 1},
    {"big_follower", 2},
    {"builder", 0},
    {"pig", 0},
};

static const struct move_rule place_tile_rule = PLACE_TILE_RULE(carcassonne_tile_id);

static const struct move_type *const move_types[] = {
    &place_tile_rule.type,
    &carcassonne_place_figure_rule.type,
    &pass_rule.type,
    &move_fairy_rule.type,
    &remove_knight_rule.type,
    &move_dragon_rule.type,
    &escape_rule.type,
    &enter_city_rule.type,
    &move_count_rule.type,
    &redeploy_rule.type,
    NULL,
};

static const struct event_type *const event_types[] = {
    TABLE_EVENT_TYPES, &goods_event,    &second_tile_event, &title_event,      &enter_city_event,
    &move_count_event, &redeploy_event, &move_dragon_event, &move_fairy_event, NULL,
};

static const struct field supply_fields[] = {
    {"follower", "Followers.", .kind = FIELD_INTEGER},
    {"big_follower", "With Inns & Cathedrals.", FIELD_INTEGER, .optional = true},
    {"builder", "With Traders & Builders.", FIELD_INTEGER, .optional = true},
    {"pig", "With Traders & Builders.", FIELD_INTEGER, .optional = true},
    {0},
};

static const struct field state_fields[] = {
    TABLE_STATE_FIELDS,
    SUPPLY_FIELD(supply_fields),
    {"goods", "With Traders & Builders: each seat's goods.", FIELD_OBJECT, FIELD_LIST,
     .optional = true, .fields = goods_fields},
    {"king", "With King & Scout: who completed the largest city.", FIELD_OBJECT, .optional = true,
     .fields = title_fields},
    {"robber_baron", "With King & Scout: who completed the longest road.", FIELD_OBJECT,
     .optional = true, .fields = title_fields},
    {"quarters", "With the Count: the square on which each quarter of the City is shown.",
     FIELD_OBJECT, FIELD_LIST, .optional = true, .fields = quarter_fields},
    {"dragon_walk", "In phase dragon: where the dragon has been, from its first tile on.",
     FIELD_OBJECT, FIELD_LIST, .optional = true, .fields = walked_square_fields},
    {0},
};

const char *carcassonne_figure_name(int kind)
{
    return kind < MAX_FIGURE_KINDS ? figure_kinds[kind].name : NULL;
}

static void add_tiles(const struct tile_set *set, int first, int copies, struct box *box)
{
    for (int i = 0; i < set->count; i++)
        box->kinds[first + i].copies = set->tiles[i].count * copies;
}

static void fill_box(const struct setup *setup, struct box *box)
{
    int copies = setup->options[OPTION_COPIES].value;
    int first = carcassonne_base_tiles.count;

    box->supply[FOLLOWER] = setup->options[OPTION_FOLLOWERS].value;
    box->show_bag = setup->options[OPTION_SHOW_BAG].value;
    box->hand_size = setup->options[OPTION_HAND].value;
    carcassonne_add_steps(setup, box);
    add_tiles(&carcassonne_base_tiles, 0, copies, box);
    for (int i = 0; i < EXPANSIONS; first += expansions[i++]->tiles.count) {
        if (!setup_has_expansion(setup, i))
            continue;
        add_tiles(&expansions[i]->tiles, first, copies, box);
        if (expansions[i]->fill_box)
            expansions[i]->fill_box(setup, first, box);
    }
    if (box->opening_count == 0)
        box_add_start_tile(box, START_TILE);

    /* A deck leaves the other piles empty. */
    for (int kind = 0; setup->options[OPTION_DECK].given && kind < MAX_KINDS; kind++)
        box->kinds[kind].copies = 0;
    box->decks[PILE_LAND] = setup->options[OPTION_DECK];
}

static int turn_tiles(const struct table *table)
{
    return carcassonne_of(table)->turn_tiles;
}

static void bystanders(const struct table *table, const struct gallery *gallery)
{
    const struct carcassonne *game = carcassonne_of(table);

    FOR_EACH_HOOK (expansion, game, bystanders)
        expansion->bystanders(game, gallery);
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

    pack(out, game->turn_tiles);
    for (const struct expansion *const *each = game->expansions; *each; each++) {
        struct packer measure = {0};

        if ((*each)->save)
            (*each)->save(game, &measure);
        pack(out, (int32_t)measure.length);
        if ((*each)->save)
            (*each)->save(game, out);
    }
}

static void load_own(struct table *table, struct unpacker *in)
{
    struct carcassonne *game = carcassonne_of(table);

    game->turn_tiles = unpack(in, 0, UINT8_MAX);
    for (const struct expansion *const *each = game->expansions; *each && !in->failed; each++) {
        struct unpacker part = {.length = (size_t)unpack(in, 0, INT32_MAX)};

        part.bytes = unpack_bytes(in, part.length);
        if (!in->failed && (*each)->load)
            (*each)->load(game, &part);
        in->failed |= part.failed || part.position != part.length;
    }
}

static const struct tile_game tile_game = {
    .state_size = sizeof(struct carcassonne),
    .sets = carcassonne_tile_sets,
    .figure_kinds = figure_kinds,
    .move_types = move_types,
    .fill_box = fill_box,
    .score_end = carcassonne_score_end,
    .may_lay = carcassonne_may_lay,
    .tile_laid = carcassonne_tile_laid,
    .figure_left = carcassonne_figure_left,
    .turn_tiles = turn_tiles,
    .open_piles = carcassonne_open_piles,
    .look_ahead = look_ahead,
    .bystanders = bystanders,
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
    int count = 0;

    table_start(&game->table, &tile_game, setup);
    for (int i = 0; i < OPTIONS; i++)
        game->options[i] = setup->options[i].value;
    for (int i = 0; i < EXPANSIONS; i++)
        if (setup_has_expansion(setup, i))
            game->expansions[count++] = expansions[i];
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

static void describe_features(const void *state, struct writer *out)
{
    table_describe_features(state, carcassonne_worth, out);
}

static bool load(void *state, int format, struct unpacker *in)
{
    return table_load_format(state, format, RELEASE1_CARCASSONNE,
                             (unsigned)carcassonne_of(state)->options[OPTION_EXPANSIONS], in);
}

const struct ruleset carcassonne_ruleset = {
    .name = "carcassonne",
    .title = "Carcassonne",
    .about = "Lay tiles into a landscape of cities, roads, cloisters and fields, and claim them "
             "with followers.",
    .min_seats = 2,
    .max_seats = MAX_TILE_SEATS,
    .rules_version = 1,
    .options = carcassonne_options,
    .move_types = move_types,
    .event_types = event_types,
    .state_fields = state_fields,
    .feature_fields = tile_feature_fields,
    .tile_sets = carcassonne_tile_sets,
    .resolve = resolve,
    .size = size,
    .start = start,
    TABLE_FUNCTIONS,
    TABLE_SECRETS,
    .describe = describe,
    .scene = scene,
    .describe_features = describe_features,
    .scores_if_ended = table_scores_if_ended,
    .load = load,
    .estimate = carcassonne_estimate,
    .forecast = carcassonne_forecast,
};
