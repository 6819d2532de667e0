/* The City as a view and as a scene. */
#ifndef RULES_CITY_VIEW_H
#define RULES_CITY_VIEW_H

#include "rules/city/game.h"

extern const struct field city_state_fields[];

void city_show_guards_and_towers(const struct table *, const struct piece_output *);
void city_describe(const void *state, seat_set viewers, struct writer *);
void city_scene(const void *state, seat_set viewers, struct scene *);
void city_describe_features(const void *state, struct writer *);

#endif
