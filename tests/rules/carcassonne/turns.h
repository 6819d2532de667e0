/* Games of Carcassonne with a stacked deck, played a turn at a time. */
#ifndef TESTS_RULES_CARCASSONNE_TURNS_H
#define TESTS_RULES_CARCASSONNE_TURNS_H

#include "rules/carcassonne/carcassonne.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

/* Two seats. `options` are an object's fields, such as "'farms': 'none'", and `deck` is "E B U". */
#define deal(options, deck) deal_at(THIS_LINE, 2, options, deck)
#define deal_to(seats, options, deck) deal_at(THIS_LINE, seats, options, deck)

/* Each turn is a tile's "X Y ROTATION", then its "FIGURE SPOT" unless the seat passes:
 * "0 -1 180 follower S; 0 1 0". The game is saved and loaded after each. */
#define take_turns(game, turns) take_turns_at(THIS_LINE, game, turns)

/* The id of the drawn tile. */
const char *drawn(const struct test_game *);

#define EVERY_EXPANSION                                                                            \
    "'expansions': ['river', 'inns_and_cathedrals', 'traders_and_builders', 'king_and_scout',"     \
    "'cathars', 'count', 'princess_and_dragon']"

/* Two roads, each with a figure, that seat 0 joins into a ring of eight tiles. */
#define RING_DECK(first) first " U V U V V V"
#define RING_TURNS(second_figure)                                                                  \
    "1 0 0 follower E; 0 1 0 " second_figure " E; 2 0 0; 1 1 0; 2 1 90; -1 0 270; -1 1 180"

struct test_game *deal_at(struct source_line, int seats, const char *options, const char *deck);
void take_turns_at(struct source_line, struct test_game *, const char *turns);

#endif
