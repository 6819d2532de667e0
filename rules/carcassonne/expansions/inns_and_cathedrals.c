/* Inns & Cathedrals: roads and cities that pay more or nothing, and the big follower. */
#include "rules/carcassonne/estimate.h"
#include "rules/tiles/tile_table.h"

/* Stored games hold these numbers. */
enum { ID = 1, BIG_FOLLOWER = 1 };

DEFINE_MARK(inn);
DEFINE_MARK(cathedral);

static const struct tile tiles[] = {
    TILE("IC01", 2, {CITY(N | E | S | W, .marks = {&mark_cathedral})}),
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
         {CITY(N | W), ROAD(S, .marks = {&mark_inn}), FIELD(EE | SSE, .borders = N),
          FIELD(SSW, .borders = N)}),
    TILE("IC12", 1,
         {CITY(N), ROAD(S | W, .marks = {&mark_inn}), FIELD(EE | SSE | WNW, .borders = N),
          FIELD(SSW | WSW)}),
    TILE("IC13", 1,
         {CITY(N | W, .marks = {&carcassonne_pennant}), ROAD(E | S, .marks = {&mark_inn}),
          FIELD(ENE | SSW, .borders = N), FIELD(ESE | SSE)}),
    TILE("IC14", 1,
         {ROAD(E, .marks = {&mark_inn}), ROAD(S), ROAD(W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("IC15", 1,
         {ROAD(E | W, .marks = {&mark_inn}), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("IC16", 1,
         {ROAD(S | W, .marks = {&mark_inn}), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)}),
    TILE("IC17", 1,
         {ROAD(N | W), ROAD(E | S), FIELD(NNW | WNW), FIELD(NNE | ENE | SSW | WSW),
          FIELD(ESE | SSE)}),
};

static void price(const struct feature_summary *summary, struct tally *tally)
{
    int inns = summary_count(summary, &mark_inn);
    int cathedrals = summary_count(summary, &mark_cathedral);

    if (inns > 0)
        tally_add(tally, "inn", inns, summary->complete ? tally->points : -tally->points);
    if (cathedrals > 0)
        tally_add(tally, "cathedral", cathedrals,
                  summary->complete ? city_size(summary) : -tally->points);
}

/* In hand, the big follower is worth this much more than a plain one. */
#define BIG_FOLLOWER_IN_HAND 2.5F

static void estimate(const struct carcassonne *game, float turns, float *scores)
{
    for (int seat = 0; seat < game->table.seats; seat++)
        if (game->table.supply[seat][BIG_FOLLOWER] > 0)
            scores[seat] += use_left(turns) * BIG_FOLLOWER_IN_HAND;
}

static const struct expansion_figure figures[] = {
    {BIG_FOLLOWER, "big_follower", "With Inns & Cathedrals.", .count = 1, .strength = 2},
    {0},
};

const struct expansion inns_and_cathedrals_expansion = {
    ID,
    "Inns & Cathedrals: roads and cities that pay more or nothing, and a big follower.",
    TILE_SET("inns_and_cathedrals", tiles),
    .figures = figures,
    .estimate = estimate,
    .price = price,
};
