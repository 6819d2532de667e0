/* A game as JSON, as one player may see it. */
#ifndef API_VIEWS_GAME_H
#define API_VIEWS_GAME_H

#include "api/play/game.h"

/* The first three are in the order of view_includes. */
enum view_part {
    VIEW_FEATURES = 1 << 0,
    VIEW_LABELS = 1 << 1,
    VIEW_NEXT_MOVES = 1 << 2,
    VIEW_STATE = 1 << 3,
    VIEW_MOVES = 1 << 4,
    VIEW_ENTRIES = 1 << 5, /* what this request added to the log */
    VIEW_CLOCKS = 1 << 6,  /* what the seats' clocks show */
};

/* What ?include= may name. Ends with NULL. */
extern const char *const view_includes[];

/* Writes fields into an open object. A summary of a game has none of
 * the parts but its clocks. */
void view_game_fields(struct writer *, const struct game *, struct viewer, unsigned parts);

/* The field "clock" of an open object. */
void view_clock_terms(struct writer *, const struct clock_terms *);

/* A person's names and marks, as fields of an open object. It writes none for nobody. */
void view_person(struct writer *, const struct person *);

/* Who sits in a seat, as fields of an open object. */
void view_seat_holder(struct writer *, const struct seat *, int number);

#endif
