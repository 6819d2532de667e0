/* Traders & Builders: goods, the builder and the pig. */
#include <math.h>

#include "rules/carcassonne/estimate.h"
#include "rules/tiles/estimate.h"
#include "rules/tiles/tile_table.h"

/* Stored games hold these numbers. */
enum { ID = 2, BUILDER = 2, PIG = 3 };

enum { STEP_SECOND_TILE = STEP_AFTER_TILES - 2 };

DEFINE_MARK(wine);
DEFINE_MARK(grain);
DEFINE_MARK(cloth);

static const struct tile tiles[] = {
    TILE("TB01", 1, {CITY(N | W, .marks = {&mark_grain}), FIELD(EE | SS, .borders = N)}),
    TILE("TB02", 1, {CITY(N | W, .marks = {&mark_wine}), FIELD(EE | SS, .borders = N)}),
    TILE("TB03", 1,
         {CITY(E | W, .marks = {&mark_cloth}), CITY(S), FIELD(NN, .borders = E),
          FIELD(I1, .borders = E | S)}),
    TILE("TB04", 1,
         {CITY(E | W, .marks = {&mark_wine}), CITY(S), FIELD(NN, .borders = E),
          FIELD(I1, .borders = E | S)}),
    TILE("TB05", 1, {CITY(N | E | W, .marks = {&mark_grain}), FIELD(SS, .borders = N)}),
    TILE("TB06", 1,
         {CITY(N | W, .marks = {&mark_cloth}), CITY(E), CITY(S), FIELD(I1, .borders = N | E | S)}),
    TILE("TB07", 1,
         {CITY(N | W, .marks = {&mark_cloth}), ROAD(E), ROAD(S), FIELD(ENE, .borders = N),
          FIELD(ESE, .borders = N), FIELD(SSE, .borders = N), FIELD(SSW, .borders = N)}),
    TILE("TB08", 1,
         {CITY(N | W, .marks = {&mark_wine}), ROAD(E), ROAD(S), FIELD(ENE, .borders = N),
          FIELD(ESE | SSE, .borders = N), FIELD(SSW, .borders = N)}),
    TILE("TB09", 1,
         {CITY(N | W, .marks = {&mark_cloth}), CITY(S), ROAD(E), FIELD(ENE, .borders = N),
          FIELD(ESE, .borders = N | S)}),
    TILE("TB10", 1,
         {CITY(N | W, .marks = {&mark_grain}), CITY(S), ROAD(E), FIELD(ENE, .borders = N),
          FIELD(ESE, .borders = N | S)}),
    TILE("TB11", 1,
         {CITY(N | W, .marks = {&mark_cloth}), ROAD(E), FIELD(ENE, .borders = N),
          FIELD(ESE | SS, .borders = N)}),
    TILE("TB12", 1,
         {CITY(N | W, .marks = {&mark_wine}), ROAD(E), FIELD(ENE, .borders = N),
          FIELD(ESE, .borders = N), FIELD(SS, .borders = N)}),
    TILE("TB13", 1,
         {CITY(N | E | W, .marks = {&mark_wine}), ROAD(S), FIELD(SSE, .borders = N),
          FIELD(SSW, .borders = N)}),
    TILE("TB14", 1, {CITY(N | W, .marks = {&mark_wine}), CITY(E | S), FIELD(I1, .borders = N | E)}),
    TILE("TB15", 1,
         {CITY(E | W, .marks = {&mark_wine}), FIELD(NN, .borders = E), FIELD(SS, .borders = E)}),
    TILE("TB16", 1,
         {CITY(N), ROAD(E), FIELD(ENE, .borders = N), FIELD(ESE | SS | WW, .borders = N)}),
    TILE("TB17", 1,
         {CITY(E | W, .marks = {&mark_grain}), ROAD(S), FIELD(NN, .borders = E),
          FIELD(SSE, .borders = E), FIELD(SSW, .borders = E)}),
    TILE("TB18", 1,
         {CITY(E | W, .marks = {&mark_wine}), ROAD(S), FIELD(NN, .borders = E),
          FIELD(SSE, .borders = E), FIELD(SSW, .borders = E)}),
    TILE("TB19", 1,
         {CITY(E | W, .marks = {&mark_wine}), ROAD(N), ROAD(S), FIELD(NNW, .borders = E),
          FIELD(NNE, .borders = E), FIELD(SSE, .borders = E), FIELD(SSW, .borders = E)}),
    TILE("TB20", 1,
         {CLOISTER(C), ROAD(E), ROAD(S), ROAD(W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("TB21", 1,
         {CITY(N | W, .marks = {&mark_grain}), ROAD(S), FIELD(EE | SSE, .borders = N),
          FIELD(SSW, .borders = N)}),
    TILE("TB22", 1,
         {CITY(N | W, .marks = {&mark_grain}), ROAD(S), FIELD(EE, .borders = N),
          FIELD(SSE, .borders = N), FIELD(SSW, .borders = N)}),
    TILE("TB23", 1,
         {CITY(N), ROAD(S), ROAD(W), FIELD(EE | SSE, .borders = N), FIELD(SSW | WSW),
          FIELD(WNW, .borders = N)}),
    TILE("TB24", 1,
         {ROAD(N | S), ROAD(E | W), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
};

enum { GOODS = 3, GOODS_POINTS = 10 };

static const struct mark *const goods[GOODS] = {&mark_wine, &mark_grain, &mark_cloth};

struct trade {
    uint16_t goods[MAX_TILE_SEATS][GOODS];
    bool second_tile; /* the mover has earned one */
};

static struct trade *state_of(const struct carcassonne *game)
{
    return expansion_state(game, ID);
}

#define GOODS_FIELDS                                                                               \
    {"wine", "Barrels of wine.", .kind = FIELD_INTEGER},                                           \
        {"grain", "Sheaves of grain.", .kind = FIELD_INTEGER},                                     \
    {                                                                                              \
        "cloth", "Bolts of cloth.", .kind = FIELD_INTEGER                                          \
    }

static const struct field goods_fields[] = {GOODS_FIELDS, {0}};

static const struct event_type goods_event = {
    "goods",
    "A seat completed a city and took its goods.",
    (const struct field[]){{"seat", "Who took them.", .kind = FIELD_INTEGER}, GOODS_FIELDS, {0}},
};

static const struct event_type second_tile_event = {
    "second_tile",
    "A seat extended its builder's feature, and will play a second tile.",
    (const struct field[]){{"seat", "Who earned it.", .kind = FIELD_INTEGER}, {0}},
};

/* The builder and the pig */

static bool has_follower(const struct table *table, int seat, int feature)
{
    const struct figure *figure = table_figures(table), *end = figure + table->figure_count;

    for (; figure < end; figure++)
        if (figure->seat == seat && figure_feature(table, figure) == feature &&
            figure_is_follower(table, figure))
            return true;
    return false;
}

static bool check_own_follower(const struct table *table, int kind, int segment,
                               struct refusal *why)
{
    return has_follower(table, table->actor, feature_of(&table->board, segment)) ||
           refuse(why, "no_own_follower", "The %s needs one of your followers on this %s.",
                  figure_kind(table, kind)->name, segment_terrain(&table->board, segment)->name);
}

static bool builder_may_stand(const struct carcassonne *game, int segment, struct refusal *why)
{
    const struct board *board = &game->table.board;
    const struct terrain *terrain = segment_terrain(board, segment);

    if (terrain != &carcassonne_city && terrain != &carcassonne_road)
        return refuse(why, "wrong_terrain", "The builder goes on a city or a road, not on a %s.",
                      terrain->name);
    if (feature_is_complete(board, feature_of(board, segment)))
        return refuse(why, "feature_complete",
                      "The builder needs an unfinished %s, and this one is complete.",
                      terrain->name);
    return check_own_follower(&game->table, BUILDER, segment, why);
}

static bool pig_may_stand(const struct carcassonne *game, int segment, struct refusal *why)
{
    const struct terrain *terrain = segment_terrain(&game->table.board, segment);

    if (terrain != &carcassonne_field)
        return refuse(why, "wrong_terrain", "The pig goes on a field, not on a %s.", terrain->name);
    return check_own_follower(&game->table, PIG, segment, why);
}

static void figure_left(struct carcassonne *game, struct figure gone, struct events *events)
{
    struct table *table = &game->table;
    int feature = figure_feature(table, &gone);

    if (!feature_is_manned(&table->board, feature) || !figure_is_follower(table, &gone) ||
        has_follower(table, gone.seat, feature))
        return;
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->seat == gone.seat && (figure->kind == BUILDER || figure->kind == PIG) &&
            figure_feature(table, figure) == feature) {
            figure_return(table, i, "left_alone", events);
            return;
        }
    }
}

static bool extends_builder(const struct table *table)
{
    if (table->supply[table->mover][BUILDER] > 0)
        return false;
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->kind == BUILDER && figure->seat == table->mover)
            return feature_reaches(&table->board, figure_feature(table, figure),
                                   board_last(&table->board));
    }
    return false;
}

static void tile_laid(struct carcassonne *game, struct events *events)
{
    int seat = game->table.mover;

    state_of(game)->second_tile = game->turn_tiles == 1 && extends_builder(&game->table);
    if (events && state_of(game)->second_tile) {
        write_integer(event_open(events, &second_tile_event, ALL_SEATS), "seat", seat);
        event_close(events, "Seat %d's builder earns a second tile.", seat);
    }
}

static bool play_second_tile(struct table *table, struct events *events)
{
    struct trade *trade = state_of(carcassonne_of(table));

    if (!trade->second_tile)
        return false;
    trade->second_tile = false;
    table_go_to(table, STEP_DEAL, events);
    return true;
}

static void add_farm_bonus(const struct carcassonne *game, const struct farm *farm,
                           struct tally *tally)
{
    (void)game;
    if (farm->kinds >> PIG & 1)
        tally_add(tally, "pig_bonus", 1, 1);
}

#define PIG_IN_HAND 3.0F
#define BUILDER_AT_WORK 3.0F

static void estimate(const struct carcassonne *game, float turns, float *scores)
{
    for (int seat = 0; seat < game->table.seats; seat++) {
        const uint8_t *held = game->table.supply[seat];

        scores[seat] += use_left(turns) *
                        ((held[PIG] ? PIG_IN_HAND : 0) + (held[BUILDER] ? 0 : BUILDER_AT_WORK));
    }
}

/* Goods */

static void tell_goods(int seat, const struct feature_summary *city, struct events *events)
{
    struct writer *out = event_open(events, &goods_event, ALL_SEATS);
    char buffer[EVENT_TEXT_SIZE];
    struct text taken = text_in(buffer, sizeof buffer);

    write_integer(out, "seat", seat);
    for (int i = 0; i < GOODS; i++) {
        int count = summary_count(city, goods[i]);

        write_integer(out, goods[i]->name, count);
        if (count > 0)
            text_add(&taken, "%s%d %s", taken.length ? ", " : "", count, goods[i]->name);
    }
    event_close(events, "Seat %d takes the city's goods: %s.", seat, buffer);
}

static void completed(struct carcassonne *game, const struct feature_summary *summary,
                      struct events *events)
{
    int taken = 0;

    for (int i = 0; i < GOODS; i++) {
        state_of(game)->goods[game->table.mover][i] += summary_count(summary, goods[i]);
        taken += summary_count(summary, goods[i]);
    }
    if (events && taken > 0)
        tell_goods(game->table.mover, summary, events);
}

static void score_end(const struct carcassonne *game, const struct scoreboard *scoreboard)
{
    for (int i = 0; i < GOODS; i++) {
        struct holders traders = {0};

        for (int seat = 0; seat < game->table.seats; seat++)
            traders.strength[seat] = state_of(game)->goods[seat][i];
        for (int seat = 0; seat < game->table.seats; seat++)
            if (seat_in(holders_majority(&traders), seat))
                scoreboard_award(scoreboard, seat, "goods", goods[i]->name, traders.strength[seat],
                                 GOODS_POINTS);
    }
}

/* How a seat stands in one kind of goods. */
struct trade_race {
    int own, best_rival;
    float spread; /* the lead that multiplies the odds of ending with the most by e */
};

static struct trade_race race_for(const struct carcassonne *game, int kind, int seat)
{
    static const int printed[GOODS] = {9, 6, 5};
    struct trade_race race = {.own = state_of(game)->goods[seat][kind]};
    int left = printed[kind] * game->options[OPTION_COPIES];

    for (int other = 0; other < game->table.seats; other++) {
        int held = state_of(game)->goods[other][kind];

        left -= held;
        if (other != seat && held > race.best_rival)
            race.best_rival = held;
    }

    float to_come = fmaxf(0, (float)left) * saturating(turns_left(&game->table, ALL_PILES), 12);

    race.spread = 0.05F + 0.7F * sqrtf(to_come);
    return race;
}

static float hoped_points(struct trade_race race, int more)
{
    return GOODS_POINTS / (1 + expf((float)(race.best_rival - race.own - more) / race.spread));
}

/* The guess has counted each kind for whoever has the most now. This goes by the chances instead.
 */
static void add_prospects(const struct carcassonne *game, struct prospects *prospects)
{
    float counted = GOODS_POINTS * award_share(turns_left(&game->table, ALL_PILES));

    for (int seat = 0; seat < game->table.seats; seat++) {
        for (int kind = 0; kind < GOODS; kind++) {
            struct trade_race race = race_for(game, kind, seat);
            bool has_most = race.own > 0 && race.own >= race.best_rival;

            prospects->points[seat] += hoped_points(race, 0) - (has_most ? counted : 0);
        }
    }
    prospects->seats[game->table.mover][SEAT_SECOND_TILE] = state_of(game)->second_tile;
}

static float prize(const struct carcassonne *game, const struct feature_summary *summary, int seat)
{
    float points = 0;

    for (int kind = 0; kind < GOODS; kind++) {
        int count = summary_count(summary, goods[kind]);

        if (count > 0) {
            struct trade_race race = race_for(game, kind, seat);

            points += hoped_points(race, count) - hoped_points(race, 0);
        }
    }
    return points;
}

static void describe(const struct carcassonne *game, struct writer *out)
{
    open_list(out, "goods");
    for (int seat = 0; seat < game->table.seats; seat++) {
        open_object(out, NULL);
        for (int i = 0; i < GOODS; i++)
            write_integer(out, goods[i]->name, state_of(game)->goods[seat][i]);
        close_object(out);
    }
    close_list(out);
}

static void scene_seat(const struct carcassonne *game, int seat, struct scene *scene)
{
    for (int i = 0; i < GOODS; i++)
        if (state_of(game)->goods[seat][i] > 0)
            scene_add(scene, PIECE_COUNTER, .name = goods[i]->name, .seat = seat,
                      .value = state_of(game)->goods[seat][i]);
}

static void save(const struct carcassonne *game, struct packer *out)
{
    pack(out, state_of(game)->second_tile);
    for (int seat = 0; seat < game->table.seats; seat++)
        for (int i = 0; i < GOODS; i++)
            pack(out, state_of(game)->goods[seat][i]);
}

static void load(struct carcassonne *game, struct unpacker *in)
{
    state_of(game)->second_tile = unpack(in, false, true);
    for (int seat = 0; seat < game->table.seats; seat++)
        for (int i = 0; i < GOODS; i++)
            state_of(game)->goods[seat][i] = (uint16_t)unpack(in, 0, game->table.board.tile_count);
}

static const struct expansion_figure figures[] = {
    {BUILDER, "builder", "With Traders & Builders.", .count = 1, .joins_follower = true,
     .may_stand = builder_may_stand},
    {PIG, "pig", "With Traders & Builders.", .count = 1, .joins_follower = true,
     .may_stand = pig_may_stand},
    {0},
};

static const struct event_type *const event_types[] = {&goods_event, &second_tile_event, NULL};

static const struct field state_fields[] = {
    {"goods", "With Traders & Builders: each seat's goods.", FIELD_OBJECT, FIELD_LIST,
     .optional = true, .fields = goods_fields},
    {0},
};

static const struct step steps[] = {{STEP_SECOND_TILE, "second_tile", .begin = play_second_tile},
                                    {0}};

const struct expansion traders_and_builders_expansion = {
    ID,
    "Traders & Builders: goods for finishing cities, a builder for second tiles, and a pig.",
    TILE_SET("traders_and_builders", tiles),
    .figures = figures,
    .events = event_types,
    .state_fields = state_fields,
    .steps = steps,
    .state_size = sizeof(struct trade),
    .estimate = estimate,
    .add_prospects = add_prospects,
    .prize = prize,
    .tile_laid = tile_laid,
    .figure_left = figure_left,
    .add_farm_bonus = add_farm_bonus,
    .completed = completed,
    .score_end = score_end,
    .describe = describe,
    .scene_seat = scene_seat,
    .save = save,
    .load = load,
};
