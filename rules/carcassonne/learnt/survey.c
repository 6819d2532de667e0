#include "rules/carcassonne/learnt/survey.h"

#include "rules/carcassonne/estimate.h"
#include "rules/tiles/estimate.h"

enum { USUAL_TWO_TILE_CITY = 4 };

bool survey_covers(const struct carcassonne *game)
{
    return game->table.limits.tiles <= SURVEY_TILES &&
           game->table.limits.segments <= SURVEY_SEGMENTS;
}

void survey_start(struct survey *survey, const struct carcassonne *game)
{
    const int *options = game->options;
    float missed = 1;

    stock_start(&survey->stock, &game->table);
    survey->plain = !game->in_play && options[OPTION_FARMS] == FARMS_BY_FIELD &&
                    options[OPTION_ROAD_POINTS] == 1 &&
                    options[OPTION_TWO_TILE_CITY] == USUAL_TWO_TILE_CITY;
    survey->field_points =
        options[OPTION_FARMS] == FARMS_NONE ? 0 : (float)options[OPTION_FIELD_POINTS];
    for (int tiles = 0; tiles <= SET_SIZE; tiles++) {
        survey->draw_chances[tiles] = 1 - missed;
        missed *= 1 - 1 / (float)game->table.seats;
    }
}

static int lesser(int one, int other)
{
    return one < other ? one : other;
}

/* Segments */

static enum land land_of(const struct terrain *terrain)
{
    if (terrain == &carcassonne_field)
        return LAND_FIELD;
    if (terrain == &carcassonne_city)
        return LAND_CITY;
    if (terrain == &carcassonne_road)
        return LAND_ROAD;
    return terrain->closing == CLOSES_SURROUNDED ? LAND_CLOISTER : LAND_OTHER;
}

static void add_feature(struct survey *survey, const struct board *board, int root)
{
    static const struct surveyed_feature blank = {
        .last_tile = NO_TILE,
        .least_fitting = SET_SIZE,
        .least_closing = SET_SIZE,
        .fill_chance = 1,
        .close_chance = 1,
        .safe_chance = 1,
    };
    struct surveyed_feature *feature = &survey->features[survey->feature_count];

    *feature = blank;
    feature->land = land_of(segment_terrain(board, root));
    feature->root = root;
    feature->complete = feature_is_complete(board, root);
    if (feature->land == LAND_CITY && survey->city_count < SET_SIZE) {
        feature->cities = set_only((unsigned)survey->city_count);
        survey->cities[survey->city_count++] = (uint16_t)survey->feature_count;
    }
    survey->feature_of[root] = (uint16_t)survey->feature_count++;
}

static void add_tile(struct survey *survey, const struct board *board, int tile)
{
    const struct laid *laid = &board_tiles(board)[tile];
    const struct segment *faces = laid_face(board, laid)->segments;
    const uint16_t *numbers = &survey->feature_of[laid->first];
    int count = laid_shape(board, laid)->segment_count;

    for (int i = 0; i < count; i++) {
        struct surveyed_feature *feature = &survey->features[numbers[i]];

        feature->tiles += feature->last_tile != tile;
        feature->last_tile = tile;
        for (int mark = 0; mark < MAX_MARKS && faces[i].marks[mark]; mark++)
            ++*(faces[i].marks[mark] == &carcassonne_pennant ? &feature->pennants
                                                             : &feature->other_marks);
        for (int other = 0; faces[i].borders && other < count; other++)
            if (faces[i].borders & faces[other].spots && feature->land == LAND_FIELD)
                feature->cities |= survey->features[numbers[other]].cities;
    }
}

static void find_features(struct survey *survey, const struct board *board)
{
    const struct node *nodes = board_nodes(board);

    survey->feature_count = survey->city_count = 0;
    for (int segment = 0; segment < board->segment_count; segment++)
        if (nodes[segment].parent == segment)
            add_feature(survey, board, segment);
    for (int segment = 0; segment < board->segment_count; segment++)
        survey->feature_of[segment] = survey->feature_of[feature_of(board, segment)];
    for (int tile = 0; tile < board->tile_count; tile++)
        add_tile(survey, board, tile);
}

/* Open squares */

static void add_facing(struct surveyed_place *place, int feature, int side, int lane)
{
    int index = 0;

    while (index < place->facing_count && place->facing[index].feature != feature)
        index++;
    if (index == place->facing_count)
        place->facing[place->facing_count++] =
            (struct facing){(uint16_t)feature, (uint8_t)(side * LANES + lane), 0};
    place->facing[index].sides |= 1U << side;
}

static void add_neighbour(const struct survey *survey, const struct board *board,
                          const struct laid *laid, int side, struct surveyed_place *place)
{
    const struct shape *shape = laid_shape(board, laid);
    const uint8_t *lanes = shape_rim(shape, laid->turns, side ^ 2)->lanes;
    int edge = shape_edges(shape, laid->turns)[side ^ 2];

    place->neighbours++;
    place->untaken &= ~(1U << side);
    for (int turns = 0; turns < SIDES; turns++)
        place->fitting[turns] &= survey->stock.shows[(side - turns) & 3][edge];
    for (int lane = 0; lane < LANES; lane++)
        if (lanes[lane] != NO_SEGMENT)
            add_facing(place, survey->feature_of[laid->first + lanes[lane]], side,
                       LANES - 1 - lane);
}

/* How few tiles would fit, if a tile came to this side of the place with its worst edge. */
static int fitting_if_blocked(const struct survey *survey, const struct surveyed_place *place,
                              int side)
{
    int least = SET_SIZE;

    for (int edge = EDGE_FIELD; edge <= EDGE_CITY; edge++) {
        bit_set tiles = {0};

        for (int turns = 0; turns < SIDES; turns++)
            tiles |= place->fitting[turns] & survey->stock.shows[(side - turns) & 3][edge];
        least = lesser(least, set_count(tiles));
    }
    return least;
}

static void look_at_place(const struct survey *survey, const struct board *board, int number,
                          struct surveyed_place *place)
{
    struct placement at = key_placement(board_places(board)[number].key, 0);
    unsigned exposed = 0;

    place->neighbours = place->facing_count = 0;
    place->untaken = (1 << SIDES) - 1;
    for (int turns = 0; turns < SIDES; turns++)
        place->fitting[turns] = survey->present;
    for (int side = 0; side < SIDES; side++) {
        const struct square *square =
            board_square(board, at.x + around[side].x, at.y + around[side].y);

        if (square && square->use == SQUARE_FILLED)
            add_neighbour(survey, board, &board_tiles(board)[square->index], side, place);
        else if (square && square->use == SQUARE_OPEN)
            exposed |= 1U << side;
    }
    place->any = place->fitting[0] | place->fitting[1] | place->fitting[2] | place->fitting[3];
    place->least = place->count = set_count(place->any);
    place->exposure = place->count ? __builtin_popcount(exposed) : 0;
    for (; exposed; exposed &= exposed - 1)
        place->least =
            lesser(place->least, fitting_if_blocked(survey, place, __builtin_ctz(exposed)));
}

/* The tiles that, so turned, lead a city or a road from one side of the place to a new gap. */
static bit_set leading_on(const struct survey *survey, const struct surveyed_place *place,
                          unsigned sides, int turns)
{
    bit_set tiles = {0};

    for (; sides; sides &= sides - 1) {
        const bit_set *links =
            survey->stock.links[((__builtin_ctz(sides) - turns) & 3) * LANES + MIDDLE];

        for (unsigned rest = place->untaken; rest; rest &= rest - 1)
            tiles |= links[((__builtin_ctz(rest) - turns) & 3) * LANES + MIDDLE];
    }
    return tiles;
}

static int count_closing(const struct survey *survey, const struct surveyed_place *place,
                         unsigned sides)
{
    bit_set tiles = {0};

    for (int turns = 0; turns < SIDES; turns++)
        tiles |= place->fitting[turns] & ~leading_on(survey, place, sides, turns);
    return set_count(tiles);
}

static void add_gap(const struct survey *survey, const struct surveyed_place *place, int closing,
                    struct surveyed_feature *feature)
{
    feature->gaps++;
    feature->live_gaps += place->count > 0;
    feature->exposure += place->exposure;
    feature->touching |= place->any;
    feature->all_fitting += place->count;
    if (feature->land == LAND_FIELD)
        return;
    if (place->neighbours > feature->most_neighbours)
        feature->most_neighbours = place->neighbours;
    feature->least_fitting = lesser(feature->least_fitting, place->count);
    feature->least_closing = lesser(feature->least_closing, closing);
    feature->fill_chance *= survey->draw_chances[place->count];
    feature->close_chance *= survey->draw_chances[closing];
    feature->safe_chance *= survey->draw_chances[place->least];
    feature->wait += 1 / (0.5F + 0.7F * (float)closing + 0.3F * (float)place->count);
}

static struct surveyed_join *join_of(struct survey *survey, int one, int other)
{
    int low = lesser(one, other), high = one + other - low;

    for (int i = 0; i < survey->join_count; i++)
        if (survey->joins[i].features[0] == low && survey->joins[i].features[1] == high)
            return &survey->joins[i];
    if (survey->join_count == SURVEY_JOINS)
        return NULL;
    survey->joins[survey->join_count] = (struct surveyed_join){.features = {low, high}};
    return &survey->joins[survey->join_count++];
}

static void add_join(struct survey *survey, const struct surveyed_place *place, struct facing one,
                     struct facing other)
{
    bit_set joining = {0}, closing = {0};

    for (int turns = 0; turns < SIDES; turns++) {
        bit_set tiles =
            place->fitting[turns] & survey->stock.links[contact_unturned(one.contact, turns)]
                                                       [contact_unturned(other.contact, turns)];

        joining |= tiles;
        if (survey->features[one.feature].land != LAND_FIELD)
            closing |= tiles & ~leading_on(survey, place, one.sides, turns);
    }

    struct surveyed_join *join =
        joining[0] | joining[1] ? join_of(survey, one.feature, other.feature) : NULL;

    if (!join)
        return;
    join->joining |= joining;
    join->closing |= closing;
    join->fitting |= place->any;
    join->places++;
    join->exposure += place->exposure;
    join->least += place->least;
}

static void add_place(struct survey *survey, const struct surveyed_place *place)
{
    for (int i = 0; i < place->facing_count; i++) {
        struct facing facing = place->facing[i];
        struct surveyed_feature *feature = &survey->features[facing.feature];

        add_gap(survey, place,
                feature->land <= LAND_ROAD ? count_closing(survey, place, facing.sides) : 0,
                feature);
        for (int other = 0; other < i; other++)
            if (survey->features[place->facing[other].feature].land == feature->land &&
                feature->land != LAND_OTHER)
                add_join(survey, place, facing, place->facing[other]);
    }
}

static void find_places(struct survey *survey, const struct board *board)
{
    survey->join_count = 0;
    for (int first = 0; first < board->place_count; first += 64) {
        for (uint64_t open = board_frontier(board)[first / 64].open; open; open &= open - 1) {
            int number = first + __builtin_ctzll(open);

            look_at_place(survey, board, number, &survey->places[number]);
            add_place(survey, &survey->places[number]);
        }
    }
}

/* Prices */

static void surround(const struct survey *survey, const struct board *board,
                     struct surveyed_feature *cloister)
{
    const struct laid *laid = segment_tile(board, cloister->root);
    struct surveyed_place far = {.count = survey->tiles, .least = survey->tiles};

    for (int way = 0; way < AROUND; way++) {
        const struct square *square =
            board_square(board, laid->x + around[way].x, laid->y + around[way].y);

        if (square && square->use == SQUARE_FILLED) {
            cloister->tiles++;
            continue;
        }

        const struct surveyed_place *place =
            square && square->use == SQUARE_OPEN ? &survey->places[square->index] : &far;

        add_gap(survey, place, place->count, cloister);
    }
}

static void price_feature(const struct survey *survey, const struct carcassonne *game,
                          struct surveyed_feature *feature)
{
    if (feature->land == LAND_CLOISTER)
        surround(survey, &game->table.board, feature);

    int size = feature->tiles + feature->pennants, rate = feature->land == LAND_CITY ? 2 : 1;
    struct stakes stakes = {(float)(feature->complete ? rate * size : size),
                            (float)(rate * (size + feature->gaps))};

    if (!survey->plain &&
        (!feature->complete || feature_is_manned(&game->table.board, feature->root)))
        stakes = carcassonne_stakes(game, feature->root, feature->gaps);
    if (feature->gaps > survey->tiles || (!feature->complete && feature->gaps == 0))
        feature->fill_chance = feature->close_chance = feature->safe_chance = 0;
    feature->now = stakes.now;
    feature->finished = stakes.complete;
    feature->worth = stakes.now + (stakes.complete - stakes.now) *
                                      (feature->fill_chance + feature->close_chance) /
                                      (2 + (float)feature->gaps / 2);
}

/* A field's chances are the sums of those of its unfinished cities. */
static void price_field(const struct survey *survey, struct surveyed_feature *field)
{
    float points = survey->field_points;

    field->fill_chance = field->close_chance = field->safe_chance = 0;
    FOR_EACH_MEMBER(bit, field->cities)
    {
        const struct surveyed_feature *city = &survey->features[survey->cities[bit]];

        field->now += city->complete ? points : 0;
        field->finished += city->fill_chance > 0 ? points : 0;
        if (city->complete || city->fill_chance == 0)
            continue;

        float pace = 1 / (float)city->gaps;

        field->fill_chance += city->fill_chance * pace;
        field->close_chance += city->close_chance * pace * pace;
        field->safe_chance += city->safe_chance * pace;
    }
    field->worth = field->now + points * (field->fill_chance + field->close_chance) / 3;
}

WITH_VECTORS void survey_take(struct survey *survey, const struct carcassonne *game)
{
    struct surveyed_feature *features = survey->features;

    survey->present = stock_present(&survey->stock, &game->table);
    survey->tiles = set_count(survey->present);
    find_features(survey, &game->table.board);
    find_places(survey, &game->table.board);
    for (int i = 0; i < survey->feature_count; i++)
        if (features[i].land != LAND_FIELD)
            price_feature(survey, game, &features[i]);
    for (int i = 0; i < survey->feature_count; i++)
        if (features[i].land == LAND_FIELD)
            price_field(survey, &features[i]);
}
