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
#include "rules/tiles/decks.h"

enum { OPTION_DECK, OPTION_SHOW_BAG };

static const struct tile_set *const tile_sets[] = {&city_tiles, NULL};

static const char *tile_id(int kind)
{
    return tile_id_in(tile_sets, kind);
}

static const struct field options[] = {DECK_OPTION(tile_id, SHORT_DECK), SHOW_BAG_OPTION, {0}};

static const struct figure_kind figure_kinds[MAX_FIGURE_KINDS] = {{"follower", 1}, {"tower", 0}};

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
    box_add_set(box, &city_tiles, 0, 0);
    for (int kind = 0; kind < city_tiles.count; kind++)
        box->kinds[kind].restricted = true;
    city_add_steps(box);
    box->decks[0] = setup->options[OPTION_DECK];
    box->show_bag = setup->options[OPTION_SHOW_BAG].value;
    box->supply[FOLLOWER] = CITY_FOLLOWERS;
    box->supply[TOWER] = CITY_TOWERS / setup->seats;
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

static void save(const void *state, struct packer *out)
{
    const struct city *game = state;

    table_save(&game->table, out);
    chain_save(game, out);
    pack(out, game->built);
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

static bool load(void *state, int format, struct unpacker *in)
{
    struct city *game = state;
    struct table *table = &game->table;

    (void)format;
    if (!table_load(table, in) || !only_followers_on_tiles(table))
        return false;
    chain_load(game, in);
    game->built = unpack(in, 0, city_round_size(table));
    if (in->failed || !chain_suits_step(&game->chain, table->step->number))
        return false;
    if (table->actor == NOBODY)
        chain_close_ring(game);
    return table_is_playable(table);
}

const struct ruleset city_ruleset = {
    .name = "city",
    .title = "The City",
    .about = "Lay out a city of streets, markets and residential areas, and wall it in together, "
             "with guards and towers.",
    .min_seats = 2,
    .max_seats = CITY_SEATS,
    .rules_version = 1,
    .snapshot_format = 1,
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
    .describe = city_describe,
    .scene = city_scene,
    .describe_features = city_describe_features,
    .scores_if_ended = table_scores_if_ended,
    .save = save,
    .load = load,
    .estimate = city_estimate,
};
