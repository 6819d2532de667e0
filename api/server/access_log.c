#include "api/server/access_log.h"

#include <sodium.h>

#include "api/base/hash.h"
#include "api/base/log.h"
#include "api/base/time.h"

void request_id_make(char id[REQUEST_ID_SIZE])
{
    static _Atomic uint64_t made;
    uint64_t number = made++;
    uint64_t hash = hash_bytes(0, &number, sizeof number);

    sodium_bin2hex(id, REQUEST_ID_SIZE, (const unsigned char *)&hash, sizeof hash);
}

struct ended_request {
    const struct http_request *http;
    const struct outcome *outcome;
};

static void write_request(struct writer *out, const void *context)
{
    const struct ended_request *ended = context;
    const struct http_request *http = ended->http;
    const struct outcome *outcome = ended->outcome;
    char client[ADDRESS_TEXT_SIZE];

    address_to_text(&http->client, client);
    write_string(out, "request_id", http->id);
    write_string(out, "method", http->method);
    write_string(out, "route", http->route ? http->route->pattern : NULL);
    write_integer(out, "status", outcome->status);
    if (outcome->problem)
        write_string(out, "code", problem_name(outcome->problem));
    write_real(out, "ms", (double)outcome->busy / MILLISECOND);
    if (outcome->waited)
        write_real(out, "waited_ms", (double)outcome->waited / MILLISECOND);
    write_integer(out, "bytes", (int64_t)outcome->bytes);
    write_string(out, "client", client);
    if (http->player)
        write_integer(out, "player", http->player);
}

void log_request(const struct http_request *http, const struct outcome *outcome)
{
    enum log_level level = outcome->status == 503   ? LOG_WARNING
                           : outcome->status >= 500 ? LOG_ERROR
                                                    : LOG_INFO;

    log_fields(level, "request", write_request, &(struct ended_request){http, outcome});
}
