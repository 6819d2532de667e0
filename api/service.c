#include "api/service.h"

#include <sodium.h>

#include "api/base/log.h"
#include "api/base/time.h"

/* An outage fails every request, and one line a second says as much as thousands. */
static void log_failure(const struct db_failure *failure)
{
    static _Atomic int64_t last_second;
    int64_t second = time_monotonic() / SECOND;

    if (failure->kind == DB_REJECTED)
        log_event(LOG_ERROR, "statement_rejected", "%s", failure->message);
    else if (atomic_exchange(&last_second, second) != second)
        log_event(LOG_WARNING, "database_failed", "%s", failure->message);
}

struct db_pool *service_open_pool(const struct service *service, int timeout_ms)
{
    return db_pool_open(&(struct db_config){
        .url = service->settings.database_url,
        .direct_url = service->settings.database_direct_url,
        .timeout_ms = timeout_ms,
        .report = log_failure,
    });
}

bool service_open(struct service *service)
{
    struct refusal why;

    *service = (struct service){0};
    if (!settings_read(&service->settings, &why)) {
        (void)fprintf(stderr, "bastide: %s\n", why.detail);
        return false;
    }
    if (sodium_init() < 0) {
        (void)fputs("bastide: libsodium cannot start.\n", stderr);
        return false;
    }
    log_from((enum log_level)service->settings.log_level);
    service->pool = service_open_pool(service, service->settings.database_timeout_ms);
    return true;
}

void service_close(struct service *service)
{
    db_pool_close(service->pool);
}
