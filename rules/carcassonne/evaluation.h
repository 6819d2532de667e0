/* Evaluates what each feature may pay in the end, from the tiles in the bag that fit its gaps. */
#ifndef RULES_CARCASSONNE_EVALUATION_H
#define RULES_CARCASSONNE_EVALUATION_H

#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/weights.h"
#include "rules/tiles/bag_index.h"

/* Features beyond the first limit are evaluated again each time they are asked for. Cities beyond
 * the second count twice where two fields join. */
enum { MAX_EVALUATIONS = 128, MAX_CITIES = 64 };

struct evaluation {
    const struct growth_weights *contest;
    struct holders holders;
    seat_set majority;
    float chance;    /* to be completed */
    float release;   /* the share of the rest of the game for which its followers are free */
    float openness;  /* from 0 to 1: how well anyone can still build on to it */
    float worth;     /* at the end */
    float secured;   /* of a field: the part of that which complete cities pay */
    uint64_t cities; /* of a field: a bit for each of the `cities` below that it borders */
};

struct evaluator {
    const struct forecast_weights *weights;
    const struct carcassonne *game;
    const struct board *board;
    struct bag_index bag_index;
    float turns, own_turns[MAX_TILE_SEATS]; /* that are left: the mean, and each seat's */
    int next_seat;
    int count, city_count;
    int features[MAX_EVALUATIONS];
    struct evaluation known[MAX_EVALUATIONS];
    int cities[MAX_CITIES];
    float farm_points[MAX_CITIES]; /* what each may pay a farmer */
};

void evaluator_start(struct evaluator *, const struct forecast_weights *,
                     const struct carcassonne *);

struct evaluation evaluate(struct evaluator *, int feature);

/* Evaluates two features of one terrain as if they were joined. The result's `chance` is not worked
 * out. */
struct evaluation evaluate_joined(const struct evaluator *, const struct evaluation *,
                                  const struct evaluation *);

const struct growth_weights *contest_for(const struct evaluator *, int feature);

#endif
