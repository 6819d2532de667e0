/* The base game: its terrains and its 72 tiles. */
#include "rules/carcassonne/land.h"
#include "rules/tiles/tile_table.h"

const struct terrain carcassonne_city = {"city", .closing = CLOSES_AT_EDGES, .edge = EDGE_CITY};
const struct terrain carcassonne_road = {"road", .closing = CLOSES_AT_EDGES, .edge = EDGE_ROAD};
const struct terrain carcassonne_field = {"field", .closing = CLOSES_NEVER, .edge = EDGE_FIELD};
const struct terrain carcassonne_cloister = {"cloister", .closing = CLOSES_SURROUNDED};
const struct mark carcassonne_pennant = {"pennant"};

static const struct tile tiles[] = {
    TILE("A", 2, {CLOISTER(C), ROAD(S), FIELD(NN | EE | SS | WW)}),
    TILE("B", 4, {CLOISTER(C), FIELD(NN | EE | SS | WW)}),
    TILE("C", 1, {CITY(N | E | S | W, .marks = {&carcassonne_pennant})}),
    TILE("D", 4, {CITY(N), ROAD(E | W), FIELD(ENE | WNW, .borders = N), FIELD(ESE | SS | WSW)}),
    TILE("E", 5, {CITY(N), FIELD(EE | SS | WW, .borders = N)}),
    TILE("F", 2,
         {CITY(E | W, .marks = {&carcassonne_pennant}), FIELD(NN, .borders = E),
          FIELD(SS, .borders = E)}),
    TILE("G", 1, {CITY(E | W), FIELD(NN, .borders = E), FIELD(SS, .borders = E)}),
    TILE("H", 3, {CITY(N), CITY(S), FIELD(EE | WW, .borders = N | S)}),
    TILE("I", 2, {CITY(N), CITY(W), FIELD(EE | SS, .borders = N | W)}),
    TILE("J", 3, {CITY(N), ROAD(E | S), FIELD(ENE | SSW | WW, .borders = N), FIELD(ESE | SSE)}),
    TILE("K", 3, {CITY(N), ROAD(S | W), FIELD(EE | SSE | WNW, .borders = N), FIELD(SSW | WSW)}),
    TILE("L", 3,
         {CITY(N), ROAD(E), ROAD(S), ROAD(W), FIELD(ENE | WNW, .borders = N), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("M", 2, {CITY(N | W, .marks = {&carcassonne_pennant}), FIELD(EE | SS, .borders = N)}),
    TILE("N", 3, {CITY(N | W), FIELD(EE | SS, .borders = N)}),
    TILE("O", 2,
         {CITY(N | W, .marks = {&carcassonne_pennant}), ROAD(E | S), FIELD(ENE | SSW, .borders = N),
          FIELD(ESE | SSE)}),
    TILE("P", 3, {CITY(N | W), ROAD(E | S), FIELD(ENE | SSW, .borders = N), FIELD(ESE | SSE)}),
    TILE("Q", 1, {CITY(N | E | W, .marks = {&carcassonne_pennant}), FIELD(SS, .borders = N)}),
    TILE("R", 3, {CITY(N | E | W), FIELD(SS, .borders = N)}),
    TILE("S", 2,
         {CITY(N | E | W, .marks = {&carcassonne_pennant}), ROAD(S), FIELD(SSE, .borders = N),
          FIELD(SSW, .borders = N)}),
    TILE("T", 1, {CITY(N | E | W), ROAD(S), FIELD(SSE, .borders = N), FIELD(SSW, .borders = N)}),
    TILE("U", 8, {ROAD(E | W), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("V", 9, {ROAD(S | W), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)}),
    TILE("W", 4,
         {ROAD(E), ROAD(S), ROAD(W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE), FIELD(SSW | WSW)}),
    TILE("X", 1,
         {ROAD(N), ROAD(E), ROAD(S), ROAD(W), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
};

const struct tile_set carcassonne_base_tiles = TILE_SET("base", tiles);
