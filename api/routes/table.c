#include "api/routes/table.h"

#include "api/routes/accounts.h"
#include "api/routes/operations.h"

const struct route routes[] = {
    {"POST", "/v1/players", route_sign_up, SCOPE_NONE, 0},
    {"POST", "/v1/tokens", route_add_token, SCOPE_NONE, 0},

    {"GET", "/healthz", route_health, SCOPE_NONE, ROUTE_STATIC | ROUTE_UNLIMITED},
    {"GET", "/readyz", route_readiness, SCOPE_NONE, ROUTE_STATIC | ROUTE_UNLIMITED},
    {"GET", "/metrics", route_metrics, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/openapi.yaml", route_openapi, SCOPE_NONE, ROUTE_STATIC},
    {0},
};
