#include "rules/carcassonne/land.h"
#include "rules/tiles/tile_table.h"

static const struct mark inn = {"inn"};
static const struct mark cathedral = {"cathedral"};

static const struct tile tiles[] = {
    TILE("IC01", 2, {CITY(N | E | S | W, .marks = {&cathedral})}),
    TILE("IC02", 1, {CLOISTER(C), ROAD(E), ROAD(W), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("IC03", 1, {CITY(N), CITY(E), CITY(S), CITY(W), FIELD(I1, .borders = N | E | S | W)}),
    TILE("IC04", 1, {CITY(N), CITY(E), CITY(W), FIELD(SS, .borders = N | E | W)}),
    TILE("IC05", 1,
         {CITY(N), CITY(S), ROAD(E), ROAD(W), FIELD(ENE, .borders = N), FIELD(ESE, .borders = S),
          FIELD(WSW, .borders = S), FIELD(WNW, .borders = N)}),
    TILE("IC06", 1,
         {CITY(N | W, .marks = {&carcassonne_pennant}), CITY(S), FIELD(EE, .borders = N | S)}),
    TILE("IC07", 1, {CITY(N), FIELD(EE, .borders = N), FIELD(SS | WW, .borders = N)}),
    TILE("IC08", 1,
         {CITY(N), ROAD(S), FIELD(EE | SSE, .borders = N), FIELD(SSW | WW, .borders = N)}),
    TILE("IC09", 1,
         {CITY(N | W), ROAD(E), FIELD(ENE, .borders = N), FIELD(ESE | SS, .borders = N)}),
    TILE("IC10", 1,
         {CITY(E | W, .marks = {&carcassonne_pennant}), ROAD(N), ROAD(S), FIELD(NNW, .borders = E),
          FIELD(NNE, .borders = E), FIELD(SSE, .borders = E), FIELD(SSW, .borders = E)}),
    TILE("IC11", 1,
         {CITY(N | W), ROAD(S, .marks = {&inn}), FIELD(EE | SSE, .borders = N),
          FIELD(SSW, .borders = N)}),
    TILE("IC12", 1,
         {CITY(N), ROAD(S | W, .marks = {&inn}), FIELD(EE | SSE | WNW, .borders = N),
          FIELD(SSW | WSW)}),
    TILE("IC13", 1,
         {CITY(N | W, .marks = {&carcassonne_pennant}), ROAD(E | S, .marks = {&inn}),
          FIELD(ENE | SSW, .borders = N), FIELD(ESE | SSE)}),
    TILE("IC14", 1,
         {ROAD(E, .marks = {&inn}), ROAD(S), ROAD(W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("IC15", 1, {ROAD(E | W, .marks = {&inn}), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("IC16", 1, {ROAD(S | W, .marks = {&inn}), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)}),
    TILE("IC17", 1,
         {ROAD(N | W), ROAD(E | S), FIELD(NNW | WNW), FIELD(NNE | ENE | SSW | WSW),
          FIELD(ESE | SSE)}),
};

const struct tile_set inns_and_cathedrals_tiles = TILE_SET("inns_and_cathedrals", tiles, "cities");
