/*
 * What an expansion may add to Carcassonne. An expansion is one file in expansions/, and one line
 * in expansions/list.h. docs/adding-an-expansion.md walks through one.
 *
 * Stored games hold the numbers of expansions, figures, moves and options, and the names of steps.
 * So an expansion takes the next free numbers, and they never change.
 */
#ifndef RULES_CARCASSONNE_EXPANSION_H
#define RULES_CARCASSONNE_EXPANSION_H

#include "rules/carcassonne/game.h"
#include "rules/carcassonne/prospects.h"

struct expansion_figure {
    int kind;
    const char *name;
    const char *about;   /* for the schema of `state.supply` */
    int count;           /* in each seat's supply */
    int strength;        /* in majorities; 0 if it is not a follower */
    bool joins_follower; /* its may_stand() accepts only features that hold a figure */
    bool never_placed;   /* it is only counted in the supply, and the expansion spends it */
    /* Both optional: the terrains that it may stand on, however it gets there; and a rule for
     * placing it. A follower also needs a feature that holds no figure. */
    bool (*stands_on)(const struct terrain *);
    bool (*may_stand)(const struct carcassonne *, int segment, struct refusal *why);
    /* Both optional, as in struct figure_kind. A figure with a corner stands between tiles. So what
     * bars or clears a tile does not touch it, and the expansion scores its field. */
    int (*strength_on)(const struct table *, int segment);
    int (*corner)(const struct table *, int segment);
};

struct expansion_move {
    int type;
    const struct move_rule *rule;
    bool in_figure_phase; /* or else in a step of the expansion's own */
    bool is_extra; /* it is not the phase's one move, so no expansion's allows() forbids it */
};

/* A field, as it pays one seat. */
struct farm {
    int field;
    unsigned kinds; /* of the figures that the seat has there */
    int rate;       /* for each complete city */
    bool no_bonus;
};

/* Some features, by their roots. */
struct feature_set {
    int count;
    uint16_t roots[MAX_COMPLETED + MAX_TILE_SEATS];
};

struct expansion_option {
    int index;
    struct field field;
};

/* Every member after the tiles is optional, and each list ends with an entry that is all zero.
 * Expansions are asked in the order of their ids. */
struct expansion {
    int id;
    const char *about;
    struct tile_set tiles; /* its name is the expansion's */

    const struct expansion_figure *figures;
    const struct expansion_move *moves;
    const struct expansion_option *options;
    const struct event_type *const *events;
    const struct field *state_fields; /* what describe() writes */
    const struct step *steps;
    unsigned piles;    /* a bit for each pile of its own */
    size_t state_size; /* the bytes that expansion_state() gives, which start as zeros */

    /* Fills in its table of tiles as the program starts, if they are made from those of others. */
    void (*make_tiles)(void);

    /* Whether a deck may hold one of its tiles. This is asked even if it is not in play. */
    bool (*check_deck_tile)(const struct setup *, const struct tile *, struct refusal *why);

    /* Setting up. The box already holds the tiles, the first of them as kind `first`. adjust_box()
     * is called once all expansions have filled it. */
    void (*fill_box)(const struct setup *, int first, struct box *);
    void (*adjust_box)(const struct setup *, int first, struct box *);
    void (*start)(struct carcassonne *);

    /* Drawing and laying. may_lay() judges the tiles that fill_box() restricted. */
    unsigned (*open_piles)(const struct carcassonne *, unsigned piles);
    bool (*may_lay)(const struct carcassonne *, const struct tile *, struct placement,
                    struct refusal *why);
    void (*tile_laid)(struct carcassonne *, struct events *);

    /* The figure phase: whether a type of move is allowed; where any figure may stand;
     * whether followers may go on all older tiles, or on one older segment, which list_moves() then
     * lists; further moves. */
    bool (*allows)(const struct carcassonne *, int move_type, struct refusal *why);
    bool (*may_stand)(const struct carcassonne *, int kind, int segment, struct refusal *why);
    bool (*opens_board)(const struct carcassonne *);
    bool (*opens_segment)(const struct carcassonne *, int segment);
    void (*list_moves)(const struct carcassonne *, struct move_list *);
    void (*figure_left)(struct carcassonne *, struct figure, struct events *);

    /* Whether figures may come onto a tile, by whatever way. */
    bool (*may_enter)(const struct carcassonne *, int tile, struct refusal *why);

    /* Scoring: changes to what a feature is worth; what a complete city pays a farm besides its
     * rate; changes to that sum which the city itself brings. */
    void (*price)(const struct feature_summary *, struct tally *);
    void (*add_farm_bonus)(const struct carcassonne *, const struct farm *, struct tally *);
    void (*price_farmed_city)(const struct carcassonne *, int city, struct tally *);

    /* Adds the features that a step of its own will score in this turn, though they are not
     * complete. */
    void (*add_due_features)(const struct carcassonne *, struct feature_set *);

    /* What follows when a feature has been scored, before its figures go home. */
    void (*completed)(struct carcassonne *, const struct feature_summary *, struct events *);

    /* The final scoring: of the fields that its figures hold, and of all else. */
    void (*score_farms)(const struct carcassonne *, const struct scoreboard *);
    void (*score_end)(const struct carcassonne *, const struct scoreboard *);

    /* For bots: adds what its figures and powers may yet earn each seat, with `turns` to go for
     * each. What price(), score_farms() and score_end() pay is counted already. */
    void (*estimate)(const struct carcassonne *, float turns, float *scores);

    /* For the expert: what else it should know of a position; and about how many points a seat
     * gains by being the one to complete a road or city. Only the summary's terrain, tiles and
     * marks other than pennants are filled in. */
    void (*add_prospects)(const struct carcassonne *, struct prospects *);
    float (*prize)(const struct carcassonne *, const struct feature_summary *, int seat);

    /* Showing and storing. scene() adds rows of its own, and scene_seat() to a seat's row. */
    void (*other_figures)(const struct carcassonne *, const struct piece_output *);
    void (*describe)(const struct carcassonne *, struct writer *);
    void (*scene)(const struct carcassonne *, struct scene *);
    void (*scene_seat)(const struct carcassonne *, int seat, struct scene *);
    void (*save)(const struct carcassonne *, struct packer *);
    void (*load)(struct carcassonne *, struct unpacker *);
};

/* Like strchr(), this leaves it to the caller not to write through what was const. */
static inline void *expansion_state(const struct carcassonne *game, int id)
{
    return space_at(game, game->expansion_states[id]);
}

#endif
