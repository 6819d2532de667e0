/* The Princess & the Dragon: volcanoes, the dragon, the fairy, the princess and portals. */
#include <stdlib.h>

#include "rules/carcassonne/turn.h"
#include "rules/tiles/estimate.h"
#include "rules/tiles/tile_table.h"
#include "rules/tiles/walk.h"

/* Stored games hold these numbers. */
enum { ID = 6, MOVE_FAIRY = 3, MOVE_REMOVE_KNIGHT = 4, MOVE_DRAGON = 5 };
enum { OPTION_PRINCESS = 6, OPTION_DRAGON_MOVES = 7 };
enum { PRINCESS_MUST, PRINCESS_MAY };
enum { DRAGON_BEFORE_SCORING, DRAGON_AFTER_SCORING };

enum {
    PILE_DRAGON = 3,
    STEP_FAIRY = STEP_DEAL + 2,
    STEP_EARLY_DRAGON = STEP_SCORING - 4,
    STEP_LATE_DRAGON = STEP_SCORING + 8
};

DEFINE_MARK(volcano);
DEFINE_MARK(dragon);
DEFINE_MARK(portal);
DEFINE_MARK(princess);

static const struct tile tiles[] = {
    TILE("PD01", 1, {FIELD(NN | EE | SS | WW)}, .marks = {&mark_volcano}),
    TILE("PD02", 1,
         {ROAD(N | W), ROAD(E | S), FIELD(NNW | WNW), FIELD(NNE | ENE | SSW | WSW),
          FIELD(ESE | SSE)},
         .marks = {&mark_portal}),
    TILE("PD03", 1, {ROAD(S), FIELD(NN | EE | SS | WW)}, .marks = {&mark_volcano}),
    TILE("PD04", 1, {CITY(N), FIELD(EE | SS | WW, .borders = N)}, .marks = {&mark_dragon}),
    TILE("PD05", 1, {CITY(N), FIELD(EE | SS | WW, .borders = N)}, .marks = {&mark_volcano}),
    TILE("PD06", 1,
         {CLOISTER(C), ROAD(E), ROAD(S), ROAD(W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE),
          FIELD(SSW | WSW)},
         .marks = {&mark_dragon}),
    TILE("PD07", 1,
         {ROAD(E), ROAD(S), ROAD(W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE), FIELD(SSW | WSW)},
         .marks = {&mark_dragon}),
    TILE("PD08", 1,
         {ROAD(E), ROAD(S), ROAD(W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE), FIELD(SSW | WSW)},
         .marks = {&mark_portal}),
    TILE("PD09", 1,
         {CITY(N, .marks = {&mark_princess}), ROAD(E), ROAD(S), ROAD(W),
          FIELD(ENE | WNW, .borders = N), FIELD(ESE | SSE), FIELD(SSW | WSW)}),
    TILE("PD10", 1,
         {CITY(N, .marks = {&mark_princess}), CITY(E | S, .marks = {&carcassonne_pennant}),
          FIELD(WW, .borders = N), FIELD(I1, .borders = N | E)}),
    TILE("PD11", 1, {CITY(N | E | W, .marks = {&mark_princess}), FIELD(SS, .borders = N)}),
    TILE("PD12", 1, {CITY(N | E | W, .marks = {&carcassonne_pennant}), FIELD(SS, .borders = N)},
         .marks = {&mark_portal}),
    TILE("PD13", 1, {CLOISTER(C), CITY(N | E | W), FIELD(SS, .borders = N)},
         .marks = {&mark_dragon}),
    TILE("PD14", 2, {ROAD(S | W), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)},
         .marks = {&mark_dragon}),
    TILE("PD15", 1, {ROAD(S | W), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)},
         .marks = {&mark_volcano}),
    TILE("PD16", 1, {ROAD(E | W), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)},
         .marks = {&mark_dragon}),
    TILE("PD17", 1, {ROAD(E | W), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)},
         .marks = {&mark_volcano}),
    TILE(
        "PD18", 1,
        {CITY(N | W, .marks = {&mark_princess}), FIELD(EE, .borders = N), FIELD(SS, .borders = N)}),
    TILE("PD19", 1, {CITY(N | W), FIELD(EE | SS, .borders = N)}, .marks = {&mark_dragon}),
    TILE("PD20", 1, {CITY(N | W, .marks = {&mark_princess}), FIELD(EE | SS, .borders = N)}),
    TILE("PD21", 1, {CITY(N), CITY(E), FIELD(SS | WW, .borders = N | E)}, .marks = {&mark_volcano}),
    TILE("PD22", 1,
         {CITY(E | W, .marks = {&carcassonne_pennant}), FIELD(NN, .borders = E),
          FIELD(SS, .borders = E)},
         .marks = {&mark_dragon}),
    TILE("PD23", 1,
         {CITY(N | W, .marks = {&mark_princess}), ROAD(E | S), FIELD(ENE | SSW, .borders = N),
          FIELD(ESE | SSE)}),
    TILE("PD24", 1, {CITY(N | W), ROAD(E | S), FIELD(ENE | SSW, .borders = N), FIELD(ESE | SSE)},
         .marks = {&mark_portal}),
    TILE("PD25", 1, {CITY(E | W), ROAD(N | S), FIELD(NN, .borders = E), FIELD(SS, .borders = E)},
         .marks = {&mark_dragon}),
    TILE("PD26", 1, {CITY(N), ROAD(S | W), FIELD(EE | SSE | WNW, .borders = N), FIELD(SSW | WSW)},
         .marks = {&mark_dragon}),
    TILE("PD27", 1, {CITY(N), ROAD(S | W), FIELD(EE | SSE | WNW, .borders = N), FIELD(SSW | WSW)},
         .marks = {&mark_portal}),
    TILE("PD28", 1, {CITY(N), ROAD(E | S), FIELD(ENE | SSW | WW, .borders = N), FIELD(ESE | SSE)},
         .marks = {&mark_dragon}),
    TILE("PD29", 1, {CITY(N), ROAD(E | S), FIELD(ENE | SSW | WW, .borders = N), FIELD(ESE | SSE)},
         .marks = {&mark_portal}),
};

enum { TILE_COUNT = sizeof tiles / sizeof *tiles };

enum { DRAGON_STEPS = 6, FAIRY_TURN_POINTS = 1, FAIRY_SCORING_POINTS = 3, ALONE = -1 };

struct dragon_and_fairy {
    struct walk dragon;
    int fairy;         /* a tile, or NO_TILE */
    int fairy_segment; /* the segment of the follower that the fairy is beside, or ALONE */
    int fairy_seat;
    int princess; /* her segment on the new tile, or -1; the board tells this, so it is not stored
                   */
};

static struct dragon_and_fairy *state_of(const struct carcassonne *game)
{
    return expansion_state(game, ID);
}

static const struct event_type move_dragon_event = {"move_dragon", "The dragon came to a tile.",
                                                    walked_square_fields};
static const struct event_type move_fairy_event = {"move_fairy", "The fairy came to this follower.",
                                                   figure_fields};

static bool new_tile_shows(const struct board *board, const struct mark *mark)
{
    return tile_has_mark(laid_face(board, board_last(board)), mark);
}

/* The dragon */

static unsigned open_piles(const struct carcassonne *game, unsigned piles)
{
    bool awake = state_of(game)->dragon.at != NO_TILE;
    return awake && piles >> MAIN_PILE & 1 ? piles | 1U << PILE_DRAGON : piles;
}

static void dragon_enters(struct table *table, int tile, struct events *events)
{
    const struct laid *laid = &board_tiles(&table->board)[tile];

    state_of(carcassonne_of(table))->dragon.at = tile;
    if (events) {
        square_describe(&table->board, tile, event_open(events, &move_dragon_event, ALL_SEATS));
        event_close(events, "The dragon comes to %d,%d.", laid->x, laid->y);
    }

    /* One figure may take others with it, so the list can shrink by more than one. */
    const struct figure *figures = table_figures(table);
    for (int i = table->figure_count - 1; i >= 0; i--)
        if (figures[i].tile == tile && i < table->figure_count &&
            !figure_kind(table, figures[i].kind)->corner)
            figure_return(table, i, "dragon", events);
}

static void find_princess(struct carcassonne *game)
{
    const struct board *board = &game->table.board;
    const struct laid *laid = board_last(board);
    const struct segment *printed = laid_face(board, laid)->segments;

    state_of(game)->princess = -1;
    for (int segment = laid->first; segment < board->segment_count; segment++, printed++)
        if (printed->marks[0] == &mark_princess)
            state_of(game)->princess = segment;
}

static void tile_laid(struct carcassonne *game, struct events *events)
{
    find_princess(game);
    if (new_tile_shows(&game->table.board, &mark_volcano))
        dragon_enters(&game->table, game->table.board.tile_count - 1, events);
}

static bool may_enter(const struct carcassonne *game, int tile, struct refusal *why)
{
    const struct laid *laid = &board_tiles(&game->table.board)[tile];

    return tile != state_of(game)->dragon.at ||
           refuse(why, "dragon_on_tile", "The dragon is at %d,%d, so no figure may go there.",
                  laid->x, laid->y);
}

static bool dragon_may_enter(const struct table *table, int tile, struct refusal *why)
{
    const struct laid *laid = &board_tiles(&table->board)[tile];

    if (tile == state_of(carcassonne_of(table))->fairy)
        return refuse(why, "fairy_on_tile", "The fairy keeps the dragon from %d,%d.", laid->x,
                      laid->y);
    return laid_shape(&table->board, laid)->segment_count > 0 ||
           refuse(why, "inside_the_city", "The dragon cannot enter the City at %d,%d.", laid->x,
                  laid->y);
}

static const struct walker walker = {"dragon", MOVE_DRAGON, dragon_may_enter};

static void list_dragon_moves(const struct table *table, struct move_list *list)
{
    walk_list(table, &walker, &state_of(carcassonne_of(table))->dragon, list);
}

static bool begin_walk(struct table *table, struct events *events)
{
    (void)events;
    state_of(carcassonne_of(table))->dragon.steps = 0;
    return new_tile_shows(&table->board, &mark_dragon) &&
           state_of(carcassonne_of(table))->dragon.at != NO_TILE &&
           walk_can_go_on(table, &walker, &state_of(carcassonne_of(table))->dragon);
}

static bool check_dragon_move(const struct table *table, move_t *move, struct refusal *why)
{
    return walk_check(table, &walker, &state_of(carcassonne_of(table))->dragon, *move, why);
}

static void play_dragon_move(struct table *table, move_t move, struct events *events)
{
    struct walk *walk = &state_of(carcassonne_of(table))->dragon;

    walk_step(walk, move_tile(&table->board, move));
    dragon_enters(table, walk->at, events);
    table->actor = seat_after(table->actor, table->seats);
    if (walk->steps == DRAGON_STEPS || !walk_can_go_on(table, &walker, walk)) {
        walk->steps = 0;
        table_go_on(table, events);
    }
}

static void label_dragon_move(const struct table *table, move_t move, struct text *text)
{
    (void)table;
    text_add(text, "Move the dragon to %d,%d.", move_field(move, 0), move_field(move, 1));
}

static const struct move_rule move_dragon_rule = {
    {"move_dragon",
     "Moves the dragon one step. Every figure on that tile goes home.",
     {X_FIELD, Y_FIELD}},
    check_dragon_move,
    play_dragon_move,
    label_dragon_move,
};

static bool is_walking(const struct table *table)
{
    return table->step->list == list_dragon_moves;
}

/* The fairy */

/* No turn begins without a tile. */
static bool fairy_point_is_due(struct table *table, struct events *events)
{
    const struct carcassonne *game = carcassonne_of(table);

    (void)events;
    return state_of(game)->fairy_segment != ALONE && state_of(game)->fairy_seat == table->mover &&
           game->turn_tiles == 0 && table_mover_gets_tile(table, carcassonne_open_piles(table));
}

/* This needs no dice. It is a step of luck so that a preview of the turn before stops short of it.
 */
static void pay_fairy_point(struct table *table, struct dice *dice, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);

    (void)dice;
    if (fairy_point_is_due(table, NULL))
        scoreboard_award(&scoreboard, table->mover, "fairy", "turn", 1, FAIRY_TURN_POINTS);
    table_go_on(table, events);
}

static void score_end(const struct carcassonne *game, const struct scoreboard *scoreboard)
{
    int segment = state_of(game)->fairy_segment;

    if (segment != ALONE && !segment_terrain(&game->table.board, segment)->never_pays)
        scoreboard_award(scoreboard, state_of(game)->fairy_seat, "fairy", "scoring", 1,
                         FAIRY_SCORING_POINTS);
}

static void completed(struct carcassonne *game, const struct feature_summary *summary,
                      struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(&game->table, events);
    int fairy_segment = state_of(game)->fairy_segment;

    if (fairy_segment != ALONE && feature_of(&game->table.board, fairy_segment) == summary->feature)
        score_end(game, &scoreboard);
}

static void figure_left(struct carcassonne *game, struct figure gone, struct events *events)
{
    (void)events;
    if (gone.segment == state_of(game)->fairy_segment)
        state_of(game)->fairy_segment = ALONE;
}

static bool check_fairy_move(const struct table *table, move_t *move, struct refusal *why)
{
    const struct carcassonne *game = carcassonne_of(table);
    int index;

    if (!check_follower(table, move, seat_only(table->actor), &index, why))
        return false;
    return table_figures(table)[index].segment != state_of(game)->fairy_segment ||
           refuse(why, "fairy_already_there", "The fairy is beside that follower already.");
}

static void play_fairy_move(struct table *table, move_t move, struct events *events)
{
    struct dragon_and_fairy *state = state_of(carcassonne_of(table));
    const struct figure *figure = &table_figures(table)[move_follower(table, move)];

    state->fairy = board_nodes(&table->board)[figure->segment].tile;
    state->fairy_segment = figure->segment;
    state->fairy_seat = figure->seat;
    if (events) {
        figure_describe(table, figure, event_open(events, &move_fairy_event, ALL_SEATS));
        event_close(events, "The fairy comes to seat %d's follower on %s.", figure->seat,
                    segment_phrase(&table->board, figure->segment).chars);
    }
    table_go_on(table, events);
}

static void label_fairy_move(const struct table *table, move_t move, struct text *text)
{
    label_follower(table, move, "Move the fairy to", text);
}

static const struct move_rule move_fairy_rule = {
    {"move_fairy",
     "Moves the fairy to one of your followers, in place of placing a figure.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_fairy_move,
    play_fairy_move,
    label_fairy_move,
};

/* The princess */

/* Returns the city of the new tile's princess if it holds a figure, or else -1. Such a city holds a
 * follower, because a builder never stays alone. */
static inline int princess_city(const struct carcassonne *game)
{
    const struct board *board = &game->table.board;
    int segment = state_of(game)->princess;

    return segment >= 0 && feature_is_manned(board, feature_of(board, segment))
               ? feature_of(board, segment)
               : -1;
}

static bool allows(const struct carcassonne *game, int move_type, struct refusal *why)
{
    return princess_city(game) < 0 || move_type == MOVE_REMOVE_KNIGHT ||
           game->options[OPTION_PRINCESS] == PRINCESS_MAY ||
           refuse(why, "princess_must_remove",
                  "The princess must send a follower home from her city: play remove_knight.");
}

static bool check_removal(const struct table *table, move_t *move, struct refusal *why)
{
    int city = princess_city(carcassonne_of(table));
    int index;

    if (city < 0)
        return refuse(why, "no_princess",
                      "The new tile brings no princess to a city with followers.");
    return check_follower(table, move, ALL_SEATS, &index, why) &&
           (figure_feature(table, &table_figures(table)[index]) == city ||
            refuse(why, "not_her_city", "That follower is not in the princess's city."));
}

static void play_removal(struct table *table, move_t move, struct events *events)
{
    figure_return(table, move_follower(table, move), "princess", events);
    table_go_on(table, events);
}

static void label_removal(const struct table *table, move_t move, struct text *text)
{
    label_follower(table, move, "Send home", text);
}

static const struct move_rule remove_knight_rule = {
    {"remove_knight",
     "Sends any one follower home from the city of the new tile's princess.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_removal,
    play_removal,
    label_removal,
};

/* The figure phase */

static bool opens_board(const struct carcassonne *game)
{
    return new_tile_shows(&game->table.board, &mark_portal);
}

static NOINLINE void list_removals(const struct table *table, int city, struct move_list *list)
{
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure_is_follower(table, figure) && figure_feature(table, figure) == city)
            move_list_add(list, move_at_figure(MOVE_REMOVE_KNIGHT, figure));
    }
}

static void list_fairy_moves(const struct carcassonne *game, struct move_list *list)
{
    const struct figure *figure = table_figures(&game->table);
    const struct figure *end = figure + game->table.figure_count;
    const uint8_t seat = (uint8_t)game->table.actor;
    const unsigned followers = carcassonne_declared.follower_kinds;
    const int guarded = state_of(game)->fairy_segment;

    for (; figure < end; figure++)
        if (figure->seat == seat && followers >> figure->kind & 1 && figure->segment != guarded)
            move_list_add(list, move_at_figure(MOVE_FAIRY, figure));
}

static void list_moves(const struct carcassonne *game, struct move_list *list)
{
    if (princess_city(game) >= 0)
        list_removals(&game->table, princess_city(game), list);
    if (allows(game, MOVE_FAIRY, NULL))
        list_fairy_moves(game, list);
}

/* For the expert */

/* Distances ignore the holes in the board, round which the dragon must go. */
static void add_danger(const struct carcassonne *game, const struct figure *figure, float walks,
                       float prospects[FIGURE_PROSPECTS])
{
    const struct table *table = &game->table;
    const struct walk *walk = &state_of(game)->dragon;
    const struct laid *from = &board_tiles(&table->board)[walk->at];
    const struct laid *to = &board_tiles(&table->board)[figure->tile];
    int steps = abs(from->x - to->x) + abs(from->y - to->y);

    prospects[FIGURE_THREATENED] = saturating(walks, 1) * saturating(6, (float)(steps * steps));
    if (is_walking(table) && steps > 0 && steps <= DRAGON_STEPS - walk->steps &&
        !walk_has_left(walk, figure->tile))
        prospects[FIGURE_ATTACKED] = (figure->seat == table->actor ? 0.3F : 1) / (float)steps;
}

static void add_prospects(const struct carcassonne *game, struct prospects *prospects)
{
    const struct table *table = &game->table;
    const struct dragon_and_fairy *state = state_of(game);
    float walks = (float)table->bag.piles[PILE_DRAGON].count;

    prospects->game[GAME_ATTACKS] = saturating(walks, 6);
    if (state->fairy_segment != ALONE)
        prospects->seats[state->fairy_seat][SEAT_GUARDED] = 1;
    for (int i = 0; i < prospects->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->tile == state->fairy)
            prospects->figures[i][FIGURE_GUARDED] = 1;
        else if (state->dragon.at != NO_TILE && !figure_kind(table, figure->kind)->corner)
            add_danger(game, figure, walks, prospects->figures[i]);
    }
}

/* Setting up, showing and storing */

static void fill_box(const struct setup *setup, int first, struct box *box)
{
    static const struct step walks[] = {
        [DRAGON_BEFORE_SCORING] = {STEP_EARLY_DRAGON, "dragon", begin_walk,
                                   .list = list_dragon_moves, .move_types = 1 << MOVE_DRAGON},
        [DRAGON_AFTER_SCORING] = {STEP_LATE_DRAGON, "dragon", begin_walk, .list = list_dragon_moves,
                                  .move_types = 1 << MOVE_DRAGON},
    };

    for (int i = 0; i < TILE_COUNT; i++)
        if (tile_has_mark(&tiles[i], &mark_dragon))
            box->kinds[first + i].pile = PILE_DRAGON;
    box_add_step(box, &walks[setup->options[OPTION_DRAGON_MOVES].value]);
}

static void start(struct carcassonne *game)
{
    *state_of(game) = (struct dragon_and_fairy){
        .dragon.at = NO_TILE, .fairy = NO_TILE, .fairy_segment = ALONE, .princess = -1};
}

static void show_on(int tile, const char *name, int beside, const struct piece_output *output)
{
    if (tile == NO_TILE)
        return;

    const struct laid *laid = &board_tiles(output->board)[tile];
    output_add_figure(output,
                      (struct other_figure){name, NOBODY, laid->x, laid->y, .beside = beside});
}

static void other_figures(const struct carcassonne *game, const struct piece_output *output)
{
    show_on(state_of(game)->dragon.at, "dragon", -1, output);
    show_on(state_of(game)->fairy, "fairy", state_of(game)->fairy_segment, output);
}

static void describe(const struct carcassonne *game, struct writer *out)
{
    if (is_walking(&game->table))
        walk_describe(&game->table.board, &state_of(game)->dragon, "dragon_walk", out);
}

static void scene(const struct carcassonne *game, struct scene *pieces)
{
    if (!is_walking(&game->table))
        return;
    scene_add(pieces, PIECE_ROW, .text = "The dragon's walk", .seat = NOBODY);
    scene_add(pieces, PIECE_COUNTER, .name = "step", .value = state_of(game)->dragon.steps + 1,
              .total = DRAGON_STEPS);
}

static void save(const struct carcassonne *game, struct packer *out)
{
    const struct dragon_and_fairy *state = state_of(game);

    walk_save(&state->dragon, out);
    pack(out, state->fairy == NO_TILE ? -1 : state->fairy);
    pack(out, state->fairy_segment);
    pack(out, state->fairy_seat);
}

static void load(struct carcassonne *game, struct unpacker *in)
{
    const struct table *table = &game->table;
    struct dragon_and_fairy *state = state_of(game);
    int last = table->board.tile_count - 1;

    find_princess(game);
    walk_load(&state->dragon, &table->board, is_walking(table) ? DRAGON_STEPS - 1 : 0, in);
    state->fairy = (uint16_t)unpack(in, -1, last);
    state->fairy_segment = unpack(in, ALONE, table->board.segment_count - 1);
    state->fairy_seat = unpack(in, 0, table->seats - 1);
    in->failed |= state->fairy_segment != ALONE &&
                  board_nodes(&table->board)[state->fairy_segment].tile != state->fairy;
}

static const struct expansion_move moves[] = {
    {MOVE_FAIRY, &move_fairy_rule, .in_figure_phase = true},
    {MOVE_REMOVE_KNIGHT, &remove_knight_rule, .in_figure_phase = true},
    {MOVE_DRAGON, .rule = &move_dragon_rule},
    {0},
};

static const struct choice princess_choices[] = {
    {"must", "A princess who joins a city with followers must send one home."},
    {"may", "She may send one home, in place of any other figure move."},
    {0},
};

static const struct choice dragon_moves_choices[] = {
    {"before_scoring", "The dragon walks before the tile is scored, and can eat who would score."},
    {"after_scoring", "The dragon walks once the tile is scored."},
    {0},
};

static const struct expansion_option options[] = {
    {OPTION_PRINCESS,
     {"princess", "Whether a princess must remove a knight.", FIELD_CHOICE,
      .choices = princess_choices}},
    {OPTION_DRAGON_MOVES,
     {"dragon_moves", "When in the turn the dragon walks.", FIELD_CHOICE,
      .choices = dragon_moves_choices}},
    {0},
};

static const struct step steps[] = {
    {STEP_FAIRY, "fairy", fairy_point_is_due, .chance = pay_fairy_point},
    {0},
};

static const struct event_type *const event_types[] = {&move_dragon_event, &move_fairy_event, NULL};

static const struct field state_fields[] = {
    {"dragon_walk", "In phase dragon: where the dragon has been, from its first tile on.",
     FIELD_OBJECT, FIELD_LIST, .optional = true, .fields = walked_square_fields},
    {0},
};

const struct expansion princess_and_dragon_expansion = {
    ID,
    "The Princess & the Dragon: a dragon and a princess remove followers, and a fairy guards them.",
    TILE_SET("princess_and_dragon", tiles),
    .moves = moves,
    .options = options,
    .events = event_types,
    .state_fields = state_fields,
    .steps = steps,
    .piles = 1U << PILE_DRAGON,
    .state_size = sizeof(struct dragon_and_fairy),
    .fill_box = fill_box,
    .start = start,
    .open_piles = open_piles,
    .tile_laid = tile_laid,
    .allows = allows,
    .opens_board = opens_board,
    .list_moves = list_moves,
    .figure_left = figure_left,
    .may_enter = may_enter,
    .completed = completed,
    .score_end = score_end,
    .add_prospects = add_prospects,
    .other_figures = other_figures,
    .describe = describe,
    .scene = scene,
    .save = save,
    .load = load,
};
