/* Hunters and Gatherers as a ruleset. */
#include "rules/hunters_and_gatherers/hunters_and_gatherers.h"

#include "rules/hunters_and_gatherers/figures.h"
#include "rules/hunters_and_gatherers/meadows.h"
#include "rules/hunters_and_gatherers/scoring.h"
#include "rules/hunters_and_gatherers/scout.h"
#include "rules/hunters_and_gatherers/turn.h"
#include "rules/release1/load.h"
#include "rules/tiles/decks.h"

enum { FOLLOWERS = 5, HUTS = 3 };

static const struct figure_kind figure_kinds[MAX_FIGURE_KINDS] = {{"follower", .strength = 1},
                                                                  {"hut", .strength = 0}};

static const struct move_rule place_tile_rule = PLACE_TILE_RULE(hunters_tile_id);

static const struct move_type *const move_types[] = {
    &place_tile_rule.type,
    &hunters_place_figure_rule.type,
    &pass_rule.type,
    &hunters_recall_rule.type,
    &use_tile_rule.type,
    &refuse_tile_rule.type,
    NULL,
};

static const struct event_type *const event_types[] = {
    TABLE_EVENT_TYPES, &bonus_event,       &hunt_event, &deal_special_event,
    &use_tile_event,   &refuse_tile_event, NULL,
};

static const struct field supply_fields[] = {
    {"follower", "Followers.", .kind = FIELD_INTEGER},
    {"hut", "Huts.", .kind = FIELD_INTEGER},
    {0},
};

static const struct field state_fields[] = {
    TABLE_STATE_FIELDS,
    SUPPLY_FIELD(supply_fields),
    {"bonus_left", "How many tiles are in the bonus stack.", .kind = FIELD_INTEGER},
    {"bonus_stack", "Which they are. Left out if show_bag is false.", FIELD_INTEGER, FIELD_MAP,
     .optional = true},
    {"set_aside", "With the Scout: a refused tile, which is the next to be drawn.", FIELD_STRING,
     .optional = true, .nullable = true},
    {"special_tiles", "With the Scout: what each seat holds.", FIELD_OBJECT, FIELD_LIST,
     .optional = true, .fields = special_hand_fields},
    {0},
};

const char *hunters_figure_name(int kind)
{
    return kind <= HUT ? figure_kinds[kind].name : NULL;
}

static bool has_scout(const struct setup *setup)
{
    return setup->options[OPTION_EXPANSIONS].value != 0;
}

static void fill_box(const struct setup *setup, struct box *box)
{
    box->supply[FOLLOWER] = FOLLOWERS;
    box->supply[HUT] = HUTS;
    box->show_bag = setup->options[OPTION_SHOW_BAG].value;
    box->hand_size = setup->options[OPTION_HAND].value;
    box_add_set(box, hunters_tile_sets[SET_LAND], FIRST_LAND, PILE_LAND);
    box_add_set(box, hunters_tile_sets[SET_BONUS], FIRST_BONUS, PILE_BONUS);
    box_add_opening(box, START_TILE, 0, 0);
    box->decks[PILE_LAND] = setup->options[OPTION_DECK];
    box->decks[PILE_BONUS] = setup->options[OPTION_BONUS_DECK];
    box->deck_starts[PILE_BONUS] = FIRST_BONUS;
    hunters_add_steps(box);
    if (has_scout(setup))
        scout_fill_box(box);
}

static void save_own(const struct table *table, struct packer *out)
{
    const struct hunters *game = hunters_of(table);

    hunted_save(game, out);
    if (game->scouting.in_play)
        scout_save(game, out);
}

static void load_own(struct table *table, struct unpacker *in)
{
    struct hunters *game = hunters_of(table);

    hunted_load(game, in);
    if (game->scouting.in_play)
        scout_load(game, in);
}

static const struct tile_game tile_game = {
    .state_size = sizeof(struct hunters),
    .sets = hunters_tile_sets,
    .figure_kinds = figure_kinds,
    .move_types = move_types,
    .fill_box = fill_box,
    .score_end = hunters_score_end,
    .may_lay = scout_may_farm,
    .tile_laid = hunters_tile_laid,
    .turn_tiles = hunters_turn_tiles,
    .look_ahead = scout_look_ahead,
    .other_figures = hunted_show,
    .save = save_own,
    .load = load_own,
};

static size_t size(const struct setup *setup)
{
    return table_size(&tile_game, setup);
}

static void start(void *state, const struct setup *setup)
{
    table_start(state, &tile_game, setup);
    scout_start(state, has_scout(setup));
}

static void describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct hunters *game = state;

    table_describe(&game->table, 1 << PILE_LAND, viewers, out);
    table_describe_piles(&game->table, 1 << PILE_BONUS, viewers, "bonus_left", "bonus_stack", out);
    if (game->scouting.in_play)
        scout_describe(game, out);
}

static void scene(const void *state, seat_set viewers, struct scene *pieces)
{
    const struct hunters *game = state;
    const struct table *table = &game->table;

    table_scene(table, 1 << PILE_LAND, viewers, pieces);
    scene_add(pieces, PIECE_COUNTER, .name = "bonus_tile",
              .value = bag_count(&table->bag, 1 << PILE_BONUS));
    scout_scene_aside(game, pieces);
    for (int seat = 0; seat < table->seats; seat++) {
        table_scene_supply(table, seat, pieces);
        scout_scene_hand(game, seat, pieces);
    }
}

static bool load(void *state, int format, struct unpacker *in)
{
    return table_load_format(state, format, RELEASE1_HUNTERS_AND_GATHERERS, 0, in);
}

const struct ruleset hunters_and_gatherers_ruleset = {
    .name = "hunters_and_gatherers",
    .title = "Hunters and Gatherers",
    .about = "Lay tiles into a Stone Age land of forests, rivers and meadows, and gather, fish and "
             "hunt there.",
    .min_seats = 2,
    .max_seats = 5,
    .rules_version = 1,
    .options = hunters_options,
    .move_types = move_types,
    .event_types = event_types,
    .state_fields = state_fields,
    .feature_fields = tile_feature_fields,
    .tile_sets = hunters_tile_sets,
    .resolve = hunters_resolve,
    .size = size,
    .start = start,
    TABLE_FUNCTIONS,
    TABLE_SECRETS,
    .describe = describe,
    .scene = scene,
    .describe_features = hunters_describe_features,
    .scores_if_ended = table_scores_if_ended,
    .load = load,
    .estimate = hunters_estimate,
    .forecast = hunters_forecast,
};
