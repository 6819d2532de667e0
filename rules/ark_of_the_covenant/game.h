/*
 * A game of The Ark of the Covenant.
 *
 * Stored games hold the numbers of figures, moves and options, so those lists only grow.
 */
#ifndef RULES_ARK_OF_THE_COVENANT_GAME_H
#define RULES_ARK_OF_THE_COVENANT_GAME_H

#include "rules/tiles/scoring.h"
#include "rules/tiles/walk.h"

enum { FOLLOWER, PROPHET };

enum { MOVE_PLACE_ARK = COMMON_MOVES, MOVE_ARK };

enum {
    STEP_FIGURE = STEP_AFTER_TILE,
    STEP_ARK,
    STEP_SCORING,
    STEP_PLACE_ARK,
};

enum { ARK_STEPS = 5, TEMPLE_POINTS = 7, UNFINISHED_TEMPLE_POINTS = 3 };

struct covenant {
    struct table table;
    struct walk ark;
    seat_set retired; /* whose prophet has left the game */
};

/* Like strchr(), this leaves it to the caller not to write through what was const. */
static inline struct covenant *covenant_of(const struct table *table)
{
    return (struct covenant *)table;
}

/* tiles.c */

extern const struct terrain ark_city, ark_road, ark_field, ark_temple;
extern const struct mark ark_scroll, ark_oasis, ark_sheep, ark_wolf;
extern const struct tile_set ark_tiles;

/* scoring.c */

/* What a city, road or field is worth to a majority without a prophet. */
void ark_price(const struct table *, const struct feature_summary *, struct tally *);

/* The seats of a majority that have their prophet there. */
seat_set ark_prophets(const struct holders *);

/* The step's begin(): scores what the new tile completed. */
bool ark_score_completed(struct table *, struct events *);
void ark_score_end(const struct table *, const struct scoreboard *);

void ark_describe_features(const void *state, struct writer *);

/* temples.c */

/* Gives the segment of each temple that is yet to be scored, then -1: start with *cursor at 0. */
int next_unscored_temple(const struct table *, int *cursor);

/* The followers on a temple's five tiles, but for those that are about to go home. */
struct holders temple_worshippers(const struct table *, int temple);
void temple_price(const struct table *, const struct feature_summary *, struct tally *);
void temple_score(const struct scoreboard *, int temple);

/* ark.c */

extern const struct move_rule place_ark_rule, move_ark_rule;
extern const struct event_type place_ark_event, move_ark_event;

void ark_list_walk(const struct table *, struct move_list *);
void ark_end_walk(struct table *, struct events *);
void ark_list_homes(const struct table *, struct move_list *);
bool ark_begin_placing(struct table *, struct events *);

/* estimate.c */

void ark_estimate(const void *state, float *scores);
void ark_forecast(const void *state, float *scores);
bool ark_is_walking(const void *state);

#endif
