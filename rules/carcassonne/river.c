#include "rules/carcassonne/land.h"
#include "rules/tiles/tile_table.h"

static const struct terrain river = {"river", .closing = CLOSES_NEVER, .edge = EDGE_WATER};
#define RIVER(...) SEGMENT(&river, __VA_ARGS__)
static const struct mark spring = {"spring"};
static const struct mark lake = {"lake"};

static const struct tile tiles[] = {
    TILE("RI01", 1, {RIVER(E), FIELD(NN | EE | SS | WW)}, .mark = &spring),
    TILE("RI02", 1, {RIVER(W), FIELD(NN | EE | SS | WW)}, .mark = &lake),
    TILE("RI03", 1,
         {CITY(N), CITY(S), RIVER(E | W), FIELD(ENE | WNW, .borders = N),
          FIELD(ESE | WSW, .borders = S)}),
    TILE("RI04", 1,
         {CITY(N), ROAD(S), RIVER(E | W), FIELD(ENE, .borders = N), FIELD(ESE | SSE),
          FIELD(SSW | WSW), FIELD(WNW, .borders = N)}),
    TILE("RI05", 1,
         {CLOISTER(C), ROAD(S), RIVER(E | W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("RI06", 1,
         {ROAD(E | W), RIVER(N | S), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("RI07", 2, {RIVER(E | W), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("RI08", 1, {CITY(N | W), RIVER(E | S), FIELD(ENE | SSW, .borders = N), FIELD(ESE | SSE)}),
    TILE("RI09", 1,
         {ROAD(N | E), RIVER(S | W), FIELD(NNW | ESE | SSE | WNW), FIELD(NNE | ENE),
          FIELD(SSW | WSW)}),
    TILE("RI10", 2, {RIVER(S | W), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)}),
};

const struct tile_set river_tiles = TILE_SET("river", tiles, "cities");
