#include "api/routes/table.h"

#include "api/routes/accounts.h"
#include "api/routes/operations.h"
#include "api/routes/rulesets.h"

const struct route routes[] = {
    /* Players */
    {"POST", "/v1/players", route_sign_up, SCOPE_NONE, 0},
    {"POST", "/v1/tokens", route_add_token, SCOPE_NONE, 0},

    /* Games */

    /* Rulesets. A tile's artwork is laid out when it is first asked for, which takes a while. */
    {"GET", "/v1/rulesets", route_rulesets, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/v1/rulesets/{name}", route_ruleset, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/v1/rulesets/{name}/tiles", route_tiles, SCOPE_NONE, ROUTE_STATIC | ROUTE_SLOW},
    {"GET", "/v1/rulesets/{name}/tiles.svg", route_tile_sheet, SCOPE_NONE,
     ROUTE_STATIC | ROUTE_SLOW},
    {"GET", "/v1/rulesets/{name}/tiles/{id}.svg", route_tile_picture, SCOPE_NONE,
     ROUTE_STATIC | ROUTE_UNLIMITED},
    {"GET", "/v1/pieces/{name}.svg", route_piece_picture, SCOPE_NONE,
     ROUTE_STATIC | ROUTE_UNLIMITED},

    /* The server itself */
    {"GET", "/healthz", route_health, SCOPE_NONE, ROUTE_STATIC | ROUTE_UNLIMITED},
    {"GET", "/readyz", route_readiness, SCOPE_NONE, ROUTE_STATIC | ROUTE_UNLIMITED},
    {"GET", "/metrics", route_metrics, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/openapi.yaml", route_openapi, SCOPE_NONE, ROUTE_STATIC},
    {0},
};
