/*
 * A game of Hunters and Gatherers.
 *
 * Stored games hold the numbers of figures, moves and options, so those lists only grow.
 */
#ifndef RULES_HUNTERS_AND_GATHERERS_GAME_H
#define RULES_HUNTERS_AND_GATHERERS_GAME_H

#include "rules/hunters_and_gatherers/land.h"
#include "rules/tiles/scoring.h"

enum { FOLLOWER, HUT };

enum { OPTION_EXPANSIONS, OPTION_DECK, OPTION_BONUS_DECK, OPTION_SHOW_BAG, OPTION_HAND };

enum { MOVE_RECALL = COMMON_MOVES, MOVE_USE_TILE, MOVE_REFUSE_TILE };

/* The first two are the Scout's, and come before the draw. */
enum {
    STEP_DEAL_SPECIALS = STEP_DEAL + 1,
    STEP_START,
    STEP_RECALL = STEP_AFTER_TILE,
    STEP_SHAMAN,
    STEP_FIGURE,
    STEP_SCORING,
    STEP_BONUS,
};

enum { PILE_LAND = MAIN_PILE, PILE_BONUS, PILE_SPECIAL };

enum { NOT_LAID = -1 };

/* What the Scout adds. */
struct scouting {
    bool in_play;
    bool refused, recalled; /* whether the mover has used the scout, and the shaman, in this turn */
    int set_aside;          /* the kind of tile that was refused, or NO_KIND */
    struct special {
        int owner; /* or NOBODY */
        int post;  /* the segment that the owner mans, or NOT_LAID */
    } specials[SPECIAL_TILES];
};

struct hunters {
    struct table table;
    struct scouting scouting;
    /* The segments whose animals the one hunting trap took. */
    int hunted_count;
    uint16_t hunted[(AROUND + 1) * MAX_SEGMENTS];
};

/* Like strchr(), this leaves it to the caller not to write through what was const. */
static inline struct hunters *hunters_of(const struct table *table)
{
    return (struct hunters *)table;
}

static inline int marks_on(const struct board *board, int segment, int mark)
{
    return segment_count_mark(segment_face(board, segment), &hunters_marks[mark]);
}

/* The segment of the new tile that bears a mark, or -1. */
static inline int new_segment_with(const struct board *board, int mark)
{
    for (int segment = board_last(board)->first; segment < board->segment_count; segment++)
        if (marks_on(board, segment, mark))
            return segment;
    return -1;
}

extern const struct field hunters_options[];
bool hunters_resolve(struct setup *, struct refusal *why);

const char *hunters_tile_id(int kind);
const char *hunters_figure_name(int kind);
void hunters_estimate(const void *state, float *scores);
void hunters_forecast(const void *state, float *scores);

#endif
