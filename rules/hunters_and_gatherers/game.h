/*
 * A game of Hunters and Gatherers.
 *
 * The enumerations are the game's vocabulary. Stored games hold their numbers, so they only grow.
 */
#ifndef RULES_HUNTERS_AND_GATHERERS_GAME_H
#define RULES_HUNTERS_AND_GATHERERS_GAME_H

#include "rules/hunters_and_gatherers/land.h"
#include "rules/tiles/scoring.h"

enum { FOLLOWER, HUT };

enum { OPTION_EXPANSIONS, OPTION_DECK, OPTION_BONUS_DECK, OPTION_SHOW_BAG };

enum { MOVE_RECALL = COMMON_MOVES, MOVE_USE_TILE, MOVE_REFUSE_TILE };

/* A whole turn, the Scout's steps that lead to the next draw, and the end of the game. */
enum {
    STEP_RECALL = COMMON_STEPS,
    STEP_SHAMAN,
    STEP_FIGURE,
    STEP_SCORING,
    STEP_BONUS,
    STEP_NEXT_TURN,
    STEP_START,
    STEP_END,
};

enum { PILE_LAND, PILE_BONUS, PILE_SPECIAL };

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

const char *hunters_figure_name(int kind);
void hunters_estimate(const void *state, float *scores);
void hunters_forecast(const void *state, float *scores);

#endif
