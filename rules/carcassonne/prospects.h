/* What each feature may come to, going by the tiles in the bag that fit its gaps. */
#ifndef RULES_CARCASSONNE_PROSPECTS_H
#define RULES_CARCASSONNE_PROSPECTS_H

#include "rules/carcassonne/game.h"
#include "rules/carcassonne/weights.h"
#include "rules/tiles/outlook.h"

/* Further features are worked out each time, and further cities count twice where fields join. */
enum { MOST_PROSPECTS = 128, MOST_CITIES = 64 };

struct prospect {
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

struct prospects {
    const struct forecast_weights *weights;
    const struct carcassonne *game;
    const struct board *board;
    struct outlook outlook;
    float turns, own_turns[MAX_TILE_SEATS]; /* that are left: the mean, and each seat's */
    int next_seat;
    int count, city_count;
    int features[MOST_PROSPECTS];
    struct prospect known[MOST_PROSPECTS];
    int cities[MOST_CITIES];
    float harvests[MOST_CITIES]; /* what each may pay a farmer */
};

void prospects_start(struct prospects *, const struct forecast_weights *,
                     const struct carcassonne *);

struct prospect prospect_of(struct prospects *, int feature);

/* What two features of one terrain would be as one, but for its chance to be completed. */
struct prospect prospect_of_both(const struct prospects *, const struct prospect *,
                                 const struct prospect *);

const struct contest *contest_for(const struct prospects *, int feature);

/* Close to 1 - exp(-expected), the chance that something happens at least once, and quicker. */
static inline float at_least_once(float expected)
{
    return 1 - 1 / (1 + expected + expected * expected / 2);
}

/* Rises from 0 toward 1, and is half way where `amount` is `half`. */
static inline float saturating(float amount, float half)
{
    return amount / (amount + half);
}

#endif
