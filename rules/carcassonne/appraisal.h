/* What each feature may come to, going by the tiles in the bag that fit its gaps. */
#ifndef RULES_CARCASSONNE_APPRAISAL_H
#define RULES_CARCASSONNE_APPRAISAL_H

#include "rules/carcassonne/game.h"
#include "rules/carcassonne/weights.h"
#include "rules/tiles/outlook.h"

/* Further features are worked out each time, and further cities count twice where fields join. */
enum { MOST_APPRAISALS = 128, MOST_CITIES = 64 };

struct appraisal {
    const struct contest *contest;
    struct holders holders;
    seat_set majority;
    float chance;    /* to be completed */
    float release;   /* the share of the rest of the game for which its followers are free */
    float openness;  /* from 0 to 1: how well anyone can still build on to it */
    float worth;     /* at the end */
    float ripe;      /* of a field: the part of that which complete cities pay */
    uint64_t cities; /* of a field: a bit for each of the `cities` below that it borders */
};

struct appraiser {
    const struct forecast_weights *weights;
    const struct carcassonne *game;
    const struct board *board;
    struct outlook outlook;
    float turns, own_turns[MAX_TILE_SEATS]; /* that are left: the mean, and each seat's */
    int next_seat;
    int count, city_count;
    int features[MOST_APPRAISALS];
    struct appraisal known[MOST_APPRAISALS];
    int cities[MOST_CITIES];
    float harvests[MOST_CITIES]; /* what each may pay a farmer */
};

void appraiser_start(struct appraiser *, const struct forecast_weights *,
                     const struct carcassonne *);

struct appraisal appraise(struct appraiser *, int feature);

/* What two features of one terrain would be as one, but for its chance to be completed. */
struct appraisal appraise_joined(const struct appraiser *, const struct appraisal *,
                                 const struct appraisal *);

const struct contest *contest_for(const struct appraiser *, int feature);

#endif
