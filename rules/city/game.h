/* The state of a game of the City, and the numbers of its steps and moves. */
#ifndef RULES_CITY_GAME_H
#define RULES_CITY_GAME_H

#include "rules/city/tiles.h"
#include "rules/tiles/walls.h"

enum { CITY_SEATS = 4, CITY_FOLLOWERS = 7, CITY_TOWERS = 12, CITY_WALLS = 70, STACKS = 3 };

enum { FOLLOWER, TOWER };

enum { MOVE_BUILD_GATE = COMMON_MOVES, MOVE_BUILD_WALL, MOVE_PLACE_GUARD, MOVE_PLACE_TOWER };

enum {
    STEP_FIGURE = STEP_AFTER_TILE,
    STEP_SCORE,
    STEP_GATE,
    STEP_WALL,
    STEP_GUARD,
    STEP_NEXT_PIECE,
    STEP_TOWER,
};

/* The gate or a wall. Its tower stands at the end that is further from the gate. */
struct link {
    struct wall wall;
    int16_t guard, tower; /* seats, or NOBODY */
};

/* The two ends of the chain, and the ways in which they grow. */
enum way { ANTICLOCKWISE = -1, CLOCKWISE = 1 };

enum { GATE = CITY_WALLS };

/* Links lie in clockwise order from `first` to `last`, with the gate at GATE. */
struct chain {
    bool has_gate;
    int first, last;
    int newest;
    int gap; /* the outer edges between the ends */
    struct link links[2 * CITY_WALLS + 1];
};

struct city {
    struct table table;
    struct chain chain;
    int built; /* the pieces of this round so far */
};

/* Like strchr(), this leaves it to the caller not to write through what was const. */
static inline struct city *city_of(const struct table *table)
{
    return (struct city *)table;
}

/* Seats build one piece each in turn, from the mover on. */
static inline int city_builder(const struct city *game)
{
    return (game->table.mover + game->built) % game->table.seats;
}

#endif
