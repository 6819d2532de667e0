/* Bastide's own design. An id spells the edges from the north, clockwise: Path, Tower, House or
 * Court. Stored games know tiles and segments by position. */
#include "rules/castle/tiles.h"

#include "rules/tiles/tile_table.h"

enum { BUILT_EDGE, PATH_EDGE };

const struct terrain castle_path = {"path", .closing = CLOSES_AT_EDGES, .edge = PATH_EDGE};
const struct terrain castle_tower = {"tower", .closing = CLOSES_AT_EDGES, .edge = BUILT_EDGE};
const struct terrain castle_house = {"house", .closing = CLOSES_AT_EDGES, .edge = BUILT_EDGE};
const struct terrain castle_court = {"court", .closing = CLOSES_NEVER, .edge = BUILT_EDGE};

const struct mark castle_fountain = {"fountain"}, castle_market = {"market"};

#define PATH(...) SEGMENT(&castle_path, __VA_ARGS__)
#define TOWER(...) SEGMENT(&castle_tower, __VA_ARGS__)
#define HOUSE(...) SEGMENT(&castle_house, __VA_ARGS__)
#define COURT(...) SEGMENT(&castle_court, __VA_ARGS__)
#define FOUNTAIN .marks = {&castle_fountain}
#define MARKET .marks = {&castle_market}

/* clang-format off */
static const struct tile tiles[] = {
    TILE("TCCC", 1, {TOWER(N), COURT(EE | SS | WW)}),
    TILE("HCCC", 3, {HOUSE(N), COURT(EE | SS | WW)}),
    TILE("TTCC", 2, {TOWER(N | E), COURT(SS | WW)}),
    TILE("HHCC", 3, {HOUSE(N | E), COURT(SS | WW, MARKET)}),
    TILE("THCC", 2, {TOWER(N), HOUSE(E), COURT(SS | WW)}),
    TILE("TCHC", 2, {TOWER(N), HOUSE(S), COURT(EE | WW, MARKET)}),
    TILE("TCTC", 2, {TOWER(N | S), COURT(EE), COURT(WW)}),
    TILE("HCHC", 2, {HOUSE(N | S), COURT(EE), COURT(WW)}),
    TILE("TTHC", 2, {TOWER(N | E), HOUSE(S), COURT(WW)}),
    TILE("THHC", 2, {TOWER(N), HOUSE(E | S), COURT(WW)}),
    TILE("TTTC", 1, {TOWER(N | E | S), COURT(WW)}),
    TILE("HHHC", 3, {HOUSE(N | E | S), COURT(WW)}),
    TILE("TTHH", 3, {TOWER(N | E), HOUSE(S | W)}),
    TILE("THHH", 1, {HOUSE(E | S | W), TOWER(N)}),

    TILE("TCPC", 2, {TOWER(N), PATH(S), COURT(EE | SSE), COURT(SSW | WW)}),
    TILE("HCPC", 2, {HOUSE(N), PATH(S), COURT(EE | SSE, MARKET), COURT(SSW | WW)}),
    TILE("HHPH", 2, {HOUSE(N | E | W), PATH(S), COURT(SSE), COURT(SSW)}),

    TILE("CPCP", 2, {PATH(E | W, FOUNTAIN), COURT(WNW | NN | ENE), COURT(ESE | SS | WSW)}),
    TILE("TPCP", 2, {TOWER(N), PATH(E | W), COURT(WNW | ENE), COURT(ESE | SS | WSW)}),
    TILE("HPCP", 3, {HOUSE(N), PATH(E | W), COURT(WNW | ENE), COURT(ESE | SS | WSW)}),
    TILE("TPHP", 2, {TOWER(N), HOUSE(S), PATH(E | W), COURT(WNW | ENE), COURT(ESE | WSW)}),

    TILE("CCPP", 2, {PATH(S | W, FOUNTAIN), COURT(WNW | NN | EE | SSE, MARKET), COURT(SSW | WSW)}),
    TILE("TTPP", 2, {TOWER(N | E), PATH(S | W), COURT(WNW | SSE), COURT(SSW | WSW)}),
    TILE("HHPP", 3, {HOUSE(N | E), PATH(S | W), COURT(WNW | SSE), COURT(SSW | WSW)}),
    TILE("THPP", 2, {TOWER(N), HOUSE(E), PATH(S | W), COURT(WNW | SSE), COURT(SSW | WSW)}),
    TILE("HTPP", 2, {HOUSE(N), TOWER(E), PATH(S | W), COURT(WNW | SSE), COURT(SSW | WSW)}),

    TILE("CPPP", 2, {PATH(E), PATH(S), PATH(W), COURT(WNW | NN | ENE), COURT(ESE | SSE), COURT(SSW | WSW)}),
    TILE("TPPP", 1, {TOWER(N), PATH(E), PATH(S), PATH(W), COURT(WNW | ENE), COURT(ESE | SSE), COURT(SSW | WSW)}),
    TILE("HPPP", 1, {HOUSE(N), PATH(E), PATH(S), PATH(W), COURT(WNW | ENE), COURT(ESE | SSE), COURT(SSW | WSW)}),
    TILE("PPPP", 1, {PATH(N), PATH(E), PATH(S), PATH(W), COURT(NNE | ENE), COURT(ESE | SSE), COURT(SSW | WSW), COURT(WNW | NNW)}),
};

static const struct tile start_spaces[] = {
    [START_PATH] = TILE("START_P", 2, {PATH(N | S), COURT(NNE | EE | SSE), COURT(SSW | WW | NNW)}),
    [START_HOUSE] = TILE("START_H", 2, {HOUSE(N | E | S | W)}),
    [START_COURT] = TILE("START_C", 3, {COURT(NN | EE | SS | WW)}),
};
/* clang-format on */

const struct tile_set castle_tiles = TILE_SET("castle", tiles);
const struct tile_set castle_start_spaces = TILE_SET("start_spaces", start_spaces);
