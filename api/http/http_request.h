/* A request and its answer from first byte to last, as the server and this folder share them.
 * Handlers see only request.h and reply.h. */
#ifndef API_HTTP_HTTP_REQUEST_H
#define API_HTTP_HTTP_REQUEST_H

#include <jansson.h>

#include "api/http/quota.h"
#include "api/http/reply.h"

struct pair {
    const char *name, *value;
};

struct pairs {
    struct pair *items;
    size_t count;
};

/* What is to be done with a request next. All but NEXT_HANDLER are asked for by its handler. */
enum next_step { NEXT_SEND, NEXT_HANDLER, NEXT_WORKER, NEXT_WAIT, NEXT_STREAM };

struct reply {
    struct http_request *http;
    enum next_step next;
    int status;
    enum problem_code problem;
    struct buffer headers; /* a name, then its value, each with its NUL */
    struct buffer body;
    struct buffer plain_body;    /* only while `body` is being compressed from it */
    struct charge charge;        /* for the body, against the budget of answers */
    struct db_slice fixed_body;  /* bytes that the reply does not own, in place of `body` */
    struct cached_reply *cached; /* holds `fixed_body`, unless that is static */
    struct json_writer json;
    bool may_gzip;
    bool finished;        /* the body has its last bytes, and is compressed if it is to be */
    int64_t continues_at; /* the cursor of the next part, or 0 if this is the last */
};

/* What a long poll or a stream is waiting for. */
struct subscription {
    const struct topic *topic;
    char key[TOPIC_KEY_SIZE];
    int64_t cursor;
};

/* How far an answer that is made in parts has got. */
struct reply_parts {
    int64_t cursor; /* of the part being made; 0 for the first */
    bool gzipped;
    uint32_t checksum, length; /* of the plain bytes so far, for gzip's trailer */
};

/* What lasts for one run of the handler. */
struct handler_call {
    struct request request;
    struct arena arena;
    struct path_parameters parameters;
    struct db *db;
    json_t *json;
    const char *token;
    struct rows token_rows;
    bool authorized, authorization_asked;
};

struct http_request {
    /* The server fills these in. */
    const struct service *service;
    const struct route *routes;
    char id[REQUEST_ID_SIZE];
    struct address peer;
    const char *method, *path;
    struct pairs headers, query;
    struct buffer body;
    bool on_slow_worker;
    bool has_news; /* news has ended a wait */
    bool draining; /* the server is stopping, so nothing may wait */

    struct {
        size_t length;
        bool has_nul;
    } target;
    const struct route *route;
    struct address client;
    int64_t player;
    int64_t wait_until; /* a monotonic time */
    struct subscription subscription;
    struct {
        bool wanted, started;
        bool more, ended;
        int64_t after;
    } stream;
    struct reply_parts parts;

    struct handler_call *call;
    struct cached_reply *building; /* the answer that other requests wait for this one to make */
    struct reply reply;
};

/* The last value under a name in any letter case, or NULL. */
const char *pairs_find(const struct pairs *, const char *name);

/* Whether a handler that has run may have changed something, so that it is not safe to repeat. */
bool http_may_have_written(const struct http_request *);

void request_queue_token(struct request *);

/* Leaves no answer, and no memory held. */
void reply_clear(struct reply *);

/* The body, whether or not the reply owns it. */
struct db_slice reply_bytes(const struct reply *);

/* Records what to wait for, without asking to wait. */
void reply_follow(struct reply *, const struct topic *, const char *key, int64_t cursor);

/* Steps through the headers that are set. Start with `at` 0. */
bool reply_next_header(const struct reply *, size_t *at, struct pair *);
const char *reply_find_header(const struct reply *, const char *name);

#endif
