/* Plans, standing orders and takebacks as JSON. */
#ifndef API_VIEWS_BETWEEN_TURNS_H
#define API_VIEWS_BETWEEN_TURNS_H

#include "api/play/game.h"

/* A seat's plan and what became of its last one, as one object for the seat's holder alone. */
void view_plan(struct writer *, const struct game *, int seat);

/* One object. `key` is NULL where it is the whole answer. */
void view_orders(struct writer *, const char *key, struct orders);

/* The fields `takeback` and `can_take_back` of an open object. */
void view_takeback_fields(struct writer *, const struct game *, struct viewer);

#endif
