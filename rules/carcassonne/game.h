/*
 * A game of Carcassonne, and what an expansion may add to it.
 *
 * Stored games hold the numbers of figures, moves and options, so those lists only grow.
 */
#ifndef RULES_CARCASSONNE_GAME_H
#define RULES_CARCASSONNE_GAME_H

#include "rules/carcassonne/land.h"
#include "rules/carcassonne/options.h"
#include "rules/tiles/showing.h"

enum { FOLLOWER, BIG_FOLLOWER, BUILDER, PIG };

enum {
    MOVE_FAIRY = COMMON_MOVES,
    MOVE_REMOVE_KNIGHT,
    MOVE_DRAGON,
    MOVE_ESCAPE,
    MOVE_ENTER_CITY,
    MOVE_COUNT,
    MOVE_REDEPLOY,
};

/* A whole turn, then the end of the game. A step that no expansion in play brings is skipped. */
enum {
    STEP_FIGURE = STEP_AFTER_TILE,
    STEP_EARLY_DRAGON,
    STEP_REDEPLOY,
    STEP_SCORING,
    STEP_ENTER_CITY,
    STEP_COUNT,
    STEP_LATE_DRAGON,
    STEP_SECOND_TILE,
    STEP_ESCAPE,
    STEP_LAST_REDEPLOY = STEP_AFTER_TURNS,
};

/* Tiles that an expansion wants drawn sooner or later than the rest lie in piles of their own. */
enum { PILE_LAND, PILE_RIVER, PILE_LAKE, PILE_DRAGON };

enum { MEMORY_SIZE = 64 };

struct carcassonne {
    struct table table;
    const struct expansion *expansions[EXPANSIONS + 1]; /* those in play, then NULL */
    int options[OPTIONS];
    int turn_tiles; /* how many tiles the mover has laid in this turn */
    seat_set paid;  /* who was paid for what the last tile completed; not stored */
    /* Laid tiles from the first up to the second show a town that counts as one complete city. */
    int town_start, town_end;
    _Alignas(int) unsigned char memory[EXPANSIONS][MEMORY_SIZE]; /* each expansion's own */
};

/* Every member but the tiles is optional. Expansions are asked in the order of their numbers. */
struct expansion {
    struct tile_set tiles;

    /* Setting up. The box already holds the tiles, the first of them as kind `first`. */
    void (*fill_box)(const struct setup *, int first, struct box *);
    void (*start)(struct carcassonne *);

    /* Drawing and laying. may_lay() judges the tiles that fill_box() restricted. */
    unsigned (*open_piles)(const struct carcassonne *, unsigned piles);
    void (*turn_begins)(struct carcassonne *, struct events *);
    bool (*may_lay)(const struct carcassonne *, const struct tile *, struct placement,
                    struct refusal *why);
    void (*tile_laid)(struct carcassonne *, struct events *);

    /* The figure phase: whether a type of move is allowed; where any figure may stand, and one
     * that is no follower; whether followers may go on older tiles; further moves. */
    bool (*allows)(const struct carcassonne *, int move_type, struct refusal *why);
    bool (*may_stand)(const struct carcassonne *, int segment, struct refusal *why);
    bool (*may_help)(const struct carcassonne *, int kind, int segment, struct refusal *why);
    bool (*opens_board)(const struct carcassonne *);
    void (*list_moves)(const struct carcassonne *, struct move_list *);
    void (*figure_left)(struct carcassonne *, struct figure, struct events *);

    /* Whether a tile is closed to figures that come by other ways than the figure phase. */
    bool (*bars_tile)(const struct carcassonne *, int tile);

    /* Scoring: changes to what a feature is worth, and to what one complete city is worth to a
     * farmer who has these kinds of figure; what follows a completion, before figures go home. */
    void (*price)(const struct survey *, struct tally *);
    void (*price_harvest)(const struct carcassonne *, int city, unsigned kinds, struct tally *);
    void (*completed)(struct carcassonne *, const struct survey *, struct events *);
    void (*score_end)(const struct carcassonne *, const struct ledger *);

    /* Showing and storing. scene() adds rows of its own, and scene_seat() to a seat's row. */
    void (*bystanders)(const struct carcassonne *, const struct gallery *);
    void (*describe)(const struct carcassonne *, struct writer *);
    void (*scene)(const struct carcassonne *, struct scene *);
    void (*scene_seat)(const struct carcassonne *, int seat, struct scene *);
    void (*save)(const struct carcassonne *, struct packer *);
    void (*load)(struct carcassonne *, struct unpacker *);
};

/* Runs its statement for each expansion in play that has this member. */
#define FOR_EACH_HOOK(expansion, game, hook)                                                       \
    for (const struct expansion *const *at_ = (game)->expansions, *(expansion);                    \
         ((expansion) = *at_); at_++)                                                              \
        if ((expansion)->hook)

/* Like strchr(), these two leave it to the caller not to write through what was const. */
static inline struct carcassonne *carcassonne_of(const struct table *table)
{
    return (struct carcassonne *)table;
}

static inline void *expansion_memory(const struct carcassonne *game, int expansion)
{
    return (void *)game->memory[expansion];
}

/* The names of the kinds of figure, for moves' fields. */
const char *carcassonne_figure_name(int kind);

#endif
