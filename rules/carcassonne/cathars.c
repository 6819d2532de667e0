#include "rules/carcassonne/land.h"
#include "rules/tiles/tile_table.h"

static const struct mark besieged = {"besieged"};

static const struct tile tiles[] = {
    TILE("CA01", 1, {CITY(N, .marks = {&besieged}), FIELD(EE | SS | WW, .borders = N)}),
    TILE("CA02", 1,
         {CITY(N, .marks = {&besieged}), ROAD(E | W), FIELD(ENE | WNW, .borders = N),
          FIELD(ESE | SS | WSW)}),
    TILE("CA03", 1, {CITY(N | W, .marks = {&besieged}), FIELD(EE | SS, .borders = N)}),
    TILE("CA04", 1,
         {CITY(N | W, .marks = {&besieged}), ROAD(E | S), FIELD(ENE | SSW, .borders = N),
          FIELD(ESE | SSE)}),
};

const struct tile_set cathars_tiles = TILE_SET("cathars", tiles, "cities");
