/* A ruleset and its tiles as JSON. Each function writes one object. */
#ifndef API_VIEWS_RULESET_H
#define API_VIEWS_RULESET_H

#include "rules/ruleset.h"
#include "rules/tiles/tile.h"

void view_ruleset(struct writer *, const struct ruleset *, bool with_schemas);
void view_tile(struct writer *, const struct tile_set *, const struct tile *);

#endif
