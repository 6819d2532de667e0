/* The ways to play one turn, each with the lead that the appraiser guesses after it. It serves
 * games whose appraiser finds their turns simple. */
#ifndef RULES_BOTS_TURN_LIST_H
#define RULES_BOTS_TURN_LIST_H

#include "rules/bots/searcher.h"

enum { MAX_TURNS_LISTED = 4096, GAIN_SLOTS = 1 << 16 };

struct whole_turn {
    move_t moves[2]; /* the second counts if the seat is still to act after the first */
    float lead;      /* of its seat, by the guess alone */
};

struct turn_list {
    void *drawn;  /* the state in which the turn begins */
    void *played; /* room for another state, which listing overwrites */
    size_t count;
    struct whole_turn turns[MAX_TURNS_LISTED];
};

/* What first moves gained when they were last judged, by their keys. It starts as zeros. */
struct gain_cache {
    struct gain {
        uint32_t check;
        float points;
    } slots[GAIN_SLOTS];
};

/* Lists every turn, or as many as the budget allows, and one at least. */
void turn_list_all(struct turn_list *, struct searcher *);

/* Lists the turns that may be the best. `before` is the seat's lead before it drew. */
void turn_list_likely(struct turn_list *, struct searcher *, struct gain_cache *, float before);

/* Swaps the best of the turns from this place on into it, and returns that turn. */
const struct whole_turn *turn_list_best(struct turn_list *, size_t place);

void whole_turn_play(const struct whole_turn *, const struct ruleset *, void *state);

#endif
