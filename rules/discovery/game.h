/*
 * A game of The Discovery, whose state is a table and nothing more.
 *
 * Stored games hold the numbers of figures, moves and options, so those lists only grow.
 */
#ifndef RULES_DISCOVERY_GAME_H
#define RULES_DISCOVERY_GAME_H

#include "rules/tiles/scoring.h"

enum { FOLLOWER };

enum { MOVE_LIFT = COMMON_MOVES };

enum {
    STEP_FIGURE = STEP_AFTER_TILE,
};

/* tiles.c */

extern const struct terrain discovery_grassland, discovery_mountain, discovery_sea;

/* A port city is two marks: the city on its land, and the harbour on its sea. */
extern const struct mark discovery_city, discovery_harbour;

extern const struct tile_set discovery_tiles;

/* scoring.c */

/* What an area pays a follower that is lifted from it, and one that is there at the end. */
void discovery_price(const struct table *, const struct feature_summary *, struct tally *);
void discovery_open_price(const struct table *, const struct feature_summary *, struct tally *);

void discovery_pay(const struct scoreboard *, const struct figure *, price_function *);
void discovery_score_end(const struct table *, const struct scoreboard *);

/* estimate.c */

void discovery_estimate(const void *state, float *scores);
void discovery_forecast(const void *state, float *scores);

#endif
