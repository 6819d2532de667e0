/* The terrains and the 84 tiles. Those that show all three terrains, but DI14, are Bastide's own.
 */
#include "rules/discovery/game.h"
#include "rules/tiles/tile_table.h"

enum { EDGE_GRASSLAND, EDGE_MOUNTAIN, EDGE_SEA };

const struct terrain discovery_grassland = {"grassland", .closing = CLOSES_AT_EDGES,
                                            .edge = EDGE_GRASSLAND};
const struct terrain discovery_mountain = {"mountain", .closing = CLOSES_AT_EDGES,
                                           .edge = EDGE_MOUNTAIN};
const struct terrain discovery_sea = {"sea", .closing = CLOSES_AT_EDGES, .edge = EDGE_SEA};

const struct mark discovery_city = {"city"};
const struct mark discovery_harbour = {"harbour"};

#define GRASS(...) SEGMENT(&discovery_grassland, __VA_ARGS__)
#define MOUNTAIN(...) SEGMENT(&discovery_mountain, __VA_ARGS__)
#define SEA(...) SEGMENT(&discovery_sea, __VA_ARGS__)
#define BY(spots) .borders = (spots)
#define CITY .marks = {&discovery_city}
#define TWO_CITIES .marks = {&discovery_city, &discovery_city}
#define HARBOUR .marks = {&discovery_harbour}
#define TWO_HARBOURS .marks = {&discovery_harbour, &discovery_harbour}

static const struct tile tiles[] = {
    /* The start tile: four small areas, so that moving first gains little. */
    TILE("DI00", 1, {GRASS(N, BY(S)), GRASS(E, BY(S)), MOUNTAIN(S, BY(N | E | W)), SEA(W, BY(S))}),

    /* The published tiles. */
    TILE("DI01", 1, {MOUNTAIN(N | E | S | W)}),
    TILE("DI02", 1, {GRASS(N | E | S | W)}),
    TILE("DI03", 1, {SEA(N | E | S | W)}),
    TILE("DI04", 3, {MOUNTAIN(N | E, BY(S)), GRASS(S | W, BY(N))}),
    TILE("DI05", 2, {MOUNTAIN(N | E, BY(S), CITY), SEA(S | W, BY(N), HARBOUR)}),
    TILE("DI06", 1, {MOUNTAIN(N | E, BY(S)), SEA(S | W, BY(N))}),
    TILE("DI07", 2, {GRASS(N | E, BY(S), CITY), SEA(S | W, BY(N), HARBOUR)}),
    TILE("DI08", 1, {GRASS(N | E, BY(S)), SEA(S | W, BY(N))}),
    TILE("DI09", 3, {MOUNTAIN(N, BY(E)), GRASS(E | S | W, BY(N))}),
    TILE("DI10", 2, {MOUNTAIN(N, BY(E), CITY), SEA(E | S | W, BY(N), HARBOUR)}),
    TILE("DI11", 1, {MOUNTAIN(N, BY(E)), SEA(E | S | W, BY(N))}),
    TILE("DI12", 2, {GRASS(N, BY(E), CITY), SEA(E | S | W, BY(N), HARBOUR)}),
    TILE("DI13", 1, {GRASS(N, BY(E)), SEA(E | S | W, BY(N))}),
    TILE("DI14", 1,
         {GRASS(N, BY(I1)), GRASS(E, BY(I1)), MOUNTAIN(S, BY(I1)), MOUNTAIN(W, BY(I1)),
          SEA(I1, BY(N | E | S | W))}),
    TILE("DI15", 2,
         {MOUNTAIN(N, BY(W)), MOUNTAIN(E, BY(W)), MOUNTAIN(S, BY(W)), GRASS(W, BY(N | E | S))}),
    TILE("DI16", 1,
         {MOUNTAIN(N, BY(W)), MOUNTAIN(E, BY(W), CITY), MOUNTAIN(S, BY(W)),
          SEA(W, BY(N | E | S), HARBOUR)}),
    TILE("DI17", 1,
         {MOUNTAIN(N, BY(W)), MOUNTAIN(E, BY(W)), MOUNTAIN(S, BY(W)), SEA(W, BY(N | E | S))}),
    TILE("DI18", 2,
         {GRASS(N, BY(W)), GRASS(E, BY(W)), GRASS(S, BY(W)), MOUNTAIN(W, BY(N | E | S))}),
    TILE("DI19", 1,
         {GRASS(N, BY(W)), GRASS(E, BY(W), CITY), GRASS(S, BY(W)), SEA(W, BY(N | E | S), HARBOUR)}),
    TILE("DI20", 1, {GRASS(N, BY(W)), GRASS(E, BY(W)), GRASS(S, BY(W)), SEA(W, BY(N | E | S))}),
    TILE("DI21", 1,
         {SEA(N, BY(W)), SEA(E, BY(W), HARBOUR), SEA(S, BY(W)), MOUNTAIN(W, BY(N | E | S), CITY)}),
    TILE("DI22", 1, {SEA(N, BY(W)), SEA(E, BY(W)), SEA(S, BY(W)), MOUNTAIN(W, BY(N | E | S))}),
    TILE("DI23", 1,
         {SEA(N, BY(W)), SEA(E, BY(W), HARBOUR), SEA(S, BY(W)), GRASS(W, BY(N | E | S), CITY)}),
    TILE("DI24", 1, {SEA(N, BY(W)), SEA(E, BY(W)), SEA(S, BY(W)), GRASS(W, BY(N | E | S))}),
    TILE("DI25", 2, {MOUNTAIN(N, BY(S)), MOUNTAIN(E, BY(S)), GRASS(S | W, BY(N | E))}),
    TILE("DI26", 1, {MOUNTAIN(N, BY(S), CITY), MOUNTAIN(E, BY(S)), SEA(S | W, BY(N | E), HARBOUR)}),
    TILE("DI27", 1, {MOUNTAIN(N, BY(S)), MOUNTAIN(E, BY(S)), SEA(S | W, BY(N | E))}),
    TILE("DI28", 2, {GRASS(N, BY(S)), GRASS(E, BY(S)), MOUNTAIN(S | W, BY(N | E))}),
    TILE("DI29", 1, {GRASS(N, BY(S), CITY), GRASS(E, BY(S)), SEA(S | W, BY(N | E), HARBOUR)}),
    TILE("DI30", 1, {GRASS(N, BY(S)), GRASS(E, BY(S)), SEA(S | W, BY(N | E))}),
    TILE("DI31", 1, {SEA(N, BY(S), HARBOUR), SEA(E, BY(S)), MOUNTAIN(S | W, BY(N | E), CITY)}),
    TILE("DI32", 1, {SEA(N, BY(S)), SEA(E, BY(S)), MOUNTAIN(S | W, BY(N | E))}),
    TILE("DI33", 1, {SEA(N, BY(S), HARBOUR), SEA(E, BY(S)), GRASS(S | W, BY(N | E), CITY)}),
    TILE("DI34", 1, {SEA(N, BY(S)), SEA(E, BY(S)), GRASS(S | W, BY(N | E))}),
    TILE("DI35", 2, {MOUNTAIN(N, BY(E)), GRASS(E | W, BY(N | S)), MOUNTAIN(S, BY(E))}),
    TILE("DI36", 1, {MOUNTAIN(N, BY(E), CITY), SEA(E | W, BY(N | S), HARBOUR), MOUNTAIN(S, BY(E))}),
    TILE("DI37", 1, {MOUNTAIN(N, BY(E)), SEA(E | W, BY(N | S)), MOUNTAIN(S, BY(E))}),
    TILE("DI38", 2, {GRASS(N, BY(E)), MOUNTAIN(E | W, BY(N | S)), GRASS(S, BY(E))}),
    TILE("DI39", 1,
         {GRASS(N, BY(E), CITY), SEA(E | W, BY(N | S), TWO_HARBOURS), GRASS(S, BY(E), CITY)}),
    TILE("DI40", 1, {GRASS(N, BY(E), CITY), SEA(E | W, BY(N | S), HARBOUR), GRASS(S, BY(E))}),
    TILE("DI41", 1, {SEA(N, BY(E), HARBOUR), MOUNTAIN(E | W, BY(N | S), CITY), SEA(S, BY(E))}),
    TILE("DI42", 1, {SEA(N, BY(E)), MOUNTAIN(E | W, BY(N | S)), SEA(S, BY(E))}),
    TILE("DI43", 1, {SEA(N, BY(E), HARBOUR), GRASS(E | W, BY(N | S), CITY), SEA(S, BY(E))}),
    TILE("DI44", 1, {SEA(N, BY(E)), GRASS(E | W, BY(N | S)), SEA(S, BY(E))}),

    /* Bastide's own. The first of two seats has one turn more. Long grasslands with many cities
     * make scores differ by so much that this turn seldom decides. */
    TILE("DI45", 5,
         {GRASS(N | E, BY(S | W), CITY), MOUNTAIN(S, BY(N | W)), SEA(W, BY(N | S), HARBOUR)}),
    TILE("DI46", 5,
         {GRASS(N | E, BY(S | W), CITY), SEA(S, BY(N | W), HARBOUR), MOUNTAIN(W, BY(N | S))}),
    TILE("DI47", 11, {MOUNTAIN(N, BY(E)), GRASS(E | W, BY(N | S), CITY), SEA(S, BY(E), HARBOUR)}),
    TILE("DI48", 4,
         {MOUNTAIN(N, BY(E)), GRASS(E | W, BY(N | S), TWO_CITIES), SEA(S, BY(E), TWO_HARBOURS)}),
};

const struct tile_set discovery_tiles = TILE_SET("base", tiles);
