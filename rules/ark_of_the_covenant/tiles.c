/* The terrains, and a set of 72 tiles of Bastide's own design. The first is the start tile. */
#include "rules/ark_of_the_covenant/game.h"
#include "rules/tiles/tile_table.h"

enum { EDGE_FIELD, EDGE_ROAD, EDGE_CITY };

const struct terrain ark_city = {"city", "town", CLOSES_AT_EDGES, .edge = EDGE_CITY};
const struct terrain ark_road = {"road", "track", CLOSES_AT_EDGES, .edge = EDGE_ROAD};
const struct terrain ark_field = {"field", "desert", CLOSES_NEVER, .edge = EDGE_FIELD};
const struct terrain ark_temple = {"temple", .closing = CLOSES_FLANKED};

const struct mark ark_scroll = {"scroll"};
const struct mark ark_oasis = {"oasis"};
const struct mark ark_sheep = {"sheep"};
const struct mark ark_wolf = {"wolf"};

#define CITY(...) SEGMENT(&ark_city, __VA_ARGS__)
#define ROAD(...) SEGMENT(&ark_road, __VA_ARGS__)
#define FIELD(...) SEGMENT(&ark_field, __VA_ARGS__)
#define TEMPLE SEGMENT(&ark_temple, C) /* always a tile's first segment */
#define SCROLL .marks = {&ark_scroll}
#define OASIS .marks = {&ark_oasis}
#define SHEEP .marks = {&ark_sheep}
#define FLOCK .marks = {&ark_sheep, &ark_sheep}
#define WOLF .marks = {&ark_wolf}

static const struct tile tiles[] = {
    /* The first of two seats has one turn more, so the start tile offers it nothing to claim. */
    TILE("AK01", 1, {FIELD(NN | EE | SS | WW, WOLF)}),

    TILE("AK02", 3, {TEMPLE, FIELD(NN | EE | SS | WW)}),
    TILE("AK03", 2, {TEMPLE, ROAD(S), FIELD(NN | EE | SS | WW)}),
    TILE("AK04", 2, {TEMPLE, CITY(N), FIELD(EE | SS | WW)}),

    TILE("AK05", 3, {CITY(N), FIELD(EE | SS | WW, SHEEP)}),
    TILE("AK06", 1, {CITY(N), FIELD(EE | SS | WW, WOLF)}),
    TILE("AK07", 2, {CITY(N), ROAD(S), FIELD(EE | SSE), FIELD(SSW | WW, FLOCK)}),
    TILE("AK08", 2, {CITY(N), ROAD(E | W, OASIS), FIELD(ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("AK09", 2, {CITY(N), ROAD(E | W), FIELD(ENE | WNW), FIELD(ESE | SS | WSW, FLOCK)}),
    TILE("AK10", 2, {CITY(N), ROAD(E | S), FIELD(ENE | SSW | WW, FLOCK), FIELD(ESE | SSE)}),
    TILE("AK11", 1, {CITY(N), ROAD(E | S, OASIS), FIELD(ENE | SSW | WW), FIELD(ESE | SSE)}),
    TILE("AK12", 2, {CITY(N), ROAD(S | W), FIELD(EE | SSE | WNW, FLOCK), FIELD(SSW | WSW)}),
    TILE("AK13", 1, {CITY(N), ROAD(S | W), FIELD(EE | SSE | WNW, WOLF), FIELD(SSW | WSW)}),
    TILE(
        "AK14", 2,
        {CITY(N), ROAD(E), ROAD(S), ROAD(W), FIELD(ENE | WNW), FIELD(ESE | SSE), FIELD(SSW | WSW)}),
    TILE("AK15", 2, {CITY(N), CITY(S), FIELD(EE | WW, SHEEP)}),
    TILE("AK16", 2, {CITY(N), CITY(E), FIELD(SS | WW, FLOCK)}),

    TILE("AK17", 2, {CITY(N | E), FIELD(SS | WW, SHEEP)}),
    TILE("AK18", 2, {CITY(N | E, SCROLL), FIELD(SS | WW)}),
    TILE("AK19", 1, {CITY(N | E), FIELD(SS | WW, WOLF)}),
    TILE("AK20", 2, {CITY(N | E), ROAD(S | W), FIELD(SSE | WNW), FIELD(SSW | WSW)}),
    TILE("AK21", 2, {CITY(N | E, SCROLL), ROAD(S | W), FIELD(SSE | WNW), FIELD(SSW | WSW)}),
    TILE("AK22", 1, {CITY(N | E), ROAD(S), FIELD(SSE), FIELD(SSW | WW, FLOCK)}),
    TILE("AK23", 1, {CITY(N | E, SCROLL), ROAD(W), FIELD(SS | WSW), FIELD(WNW)}),
    TILE("AK24", 2, {CITY(E | W, SCROLL), FIELD(NN), FIELD(SS)}),
    TILE("AK25", 1,
         {CITY(E | W), ROAD(N), ROAD(S), FIELD(NNW), FIELD(NNE), FIELD(SSE), FIELD(SSW)}),
    TILE("AK26", 2, {CITY(N | E | W), FIELD(SS)}),
    TILE("AK27", 1, {CITY(N | E | W, SCROLL), FIELD(SS)}),
    TILE("AK28", 2, {CITY(N | E | W, SCROLL), ROAD(S), FIELD(SSE), FIELD(SSW)}),
    TILE("AK29", 1, {CITY(N | E | S | W, SCROLL)}),

    TILE("AK30", 3, {ROAD(E | W), FIELD(NN | ENE | WNW, FLOCK), FIELD(ESE | SS | WSW)}),
    TILE("AK31", 3, {ROAD(E | W, OASIS), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("AK32", 1, {ROAD(E | W), FIELD(NN | ENE | WNW, WOLF), FIELD(ESE | SS | WSW, FLOCK)}),
    TILE("AK33", 3, {ROAD(S | W), FIELD(NN | EE | SSE | WNW, FLOCK), FIELD(SSW | WSW)}),
    TILE("AK34", 3, {ROAD(S | W, OASIS), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)}),
    TILE("AK35", 2, {ROAD(S | W), FIELD(NN | EE | SSE | WNW, WOLF), FIELD(SSW | WSW)}),
    TILE("AK36", 3,
         {ROAD(E), ROAD(S), ROAD(W), FIELD(NN | ENE | WNW, FLOCK), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("AK37", 1,
         {ROAD(N), ROAD(E), ROAD(S), ROAD(W), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("AK38", 1,
         {ROAD(N | E), ROAD(S | W), FIELD(NNW | ESE | SSE | WNW, WOLF), FIELD(NNE | ENE),
          FIELD(SSW | WSW)}),
    TILE("AK39", 2, {FIELD(NN | EE | SS | WW, FLOCK)}),
};

const struct tile_set ark_tiles = TILE_SET("base", tiles);
