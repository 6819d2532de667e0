/* The state of a game of Carcassonne. expansion.h says what an expansion may add to it. */
#ifndef RULES_CARCASSONNE_GAME_H
#define RULES_CARCASSONNE_GAME_H

#include "rules/carcassonne/land.h"
#include "rules/carcassonne/options.h"
#include "rules/tiles/view.h"

enum { FOLLOWER, MAX_EXPANSIONS = 24 };

/* The base game's steps, besides those of every tile game. Expansions put theirs in the gaps. */
enum {
    STEP_FIGURE = STEP_AFTER_TILE,
    STEP_SCORING = STEP_FIGURE + 12,
    STEP_AFTER_SCORING = STEP_SCORING + 4, /* steps before this one are a part of the scoring */
    STEP_AFTER_TILES = STEP_NEXT_TURN - 8, /* from here on, the turn brings no further tile */
};

struct carcassonne {
    struct table table;
    uint32_t expansion_states[MAX_EXPANSIONS]; /* by id, the distance to each one's own state */
    unsigned in_play;                          /* a bit for each expansion's id */
    int options[MAX_OPTIONS];
    int turn_tiles; /* how many tiles the mover has laid in this turn */
    seat_set
        paid; /* who was paid for what the last tile completed; good up to STEP_AFTER_SCORING */
    /* The laid tiles from `town_start` up to `town_end` show a town, which counts as one complete
     * city though it has no segments. */
    int town_start, town_end;
};

/* Like strchr(), this leaves it to the caller not to write through what was const. */
static inline struct carcassonne *carcassonne_of(const struct table *table)
{
    return (struct carcassonne *)table;
}

#endif
