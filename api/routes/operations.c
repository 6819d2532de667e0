#include "api/routes/operations.h"

#include "api/embedded.h"
#include "api/server/metrics.h"
#include "api/version.h"
#include "db/health.h"

static void reply_ok(struct reply *reply)
{
    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    write_string(out, "status", "ok");
    write_string(out, "version", BASTIDE_VERSION);
    close_object(out);
}

/* GET /healthz */
void route_health(struct request *request, struct reply *reply)
{
    (void)request;
    reply_ok(reply);
}

/* GET /readyz */
void route_readiness(struct request *request, struct reply *reply)
{
    if (db_ping(request_db(request)))
        reply_ok(reply);
    else
        reply_database_failure(reply);
}

/* GET /metrics */
void route_metrics(struct request *request, struct reply *reply)
{
    metrics_describe(request->service->metrics,
                     reply_body(reply, 200, "text/plain; version=0.0.4; charset=utf-8"));
}

/* GET /openapi.yaml */
void route_openapi(struct request *request, struct reply *reply)
{
    const struct embedded_file *file = embedded_find("openapi.yaml");

    (void)request;
    reply_static(reply, "application/yaml", file->bytes, file->size);
}
