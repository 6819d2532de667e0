#include "rules/carcassonne/land.h"
#include "rules/tiles/tile_table.h"

static const struct tile tiles[] = {
    TILE("CO01", 1, {ROAD(W), FIELD(NN | ENE | WNW), FIELD(SSW | WSW)}, .look = "capital_0_0"),
    TILE("CO02", 1, {FIELD(NN | ENE | WNW)}, .look = "capital_1_0"),
    TILE("CO03", 1, {FIELD(NN | ENE | WNW)}, .look = "capital_2_0"),
    TILE("CO04", 1, {ROAD(N), FIELD(NNW | WNW), FIELD(NNE | EE | SSE)}, .look = "capital_3_0"),
    TILE("CO05", 1, {FIELD(NNW | SSW | WW)}, .look = "capital_0_1"),
    TILE("CO06", 1, {{0}}, .look = "capital_1_1"),
    TILE("CO07", 1, {{0}}, .look = "capital_2_1"),
    TILE("CO08", 1, {FIELD(NNE | EE | SSE)}, .look = "capital_3_1"),
    TILE("CO09", 1, {CITY(S), FIELD(NNW | ESE | WW, .borders = S)}, .look = "capital_0_2"),
    TILE("CO10", 1, {FIELD(ESE | SS | WSW)}, .look = "capital_1_2"),
    TILE("CO11", 1, {ROAD(S), FIELD(ESE | SSE), FIELD(SSW | WSW)}, .look = "capital_2_2"),
    TILE("CO12", 1, {CITY(E), FIELD(NNE | SS | WSW, .borders = E)}, .look = "capital_3_2"),
};

const struct tile_set count_tiles = TILE_SET("count", tiles, "cities");
