/* Routes that describe the games themselves: rules, tiles and artwork. */
#ifndef API_ROUTES_RULESETS_H
#define API_ROUTES_RULESETS_H

#include "api/http/reply.h"
#include "rules/ruleset.h"

/* The ruleset that the path names. With NULL the request is answered. */
const struct ruleset *named_ruleset(const struct request *, struct reply *);

void route_rulesets(struct request *, struct reply *);
void route_ruleset(struct request *, struct reply *);
void route_tiles(struct request *, struct reply *);
void route_tile_sheet(struct request *, struct reply *);
void route_tile_picture(struct request *, struct reply *);
void route_piece_picture(struct request *, struct reply *);

#endif
