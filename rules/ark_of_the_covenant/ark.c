/* The Ark: how it comes into the first finished city, and its walks. */
#include "rules/ark_of_the_covenant/game.h"

static const struct walker ark = {"Ark", MOVE_ARK, NULL};

const struct event_type place_ark_event = {"place_ark", "The Ark came onto the board.",
                                           walked_square_fields};
const struct event_type move_ark_event = {"move_ark", "The Ark came to a tile.",
                                          walked_square_fields};

static void tell_arrival(const struct table *table, const struct event_type *type,
                         struct events *events)
{
    int tile = covenant_of(table)->ark.at;
    const struct laid *laid = &board_tiles(&table->board)[tile];

    if (!events)
        return;
    square_describe(&table->board, tile, event_open(events, type, ALL_SEATS));
    event_close(events, "The Ark comes to %d,%d.", laid->x, laid->y);
}

/* The first city */

static bool in_finished_city(const struct board *board, int tile)
{
    for (int i = 0; i < board->completed_count; i++)
        if (segment_terrain(board, board->completed[i]) == &ark_city &&
            feature_reaches(board, board->completed[i], &board_tiles(board)[tile]))
            return true;
    return false;
}

bool ark_begin_placing(struct table *table, struct events *events)
{
    (void)events;
    return covenant_of(table)->ark.at == NO_TILE &&
           in_finished_city(&table->board, table->board.tile_count - 1);
}

void ark_list_homes(const struct table *table, struct move_list *list)
{
    const struct laid *tiles = board_tiles(&table->board);

    for (int tile = 0; tile < table->board.tile_count; tile++)
        if (in_finished_city(&table->board, tile))
            move_list_add(list, move_make(MOVE_PLACE_ARK, tiles[tile].x, tiles[tile].y, 0, 0));
}

static bool check_home(const struct table *table, move_t *move, struct refusal *why)
{
    const struct laid *last = board_last(&table->board);
    int tile = move_tile(&table->board, *move);

    return (tile != NO_TILE && in_finished_city(&table->board, tile)) ||
           refuse(why, "not_the_first_city",
                  "The Ark goes on a tile of the city that was just finished, such as %d,%d.",
                  last->x, last->y);
}

static void play_home(struct table *table, move_t move, struct events *events)
{
    covenant_of(table)->ark.at = move_tile(&table->board, move);
    tell_arrival(table, &place_ark_event, events);
    table_go_on(table, events);
}

static void label_home(const struct table *table, move_t move, struct text *text)
{
    (void)table;
    text_add(text, "Put the Ark at %d,%d.", move_field(move, 0), move_field(move, 1));
}

const struct move_rule place_ark_rule = {
    {"place_ark", "Puts the Ark on a tile of the first finished city.", {X_FIELD, Y_FIELD}},
    check_home,
    play_home,
    label_home,
};

/* Walking */

void ark_list_walk(const struct table *table, struct move_list *list)
{
    if (covenant_of(table)->ark.at != NO_TILE)
        walk_list(table, &ark, &covenant_of(table)->ark, list);
    move_list_add(list, move_pass());
}

void ark_end_walk(struct table *table, struct events *events)
{
    covenant_of(table)->ark.steps = 0;
    table_go_to(table, STEP_SCORING, events);
}

static bool check_step(const struct table *table, move_t *move, struct refusal *why)
{
    if (covenant_of(table)->ark.at == NO_TILE)
        return refuse(why, "no_ark",
                      "The Ark comes onto the board when the first city is finished.");
    return walk_check(table, &ark, &covenant_of(table)->ark, *move, why);
}

static void pay_followers(struct table *table, int tile, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);

    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (board_nodes(&table->board)[figure->segment].tile == tile)
            scoreboard_award(&scoreboard, figure->seat, "ark",
                             figure_kind(table, figure->kind)->name, 1, 1);
    }
}

static void play_step(struct table *table, move_t move, struct events *events)
{
    struct walk *walk = &covenant_of(table)->ark;

    walk_step(walk, move_tile(&table->board, move));
    tell_arrival(table, &move_ark_event, events);
    pay_followers(table, walk->at, events);
    table_stop_at(table, STEP_ARK);
    if (walk->steps == ARK_STEPS || !table_has_choice(table, events))
        ark_end_walk(table, events);
}

static void label_step(const struct table *table, move_t move, struct text *text)
{
    text_add(text, "Move the Ark to %d,%d, step %d of at most %d.", move_field(move, 0),
             move_field(move, 1), covenant_of(table)->ark.steps + 1, ARK_STEPS);
}

const struct move_rule move_ark_rule = {
    {"move_ark",
     "Moves the Ark one step of up to five. A follower there earns its owner 1.",
     {X_FIELD, Y_FIELD}},
    check_step,
    play_step,
    label_step,
};
