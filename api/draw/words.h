/* What both ways of drawing say about a game and its pieces. */
#ifndef API_DRAW_WORDS_H
#define API_DRAW_WORDS_H

#include "api/base/arena.h"
#include "api/draw/draw.h"

/* Who must act, or NOBODY. */
int drawing_seat_to_act(const struct drawing *);

/* A seat's name, after its number if another seat has the same: "2 bot:greedy". */
const char *drawing_seat_name(struct arena *, const struct drawing *, int seat);

/* What the game waits for, or how it stands: "ada to move: tile". */
const char *drawing_summary(struct arena *, const struct drawing *);

/* A name such as "big_follower" as words. */
const char *in_words(struct arena *, const char *name);

/* A cell's text, or a counter: "pie 12 of 15". */
const char *piece_words(struct arena *, const struct piece *);

/* The number and colour of a die: "3 white". */
const char *die_label(struct arena *, const struct piece *);

/* A bit for each pip of a face, in three rows of three. */
unsigned die_pips(int face);

/* "♠", or "" for a suit that has no sign. */
const char *suit_sign(const char *suit);

#endif
