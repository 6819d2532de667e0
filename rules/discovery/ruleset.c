/* The Discovery as a ruleset, and its turn. */
#include "rules/discovery/discovery.h"

#include "rules/discovery/game.h"
#include "rules/release1/load.h"
#include "rules/tiles/claiming.h"
#include "rules/tiles/one_bag.h"
#include "rules/tiles/recalling.h"

enum { FOLLOWERS = 4 };

static const struct tile_set *const tile_sets[] = {&discovery_tiles, NULL};

static const struct figure_kind figure_kinds[MAX_FIGURE_KINDS] = {{"follower", .strength = 1}};

static const char *tile_id(int kind)
{
    return tile_id_in(tile_sets, kind);
}

static const char *figure_name(int kind)
{
    return kind == FOLLOWER ? figure_kinds[kind].name : NULL;
}

static int worth(const struct table *table, const struct feature_summary *area)
{
    return feature_price(table, area, discovery_price);
}

static bool may_claim(const struct table *table, int kind, int segment, struct refusal *why)
{
    (void)kind;
    return check_unmanned(table, segment, why);
}

static bool check_place_figure(const struct table *table, move_t *move, struct refusal *why)
{
    return check_claim(table, may_claim, move, why);
}

static bool check_lift(const struct table *table, move_t *move, struct refusal *why)
{
    return check_recall(table, NULL, move, why);
}

static void play_lift(struct table *table, move_t move, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);
    int index = move_follower(table, move);

    discovery_pay(&scoreboard, &table_figures(table)[index], discovery_price);
    figure_return(table, index, "lifted", events);
    table_go_on(table, events);
}

static void label_lift(const struct table *table, move_t move, struct text *text)
{
    int segment = move_segment(&table->board, move, 0);
    struct feature_summary area;

    feature_summarize(&table->board, feature_of(&table->board, segment), &area);

    int points = worth(table, &area);
    text_add(text, "Lift the follower from %s, for %d point%s.",
             segment_phrase(&table->board, segment).chars, points, plural(points));
}

static void list_figure_moves(const struct table *table, struct move_list *list)
{
    list_claims(table, may_claim, list);
    list_recalls(table, MOVE_LIFT, NULL, list);
    move_list_add(list, move_pass());
}

static const struct step steps[] = {
    {STEP_FIGURE, "figure", .list = list_figure_moves,
     .move_types = 1 << MOVE_PLACE_FIGURE | 1 << MOVE_LIFT | 1 << MOVE_PASS},
    {STEP_NEXT_TURN, "next_turn", .begin = table_next_turn},
    {STEP_END, "end", .begin = table_end},
};

static const struct move_rule place_figure_rule =
    PLACE_FIGURE_RULE(figure_name, check_place_figure);

static const struct move_rule lift_rule = {
    {"lift",
     "Takes one of your followers home, and scores its area.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_lift,
    play_lift,
    label_lift,
};

static const struct move_rule place_tile_rule = PLACE_TILE_RULE(tile_id);

static const struct move_type *const move_types[] = {&place_tile_rule.type, &place_figure_rule.type,
                                                     &pass_rule.type, &lift_rule.type, NULL};

static const struct event_type *const event_types[] = {TABLE_EVENT_TYPES, NULL};

static const struct field options[] = ONE_BAG_OPTIONS(tile_id);

static const struct field supply_fields[] = {{"follower", "Followers.", .kind = FIELD_INTEGER},
                                             {0}};

static const struct field state_fields[] = {TABLE_STATE_FIELDS, SUPPLY_FIELD(supply_fields), {0}};

static void fill_box(const struct setup *setup, struct box *box)
{
    one_bag_fill(box, setup, &discovery_tiles);
    BOX_ADD_STEPS(box, steps);
    box->supply[FOLLOWER] = FOLLOWERS;
}

static const struct tile_game tile_game = {
    .state_size = sizeof(struct table),
    .sets = tile_sets,
    .figure_kinds = figure_kinds,
    .move_types = move_types,
    .fill_box = fill_box,
    .score_end = discovery_score_end,
};

static size_t size(const struct setup *setup)
{
    return table_size(&tile_game, setup);
}

static void start(void *state, const struct setup *setup)
{
    table_start(state, &tile_game, setup);
}

static void describe(const void *state, seat_set viewers, struct writer *out)
{
    table_describe(state, ONLY_MAIN_PILE, viewers, out);
}

/* There are no majorities here: every follower scores in full. */
static int share(const struct table *table, const struct feature_summary *area,
                 const struct holders *holders, int seat, int points)
{
    (void)table;
    (void)area;
    return points * holders->strength[seat];
}

static void describe_features(const void *state, struct writer *out)
{
    table_describe_features(state, &(struct pricing){discovery_price, .share = share}, out);
}

static bool load(void *state, int format, struct unpacker *in)
{
    return table_load_format(state, format, RELEASE1_DISCOVERY, 0, in);
}

const struct ruleset discovery_ruleset = {
    .name = "discovery",
    .title = "The Discovery",
    .about = "Lay tiles into a new world of grassland, mountains and seas, and choose when to lift "
             "each follower and score.",
    .min_seats = 2,
    .max_seats = 5,
    .rules_version = 1,
    .options = options,
    .move_types = move_types,
    .event_types = event_types,
    .state_fields = state_fields,
    .feature_fields = tile_feature_fields,
    .tile_sets = tile_sets,
    .resolve = one_bag_resolve,
    .size = size,
    .start = start,
    TABLE_FUNCTIONS,
    TABLE_SECRETS,
    .describe = describe,
    .scene = one_bag_scene,
    .describe_features = describe_features,
    .scores_if_ended = table_scores_if_ended,
    .load = load,
    .estimate = discovery_estimate,
    .forecast = discovery_forecast,
};
