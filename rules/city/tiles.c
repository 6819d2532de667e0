/* Bastide's own design. An id spells the edges from the north, clockwise: Street, Residential, or a
 * market of Fish, Grain or Livestock. Stored games know tiles and segments by position. */
#include "rules/city/tiles.h"

#include "rules/tiles/tile_table.h"

enum { BUILT_EDGE, STREET_EDGE };

const struct terrain city_street = {"street", .closing = CLOSES_AT_EDGES, .edge = STREET_EDGE};
const struct terrain city_market = {"market", .closing = CLOSES_AT_EDGES, .edge = BUILT_EDGE};
const struct terrain city_residential = {"residential", .closing = CLOSES_NEVER,
                                         .edge = BUILT_EDGE};

const struct mark city_public_building = {"public_building"};
const struct mark city_historic_building = {"historic_building"};

static const struct mark fish = {"fish_stall"}, grain = {"grain_stall"},
                         livestock = {"livestock_stall"};

#define STREET(spots) SEGMENT(&city_street, spots)
#define MARKET(spots, goods) SEGMENT(&city_market, spots, .marks = {&(goods)})
#define HOMES(...) SEGMENT(&city_residential, __VA_ARGS__)
#define PUBLIC .marks = {&city_public_building}
#define HISTORIC .marks = {&city_historic_building}

/* clang-format off */
/* Each kind of goods has the same sixteen tiles. One of them shows the next kind too. */
#define MARKET_TILES(M, goods, NEXT, next_goods) \
    TILE(M "RRR", 2, {MARKET(N, goods), HOMES(EE | SS | WW, .borders = N, PUBLIC)}), \
    TILE(M M "RR", 2, {MARKET(N | E, goods), HOMES(SS | WW, .borders = N)}), \
    TILE(M "R" M "R", 1, {MARKET(N | S, goods), HOMES(EE, .borders = N), HOMES(WW, .borders = N)}), \
    TILE(M "R" NEXT "R", 1, {MARKET(N, goods), MARKET(S, next_goods), HOMES(EE | WW, .borders = N | S, PUBLIC)}), \
    TILE(M M M "R", 1, {MARKET(N | E | S, goods), HOMES(WW, .borders = N)}), \
    TILE(M "RSR", 1, {MARKET(N, goods), STREET(S), HOMES(EE | SSE, .borders = N), HOMES(SSW | WW, .borders = N)}), \
    TILE(M "SRS", 2, {MARKET(N, goods), STREET(E | W), HOMES(WNW | ENE, .borders = N), HOMES(ESE | SS | WSW, PUBLIC)}), \
    TILE(M "RSS", 1, {MARKET(N, goods), STREET(S | W), HOMES(WNW | EE | SSE, .borders = N, PUBLIC), HOMES(SSW | WSW)}), \
    TILE(M "SSR", 1, {MARKET(N, goods), STREET(E | S), HOMES(ENE | SSW | WW, .borders = N), HOMES(ESE | SSE)}), \
    TILE(M M "SS", 2, {MARKET(N | E, goods), STREET(S | W), HOMES(WNW | SSE, .borders = N), HOMES(SSW | WSW)}), \
    TILE(M "SSS", 2, {MARKET(N, goods), STREET(E), STREET(S), STREET(W), HOMES(WNW | ENE, .borders = N), HOMES(ESE | SSE), HOMES(SSW | WSW)})

static const struct tile tiles[] = {
    MARKET_TILES("F", fish, "G", grain),
    MARKET_TILES("G", grain, "L", livestock),
    MARKET_TILES("L", livestock, "F", fish),

    TILE("RSRS", 6, {STREET(E | W), HOMES(WNW | NN | ENE, PUBLIC), HOMES(ESE | SS | WSW)}),
    TILE("RRSS", 6, {STREET(S | W), HOMES(WNW | NN | EE | SSE, PUBLIC), HOMES(SSW | WSW)}),
    TILE("RSSS", 6, {STREET(E), STREET(S), STREET(W), HOMES(WNW | NN | ENE), HOMES(ESE | SSE), HOMES(SSW | WSW)}),
    TILE("SSSS", 2, {STREET(N), STREET(E), STREET(S), STREET(W), HOMES(NNE | ENE, PUBLIC), HOMES(ESE | SSE), HOMES(SSW | WSW), HOMES(WNW | NNW)}),

    TILE("RRRR_H", 2, {HOMES(NN | EE | SS | WW, HISTORIC)}),
    TILE("RRSR_H", 3, {STREET(S), HOMES(NN | EE | SS | WW, HISTORIC)}),
    TILE("RSRS_H", 1, {STREET(E | W), HOMES(WNW | NN | ENE, HISTORIC), HOMES(ESE | SS | WSW)}),
    TILE("RRSS_H", 1, {STREET(S | W), HOMES(WNW | NN | EE | SSE, HISTORIC), HOMES(SSW | WSW)}),
};
/* clang-format on */

const struct tile_set city_tiles = TILE_SET("city", tiles);
