/* The Castle as a ruleset: its box, its declarations and its snapshot. */
#include "rules/castle/castle.h"

#include "rules/castle/estimate.h"
#include "rules/castle/grounds.h"
#include "rules/castle/scoring.h"
#include "rules/castle/track.h"
#include "rules/castle/turn.h"
#include "rules/castle/view.h"
#include "rules/castle/worth.h"
#include "rules/release1/load.h"
#include "rules/tiles/decks.h"

enum { OPTION_DECK, OPTION_SHOW_BAG, OPTION_FIRST_TOWER, OPTION_HAND };

static const struct tile_set *const tile_sets[] = {&castle_tiles, &castle_start_spaces, NULL};

static const char *drawable_id(int kind)
{
    return kind < castle_tiles.count ? tile_id_in(tile_sets, kind) : NULL;
}

static const struct field options[] = {
    DECK_OPTION(drawable_id, SHORT_DECK),
    SHOW_BAG_OPTION,
    {"first_tower",
     "Where the score track's towers begin. A lower number brings wall tiles sooner.",
     FIELD_INTEGER, .min = 1, .max = HIGHEST_FIRST_TOWER, .fallback = USUAL_FIRST_TOWER},
    HAND_OPTION,
    {0},
};

static const struct figure_kind figure_kinds[MAX_FIGURE_KINDS] = {{"follower", .strength = 1},
                                                                  {"keep", .strength = 0}};

static const struct move_rule place_tile_rule = PLACE_TILE_RULE(drawable_id);

static const struct move_type *const move_types[] = {
    &place_tile_rule.type,
    &castle_place_figure_rule.type,
    &pass_rule.type,
    &castle_score_rule.type,
    &castle_score_double_rule.type,
    &second_turn_rule.type,
    NULL,
};

static const struct event_type *const event_types[] = {
    TABLE_EVENT_TYPES,     &castle_tie_event,    &move_keep_event,
    &take_wall_tile_event, &use_wall_tile_event, NULL,
};

static void fill_box(const struct setup *setup, struct box *box)
{
    box_add_set(box, &castle_tiles, 0, MAIN_PILE);
    grounds_add_start_spaces(box);
    castle_add_steps(box);
    box->decks[MAIN_PILE] = setup->options[OPTION_DECK];
    box->show_bag = setup->options[OPTION_SHOW_BAG].value;
    box->hand_size = setup->options[OPTION_HAND].value;
    box->supply[FOLLOWER] = CASTLE_FOLLOWERS;
    box->supply[KEEP] = 1;
}

static void tile_laid(struct table *table, struct events *events)
{
    (void)events;
    grounds_wall_tile(&table->board, board_last(&table->board));
}

static void look_ahead(struct table *table, int waited_for)
{
    (void)waited_for;
    track_begin_turn(castle_of(table));
}

static void save_own(const struct table *table, struct packer *out)
{
    track_save(castle_of(table), out);
    for (int seat = 0; seat < CASTLE_SEATS; seat++)
        pack(out, castle_of(table)->keeps[seat].segment);
}

static bool wall_loaded_tiles(struct table *table)
{
    struct board *board = &table->board;
    const struct laid *first = board_tiles(board) + table->opening_count;

    for (const struct laid *laid = first; laid <= board_last(board); laid++)
        if (!grounds_has_floor(laid->x, laid->y))
            return false;
    for (const struct laid *laid = first; laid <= board_last(board); laid++)
        grounds_wall_tile(board, laid);
    return true;
}

static void load_keep(struct castle *game, int seat, struct unpacker *in)
{
    const struct board *board = &game->table.board;
    int segment = unpack(in, NO_KEEP, board->segment_count - 1);

    /* The keep is no figure of the table's, so none may have come from the supply yet. */
    in->failed |= game->table.supply[seat][KEEP] == 0;
    if (segment == NO_KEEP)
        return;
    in->failed |= segment_terrain(board, segment) != &castle_house;
    castle_move_keep(game, seat, segment, NULL);
}

static void load_own(struct table *table, struct unpacker *in)
{
    if (!wall_loaded_tiles(table)) {
        in->failed = true;
        return;
    }
    track_load(castle_of(table), in);
    for (int seat = 0; seat < CASTLE_SEATS; seat++)
        load_keep(castle_of(table), seat, in);
}

static const struct tile_game tile_game = {
    .state_size = sizeof(struct castle),
    .sets = tile_sets,
    .figure_kinds = figure_kinds,
    .move_types = move_types,
    .fill_box = fill_box,
    .score_end = castle_score_end,
    .tile_laid = tile_laid,
    .look_ahead = look_ahead,
    .other_figures = castle_show_keeps,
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
    struct castle *game = state;
    struct board *board = &game->table.board;

    table_start(&game->table, &tile_game, setup);
    for (int i = 0; i < board->tile_count; i++)
        grounds_wall_tile(board, &board_tiles(board)[i]);
    for (int seat = 0; seat < CASTLE_SEATS; seat++)
        game->keeps[seat].segment = NO_KEEP;
    track_start(game, setup->options[OPTION_FIRST_TOWER].value);
}

static void redeal(void *state, seat_set viewers, struct dice *dice)
{
    if (viewers != ALL_SEATS)
        track_deal(state, dice);
    table_redeal(state, viewers, dice);
}

static bool load(void *state, int format, struct unpacker *in)
{
    return table_load_format(state, format, RELEASE1_CASTLE, 0, in);
}

const struct ruleset castle_ruleset = {
    .name = "castle",
    .title = "The Castle",
    .about = "Two seats build paths, towers, houses and courts inside a castle wall, and win wall "
             "tiles by scoring exactly.",
    .min_seats = CASTLE_SEATS,
    .max_seats = CASTLE_SEATS,
    .rules_version = 1,
    .options = options,
    .move_types = move_types,
    .event_types = event_types,
    .state_fields = castle_state_fields,
    .feature_fields = tile_feature_fields,
    .tile_sets = tile_sets,
    .resolve = resolve,
    .size = size,
    .start = start,
    TABLE_FUNCTIONS,
    .redeal = redeal,
    .describe = castle_describe,
    .scene = castle_scene,
    .describe_features = castle_describe_features,
    .scores_if_ended = table_scores_if_ended,
    .load = load,
    .estimate = castle_estimate,
};
