/* The worth of a turn some turns later, if each seat then plays what looks best to it: either as
 * the mean over every draw (expectimax), or after given draws. */
#ifndef RULES_BOTS_LOOKAHEAD_H
#define RULES_BOTS_LOOKAHEAD_H

#include "rules/bots/turn_list.h"

enum { MAX_LOOKAHEAD = 5 };

/* For each seat, its lead in points, and what it plays for: mostly the chance of winning. */
struct seat_outlook {
    float leads[MAX_SEATS], aims[MAX_SEATS];
};

/* How far to look: so many turns, trying so many of the likeliest in each but the last. */
struct reach {
    int turns, width;
    bool thorough; /* judges every move, and passes over none for what it gained elsewhere */
};

struct lookahead;

/* The searcher must have its appraiser. Gives NULL for want of memory. */
struct lookahead *lookahead_open(struct searcher *, const void *state);
void lookahead_close(struct lookahead *);

/* Lists the turns of the seat to act, the best first: as many as the budget allows, and one at
 * least. The list lasts until the lookahead is closed. */
size_t lookahead_list(struct lookahead *, const struct whole_turn **turns);

/* The outlook after one of those turns. It means nothing if the budget has run out. */
void lookahead_judge(struct lookahead *, const struct whole_turn *, struct reach,
                     struct seat_outlook *);

/* Plays one of those turns and so many more, each with the draw that its random word brings about.
 * Gives the outlook after each of them, which makes `turns` + 1 in all. */
void lookahead_simulate(struct lookahead *, const struct whole_turn *, const uint32_t *words,
                        int turns, struct seat_outlook *outlooks);

/* Whether a thorough lookahead_judge() has left out a turn for want of width since this was last
 * asked. */
bool lookahead_was_narrow(struct lookahead *);

#endif
