/* The Cathars: besieged cities, and escaping from them through a cloister. */
#include "rules/carcassonne/scoring.h"
#include "rules/tiles/recalling.h"
#include "rules/tiles/tile_table.h"

/* Stored games hold these numbers. */
enum { ID = 4, MOVE_ESCAPE = 6, OPTION_ESCAPE_FROM = 8 };
enum { ESCAPE_FROM_SIEGE_TILE, ESCAPE_FROM_ANY_TILE };

enum { STEP_ESCAPE = STEP_AFTER_TILES + 2 };

DEFINE_MARK(besieged);

static const struct tile tiles[] = {
    TILE("CA01", 1, {CITY(N, .marks = {&mark_besieged}), FIELD(EE | SS | WW, .borders = N)}),
    TILE("CA02", 1,
         {CITY(N, .marks = {&mark_besieged}), ROAD(E | W), FIELD(ENE | WNW, .borders = N),
          FIELD(ESE | SS | WSW)}),
    TILE("CA03", 1, {CITY(N | W, .marks = {&mark_besieged}), FIELD(EE | SS, .borders = N)}),
    TILE("CA04", 1,
         {CITY(N | W, .marks = {&mark_besieged}), ROAD(E | S), FIELD(ENE | SSW, .borders = N),
          FIELD(ESE | SSE)}),
};

static bool is_besieged(const struct board *board, int city)
{
    FOR_EACH_SEGMENT (segment, board, city)
        if (segment_count_mark(segment_face(board, segment), &mark_besieged))
            return true;
    return false;
}

/* A complete city pays one less for each tile and pennant, but never less than one. */
static void price(const struct feature_summary *summary, struct tally *tally)
{
    int sieges = summary_count(summary, &mark_besieged);

    if (sieges > 0 && !summary->complete)
        tally_add(tally, "siege", sieges, -tally->points);
    else if (sieges > 0 && tally->points > city_size(summary))
        tally_add(tally, "siege", sieges, -city_size(summary));
}

static void price_farmed_city(const struct carcassonne *game, int city, struct tally *tally)
{
    if (city != THE_TOWN && is_besieged(&game->table.board, city))
        tally_add(tally, "siege", 1, tally->points);
}

static bool has_cloister(const struct board *board, int x, int y)
{
    int tile = board_tile_at(board, x, y);

    if (tile == NO_TILE)
        return false;

    const struct tile *face = laid_face(board, &board_tiles(board)[tile]);
    int index = tile_segment_at(face, 0, SPOT_C);
    return index >= 0 && face->segments[index].terrain == &carcassonne_cloister;
}

static bool near_cloister(const struct board *board, const struct laid *laid)
{
    for (int way = 0; way < AROUND; way++)
        if (has_cloister(board, laid->x + around[way].x, laid->y + around[way].y))
            return true;
    return has_cloister(board, laid->x, laid->y);
}

static bool may_escape(const struct table *table, int segment, struct refusal *why)
{
    const struct board *board = &table->board;
    bool any_tile = carcassonne_of(table)->options[OPTION_ESCAPE_FROM] == ESCAPE_FROM_ANY_TILE;
    int city = feature_of(board, segment);

    if (segment_terrain(board, city) != &carcassonne_city || !is_besieged(board, city))
        return why && refuse(why, "not_besieged",
                             "Only a follower in a besieged city can escape, and %s is none.",
                             segment_phrase(board, segment).chars);
    FOR_EACH_SEGMENT (part, board, city)
        if ((any_tile || segment_count_mark(segment_face(board, part), &mark_besieged)) &&
            near_cloister(board, segment_tile(board, part)))
            return true;
    return refuse(why, "no_cloister_near", "No cloister lies on or beside %s of this city.",
                  any_tile ? "any tile" : "a siege tile");
}

static void list_escapes(const struct table *table, struct move_list *list)
{
    list_recalls(table, MOVE_ESCAPE, may_escape, list);
    move_list_add(list, move_pass());
}

static bool check_escape(const struct table *table, move_t *move, struct refusal *why)
{
    return check_recall(table, may_escape, move, why);
}

static void play_escape(struct table *table, move_t move, struct events *events)
{
    figure_return(table, move_follower(table, move), "escaped", events);
    table_go_on(table, events);
}

static void label_escape(const struct table *table, move_t move, struct text *text)
{
    label_follower(table, move, "Escape with", text);
}

static const struct move_rule escape_rule = {
    {"escape",
     "Takes one of your followers home from a besieged city.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_escape,
    play_escape,
    label_escape,
};

static const struct expansion_move moves[] = {{MOVE_ESCAPE, .rule = &escape_rule}, {0}};

static const struct choice escape_from[] = {
    {"siege_tile", "The cloister must lie on or beside a tile that shows the siege."},
    {"any_tile", "The cloister may lie on or beside any tile of the besieged city."},
    {0},
};

static const struct expansion_option options[] = {
    {OPTION_ESCAPE_FROM,
     {"escape_from", "Where a cloister must lie for a follower to escape a siege.", FIELD_CHOICE,
      .choices = escape_from}},
    {0},
};

static const struct step steps[] = {
    {STEP_ESCAPE, "escape", table_has_choice, .list = list_escapes,
     .move_types = 1 << MOVE_ESCAPE | 1 << MOVE_PASS},
    {0},
};

const struct expansion cathars_expansion = {
    ID,
    "The Cathars: besieged cities pay less, and followers escape through cloisters.",
    TILE_SET("cathars", tiles),
    .moves = moves,
    .options = options,
    .steps = steps,
    .price = price,
    .price_farmed_city = price_farmed_city,
};
