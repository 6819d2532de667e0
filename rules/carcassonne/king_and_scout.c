#include "rules/carcassonne/land.h"
#include "rules/tiles/tile_table.h"

static const struct tile tiles[] = {
    TILE("KS01", 1, {CLOISTER(C), CITY(N), FIELD(EE | SS | WW, .borders = N)}),
    TILE("KS02", 1,
         {CITY(N), ROAD(W), FIELD(EE | SS | WSW, .borders = N), FIELD(WNW, .borders = N)}),
    TILE("KS03", 1,
         {CITY(N), ROAD(E | S), ROAD(W), FIELD(ENE | SSW | WSW, .borders = N), FIELD(ESE | SSE),
          FIELD(WNW, .borders = N)}),
    TILE("KS04", 1,
         {CITY(N | W), ROAD(E), ROAD(S), FIELD(ENE, .borders = N), FIELD(ESE, .borders = N),
          FIELD(SSE, .borders = N), FIELD(SSW, .borders = N)}),
    TILE("KS05", 1,
         {CITY(N | S), CITY(E | W), FIELD(I1, .borders = N | E), FIELD(I2, .borders = N | E)}),
};

const struct tile_set king_and_scout_tiles = TILE_SET("king_and_scout", tiles, "cities");
