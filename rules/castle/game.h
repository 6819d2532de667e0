/* The state of a game of the Castle, and the numbers of its steps and moves. */
#ifndef RULES_CASTLE_GAME_H
#define RULES_CASTLE_GAME_H

#include "rules/castle/tiles.h"
#include "rules/tiles/table.h"

enum { CASTLE_SEATS = 2, CASTLE_FOLLOWERS = 6, TRACK_TOWERS = 12, NO_KEEP = -1 };

enum { FOLLOWER, KEEP };

enum { MOVE_SCORE = COMMON_MOVES, MOVE_SCORE_DOUBLE, MOVE_SECOND_TURN };

/* STEP_TURN_OVER lies outside the turn's order: a scoring leads there, and it leads back. */
enum {
    STEP_FIGURE = STEP_AFTER_TILE,
    STEP_SCORE,
    STEP_SECOND_TURN,
    STEP_TURN_OVER = STEP_END + 1,
};

enum wall_tile_kind {
    SECOND_TURN,
    DOUBLE_TOWER,
    DOUBLE_HOUSE,
    UNFINISHED_PATH,
    UNFINISHED_TOWER,
    UNFINISHED_HOUSE,
    RICH_COURT,
    LARGER_KEEP,
    FIVE_POINTS,
    WALL_TILE_KINDS
};

/* A tile that a seat has won stays face down until STEP_TURN_OVER = STEP_END + 1, and is NEW until
 * that seat's next turn. */
enum wall_tile_status { FACE_DOWN, NEW, READY, USED };

struct wall_tile {
    enum wall_tile_kind kind;
    enum wall_tile_status status;
    int seat; /* who won it, or NOBODY */
};

struct keep {
    int segment; /* of its house, or NO_KEEP */
    int size;
};

struct castle {
    struct table table;
    int first_tower;                           /* its lower number on the track */
    struct wall_tile wall_tiles[TRACK_TOWERS]; /* by the tower that each was dealt to */
    struct keep keeps[CASTLE_SEATS];
};

/* Like strchr(), this leaves it to the caller not to write through what was const. */
static inline struct castle *castle_of(const struct table *table)
{
    return (struct castle *)table;
}

#endif
