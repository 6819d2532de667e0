/* The Castle as a view and as a scene. */
#ifndef RULES_CASTLE_VIEW_H
#define RULES_CASTLE_VIEW_H

#include "rules/castle/game.h"

extern const struct field castle_state_fields[];

void castle_show_keeps(const struct table *, const struct piece_output *);
void castle_describe(const void *state, seat_set viewers, struct writer *);
void castle_scene(const void *state, seat_set viewers, struct scene *);

#endif
