/* The sizes that a request may have. docs/limits.md states them for users. */
#ifndef API_HTTP_LIMITS_H
#define API_HTTP_LIMITS_H

enum {
    MAX_URL_BYTES = 2048,
    MAX_HEADER_BYTES = 8192, /* names and values together */
    MAX_HEADERS = 64,
    MAX_QUERY_PARAMETERS = 32,
    MAX_BODY_BYTES = 1024 * 1024,
    MAX_JSON_DEPTH = 32,
    MAX_WAIT_SECONDS = 60,
};

#endif
