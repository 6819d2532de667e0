/* The City as a ruleset: its box, its declarations and its snapshot. */
#include "rules/city/city.h"

#include "rules/city/building.h"
#include "rules/city/chain.h"
#include "rules/city/estimate.h"
#include "rules/city/guards.h"
#include "rules/city/scoring.h"
#include "rules/city/towers.h"
#include "rules/city/turn.h"
#include "rules/city/view.h"
#include "rules/release1/load.h"
#include "rules/tiles/decks.h"

enum { OPTION_DECK, OPTION_SHOW_BAG, OPTION_HAND };

static const struct tile_set *const tile_sets[] = {&city_tiles, NULL};

static const char *tile_id(int kind)
{
    return tile_id_in(tile_sets, kind);
}

static const struct field options[] = {
    DECK_OPTION(tile_id, SHORT_DECK), SHOW_BAG_OPTION, HAND_OPTION, {0}};

static const struct figure_kind figure_kinds[MAX_FIGURE_KINDS] = {{"follower", .strength = 1},
                                                                  {"tower", .strength = 0}};

static const struct move_rule place_tile_rule = PLACE_TILE_RULE(tile_id);

static const struct move_type *const move_types[] = {
    &place_tile_rule.type,  &city_place_figure_rule.type,
    &pass_rule.type,        &build_gate_rule.type,
    &build_wall_rule.type,  &place_guard_rule.type,
    &place_tower_rule.type, NULL,
};

static const struct event_type *const event_types[] = {
    TABLE_EVENT_TYPES,  &wall_round_event,  &build_gate_event, &build_wall_event,
    &place_guard_event, &place_tower_event, &close_ring_event, NULL,
};

static void fill_box(const struct setup *setup, struct box *box)
{
    box_add_set(box, &city_tiles, 0, MAIN_PILE);
    for (int kind = 0; kind < city_tiles.count; kind++)
        box->kinds[kind].restricted = true;
    city_add_steps(box);
    box->decks[MAIN_PILE] = setup->options[OPTION_DECK];
    box->show_bag = setup->options[OPTION_SHOW_BAG].value;
    box->hand_size = setup->options[OPTION_HAND].value;
    box->supply[FOLLOWER] = CITY_FOLLOWERS;
    box->supply[TOWER] = CITY_TOWERS / setup->seats;
}

static void look_ahead(struct table *table, int waited_for)
{
    (void)waited_for;
    city_of(table)->built = 0;
}

static void save_own(const struct table *table, struct packer *out)
{
    chain_save(city_of(table), out);
    pack(out, city_of(table)->built);
}

static bool only_followers_on_tiles(const struct table *table)
{
    for (int i = 0; i < table->figure_count; i++)
        if (table_figures(table)[i].kind != FOLLOWER)
            return false;
    return true;
}

static bool chain_suits_step(const struct chain *chain, int step)
{
    if (step < STEP_GATE || step > STEP_TOWER)
        return true;
    return chain->has_gate == (step != STEP_GATE) && !(step == STEP_WALL && chain_is_done(chain));
}

static void load_own(struct table *table, struct unpacker *in)
{
    struct city *game = city_of(table);

    chain_load(game, in);
    game->built = unpack(in, 0, CITY_WALLS);
    in->failed |=
        !only_followers_on_tiles(table) || !chain_suits_step(&game->chain, table->step->number);
    if (!in->failed && table->actor == NOBODY)
        chain_close_ring(game);
}

static const struct tile_game tile_game = {
    .state_size = sizeof(struct city),
    .sets = tile_sets,
    .figure_kinds = figure_kinds,
    .move_types = move_types,
    .fill_box = fill_box,
    .score_end = city_score_end,
    .may_lay = chain_may_lay,
    .tile_laid = chain_tile_laid,
    .look_ahead = look_ahead,
    .other_figures = city_show_guards_and_towers,
    .save = save_own,
    .load = load_own,
};

static bool resolve(struct setup *setup, struct refusal *why)
{
    return check_deck_length(&setup->options[OPTION_DECK], why);
}

static size_t size(const struct setup *setup)
{
    return table_size(&tile_game, setup);
}

static void start(void *state, const struct setup *setup)
{
    struct table *table = state;

    table_start(table, &tile_game, setup);
    board_open(&table->board);
}

static bool load(void *state, int format, struct unpacker *in)
{
    return table_load_format(state, format, RELEASE1_CITY, 0, in);
}

const struct ruleset city_ruleset = {
    .name = "city",
    .title = "The City",
    .about = "Lay out a city of streets, markets and residential areas, and wall it in together, "
             "with guards and towers.",
    .min_seats = 2,
    .max_seats = CITY_SEATS,
    .rules_version = 1,
    .options = options,
    .move_types = move_types,
    .event_types = event_types,
    .state_fields = city_state_fields,
    .feature_fields = tile_feature_fields,
    .tile_sets = tile_sets,
    .resolve = resolve,
    .size = size,
    .start = start,
    TABLE_FUNCTIONS,
    TABLE_SECRETS,
    .describe = city_describe,
    .scene = city_scene,
    .describe_features = city_describe_features,
    .scores_if_ended = table_scores_if_ended,
    .load = load,
    .estimate = city_estimate,
};
