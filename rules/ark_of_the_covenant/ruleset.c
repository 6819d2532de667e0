/* The Ark of the Covenant as a ruleset, and its turn. */
#include "rules/ark_of_the_covenant/ark_of_the_covenant.h"

#include "rules/ark_of_the_covenant/game.h"
#include "rules/release1/load.h"
#include "rules/tiles/claiming.h"
#include "rules/tiles/one_bag.h"

enum { FOLLOWERS = 7 };

static const struct tile_set *const tile_sets[] = {&ark_tiles, NULL};

static const struct figure_kind figure_kinds[MAX_FIGURE_KINDS] = {{"follower", .strength = 1},
                                                                  {"prophet", .strength = 1}};

static const char *tile_id(int kind)
{
    return tile_id_in(tile_sets, kind);
}

static const char *figure_name(int kind)
{
    return kind <= PROPHET ? figure_kinds[kind].name : NULL;
}

static bool may_claim(const struct table *table, int kind, int segment, struct refusal *why)
{
    const struct terrain *terrain = segment_terrain(&table->board, segment);

    if (terrain == &ark_temple)
        return refuse(
            why, "figure_on_temple",
            "A temple takes no figure. Those on its tile and the four beside it count for it.");
    if (kind == PROPHET && terrain != &ark_city)
        return refuse(why, "prophet_needs_city", "The prophet goes only in a city, not on %s.",
                      segment_phrase(&table->board, segment).chars);
    return check_unmanned(table, segment, why);
}

static bool check_place_figure(const struct table *table, move_t *move, struct refusal *why)
{
    return check_claim(table, may_claim, move, why);
}

static void list_figure_moves(const struct table *table, struct move_list *list)
{
    list_claims(table, may_claim, list);
    ark_list_walk(table, list);
}

/* Only a first step of the Ark leads into phase `ark`. */
static bool never(struct table *table, struct events *events)
{
    (void)table;
    (void)events;
    return false;
}

static const struct step steps[] = {
    {STEP_FIGURE, "figure", .list = list_figure_moves,
     .move_types = 1 << MOVE_PLACE_FIGURE | 1 << MOVE_ARK | 1 << MOVE_PASS},
    {STEP_ARK, "ark", never, .list = ark_list_walk, .pass = ark_end_walk,
     .move_types = 1 << MOVE_ARK | 1 << MOVE_PASS},
    {STEP_SCORING, "scoring", .begin = ark_score_completed},
    {STEP_PLACE_ARK, "place_ark", ark_begin_placing, .list = ark_list_homes,
     .move_types = 1 << MOVE_PLACE_ARK},
    {STEP_NEXT_TURN, "next_turn", .begin = table_next_turn},
    {STEP_END, "end", .begin = table_end},
};

static const struct move_rule place_figure_rule =
    PLACE_FIGURE_RULE(figure_name, check_place_figure);

static const struct move_rule place_tile_rule = PLACE_TILE_RULE(tile_id);

static const struct move_type *const move_types[] = {
    &place_tile_rule.type, &place_figure_rule.type, &pass_rule.type,
    &place_ark_rule.type,  &move_ark_rule.type,     NULL,
};

static const struct event_type *const event_types[] = {TABLE_EVENT_TYPES, &place_ark_event,
                                                       &move_ark_event, NULL};

static const struct field options[] = ONE_BAG_OPTIONS(tile_id);

static const struct field supply_fields[] = {
    {"follower", "Followers.", .kind = FIELD_INTEGER},
    {"prophet", "The prophet: 1 or 0.", .kind = FIELD_INTEGER},
    {0},
};

static const struct field state_fields[] = {
    TABLE_STATE_FIELDS,
    SUPPLY_FIELD(supply_fields),
    {"retired", "Each seat's figures that have left the game.", FIELD_OBJECT, FIELD_LIST,
     .fields = &supply_fields[PROPHET]},
    {"ark_walk", "In phase ark: where the Ark has been, from its first tile on.", FIELD_OBJECT,
     FIELD_LIST, .optional = true, .fields = walked_square_fields},
    {0},
};

static void fill_box(const struct setup *setup, struct box *box)
{
    one_bag_fill(box, setup, &ark_tiles);
    BOX_ADD_STEPS(box, steps);
    box->supply[FOLLOWER] = FOLLOWERS;
    box->supply[PROPHET] = 1;
}

static void show_ark(const struct table *table, const struct piece_output *output)
{
    if (covenant_of(table)->ark.at == NO_TILE)
        return;

    const struct laid *laid = &board_tiles(&table->board)[covenant_of(table)->ark.at];
    output_add_figure(output, (struct other_figure){"ark", NOBODY, laid->x, laid->y, .beside = -1});
}

static void look_ahead(struct table *table, int waited_for)
{
    (void)waited_for;
    covenant_of(table)->ark.steps = 0;
}

static void save_own(const struct table *table, struct packer *out)
{
    walk_save(&covenant_of(table)->ark, out);
    pack(out, (int32_t)covenant_of(table)->retired);
}

static void load_own(struct table *table, struct unpacker *in)
{
    struct covenant *game = covenant_of(table);

    walk_load(&game->ark, &table->board, ark_is_walking(game) ? ARK_STEPS - 1 : 0, in);
    game->retired = (seat_set)unpack(in, 0, (1 << table->seats) - 1);
    for (int seat = 0; seat < table->seats; seat++)
        in->failed |= seat_in(game->retired, seat) && table->supply[seat][PROPHET]-- == 0;
}

static const struct tile_game tile_game = {
    .state_size = sizeof(struct covenant),
    .sets = tile_sets,
    .figure_kinds = figure_kinds,
    .move_types = move_types,
    .fill_box = fill_box,
    .score_end = ark_score_end,
    .look_ahead = look_ahead,
    .other_figures = show_ark,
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
    covenant_of(state)->ark.at = NO_TILE;
}

static void describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct covenant *game = state;

    table_describe(&game->table, ONLY_MAIN_PILE, viewers, out);
    open_list(out, "retired");
    for (int seat = 0; seat < game->table.seats; seat++) {
        open_object(out, NULL);
        write_integer(out, "prophet", seat_in(game->retired, seat));
        close_object(out);
    }
    close_list(out);
    if (ark_is_walking(game))
        walk_describe(&game->table.board, &game->ark, "ark_walk", out);
}

static bool load(void *state, int format, struct unpacker *in)
{
    return table_load_format(state, format, RELEASE1_ARK_OF_THE_COVENANT, 0, in);
}

const struct ruleset ark_of_the_covenant_ruleset = {
    .name = "ark_of_the_covenant",
    .title = "The Ark of the Covenant",
    .about = "Lay tiles into a land of cities, roads, temples and flocks, and carry the Ark past "
             "your followers.",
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
    .describe_features = ark_describe_features,
    .scores_if_ended = table_scores_if_ended,
    .load = load,
    .estimate = ark_estimate,
    .forecast = ark_forecast,
    .foresees = ark_is_walking,
};
