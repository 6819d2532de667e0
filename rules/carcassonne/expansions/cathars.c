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

    if (tile == NO_TILE || !laid_shape(board, &board_tiles(board)[tile])->interior)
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
        return refuse(why, "not_besieged",
                      "Only a follower in a besieged city can escape, and %s is none.",
                      segment_phrase(board, segment).chars);
    FOR_EACH_SEGMENT (part, board, city)
        if ((any_tile || segment_count_mark(segment_face(board, part), &mark_besieged)) &&
            near_cloister(board, segment_tile(board, part)))
            return true;
    return refuse(why, "no_cloister_near", "No cloister lies on or beside %s of this city.",
                  any_tile ? "any tile" : "a siege tile");
}

/* Every turn asks whether the mover could escape, so this notes the sieges that have a way out. The
 * board tells all of it, and nothing is stored. */
enum { NOTED_SIEGES = 16 };

struct sieges {
    int count;      /* on the board, which may be more than are noted */
    unsigned exits; /* a bit for each noted one from which a follower might escape */
    uint16_t segments[NOTED_SIEGES];
};

static struct sieges *state_of(const struct carcassonne *game)
{
    return expansion_state(game, ID);
}

static void note_siege(struct carcassonne *game, const struct laid *laid)
{
    struct sieges *sieges = state_of(game);

    if (sieges->count < NOTED_SIEGES)
        sieges->segments[sieges->count] = laid->first;
    sieges->count++;
}

static void note_exits(struct carcassonne *game)
{
    const struct board *board = &game->table.board;
    struct sieges *sieges = state_of(game);

    for (int i = 0; i < sieges->count && i < NOTED_SIEGES; i++)
        if (!(sieges->exits >> i & 1) &&
            (game->options[OPTION_ESCAPE_FROM] == ESCAPE_FROM_ANY_TILE ||
             near_cloister(board, segment_tile(board, sieges->segments[i]))))
            sieges->exits |= 1U << i;
}

/* The besieged city is its tile's first segment. */
static bool shows_siege(const struct board *board, const struct laid *laid)
{
    return laid_face(board, laid)->segments[0].marks[0] == &mark_besieged;
}

static void tile_laid(struct carcassonne *game, struct events *events)
{
    const struct board *board = &game->table.board;
    const struct laid *laid = board_last(board);

    (void)events;
    if (shows_siege(board, laid))
        note_siege(game, laid);
    if (shows_siege(board, laid) || laid_shape(board, laid)->interior)
        note_exits(game);
}

static void load(struct carcassonne *game, struct unpacker *in)
{
    const struct board *board = &game->table.board;

    (void)in;
    for (const struct laid *laid = board_tiles(board); laid <= board_last(board); laid++)
        if (shows_siege(board, laid))
            note_siege(game, laid);
    note_exits(game);
}

static bool begin_escape(struct table *table, struct events *events)
{
    const struct sieges *sieges = state_of(carcassonne_of(table));
    bool possible = sieges->count > NOTED_SIEGES;

    for (unsigned exits = sieges->exits; exits; exits &= exits - 1)
        possible |= feature_is_manned(
            &table->board, feature_of(&table->board, sieges->segments[__builtin_ctz(exits)]));
    return possible && table_has_choice(table, events);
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
    {STEP_ESCAPE, "escape", begin_escape, .list = list_escapes,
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
    .state_size = sizeof(struct sieges),
    .tile_laid = tile_laid,
    .load = load,
    .price = price,
    .price_farmed_city = price_farmed_city,
};
