#include "api/http/reply.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

#include "api/base/time.h"
#include "api/http/reply_cache.h"

enum { HEADER_VALUE_SIZE = 1024, PART_BYTES = 32 * 1024 };

void reply_clear(struct reply *reply)
{
    buffer_free(&reply->headers);
    buffer_free(&reply->body);
    buffer_free(&reply->plain_body);
    charge_release(&reply->charge);
    cached_reply_release(reply->cached);
    *reply = (struct reply){.http = reply->http};
}

struct db_slice reply_bytes(const struct reply *reply)
{
    return reply->fixed_body.bytes ? reply->fixed_body
                                   : (struct db_slice){reply->body.bytes, reply->body.length};
}

void reply_empty(struct reply *reply, int status)
{
    reply_clear(reply);
    reply->status = status;
}

struct buffer *reply_body(struct reply *reply, int status, const char *content_type)
{
    reply_empty(reply, status);
    reply_header(reply, "Content-Type", content_type);
    return &reply->body;
}

struct writer *reply_json(struct reply *reply, int status)
{
    struct writer *out =
        json_writer_start(&reply->json, reply_body(reply, status, "application/json"));

    reply->json.after_value = reply_cursor(reply) != 0;
    return out;
}

int64_t reply_cursor(const struct reply *reply)
{
    return reply->http->parts.cursor;
}

bool reply_part_is_full(const struct reply *reply)
{
    return reply->body.length >= PART_BYTES;
}

void reply_continue(struct reply *reply, int64_t cursor)
{
    reply->continues_at = cursor;
}

void reply_static(struct reply *reply, const char *content_type, const void *bytes, size_t length)
{
    static const unsigned char same_on_every_server[crypto_shorthash_KEYBYTES];
    uint64_t hash;

    crypto_shorthash((unsigned char *)&hash, bytes, length, same_on_every_server);
    reply_body(reply, 200, content_type);
    reply_header_format(reply, "ETag", "\"%016" PRIx64 "\"", hash);
    reply_header(reply, "Cache-Control", "no-cache");
    reply->fixed_body = (struct db_slice){bytes, length};
}

void reply_problem(struct reply *reply, const struct problem *problem)
{
    int status = problem_status(problem->code);
    struct writer *out =
        json_writer_start(&reply->json, reply_body(reply, status, "application/problem+json"));

    reply->problem = problem->code;
    open_object(out, NULL);
    problem_describe(problem, out);
    close_object(out);
    if (status == 429 || status == 503)
        reply_header_format(reply, "Retry-After", "%d",
                            problem->retry_after > 0 ? problem->retry_after : 1);
    if (status == 401 || problem->code == PROBLEM_INSUFFICIENT_SCOPE)
        reply_header_format(reply, "WWW-Authenticate", "Bearer realm=\"bastide\"%s",
                            status == 401 ? "" : ", error=\"insufficient_scope\"");
}

void reply_fail(struct reply *reply, enum problem_code code, const char *format, ...)
{
    struct problem problem;
    va_list arguments;

    va_start(arguments, format);
    fail_with_list(&problem, code, "", format, arguments);
    va_end(arguments);
    reply_problem(reply, &problem);
}

void reply_database_failure(struct reply *reply)
{
    struct problem problem;

    fail_database(&problem, request_db(&reply->http->call->request));
    reply_problem(reply, &problem);
}

bool reply_next_header(const struct reply *reply, size_t *at, struct pair *header)
{
    if (*at >= reply->headers.length)
        return false;
    header->name = reply->headers.bytes + *at;
    header->value = strchr(header->name, '\0') + 1;
    *at = (size_t)(strchr(header->value, '\0') + 1 - reply->headers.bytes);
    return true;
}

const char *reply_find_header(const struct reply *reply, const char *name)
{
    struct pair header;

    for (size_t at = 0; reply_next_header(reply, &at, &header);)
        if (strcasecmp(header.name, name) == 0)
            return header.value;
    return NULL;
}

static void remove_header(struct reply *reply, const char *name)
{
    const char *value = reply_find_header(reply, name);

    if (!value)
        return;

    struct buffer *headers = &reply->headers;
    size_t start = (size_t)(value - headers->bytes) - strlen(name) - 1;
    size_t size = strlen(name) + strlen(value) + 2;

    headers->length -= size;
    memmove(headers->bytes + start, headers->bytes + start + size, headers->length - start);
}

void reply_header(struct reply *reply, const char *name, const char *value)
{
    size_t length = strnlen(value, HEADER_VALUE_SIZE - 1);

    remove_header(reply, name);
    buffer_add(&reply->headers, name, strlen(name) + 1);

    char *copy = buffer_room(&reply->headers, length + 1);

    for (size_t i = 0; i < length; i++) /* no text can start a header of its own */
        copy[i] = (char)(value[i] >= ' ' && value[i] <= '~' ? value[i] : '?');
    copy[length] = '\0';
    reply->headers.length += length + 1;
}

void reply_header_format(struct reply *reply, const char *name, const char *format, ...)
{
    char value[HEADER_VALUE_SIZE];
    struct text text = text_in(value, sizeof value);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    reply_header(reply, name, value);
}

bool reply_on_worker(struct reply *reply)
{
    if (reply->http->on_slow_worker)
        return false;
    reply_clear(reply);
    reply->next = NEXT_WORKER;
    return true;
}

void reply_follow(struct reply *reply, const struct topic *topic, const char *key, int64_t cursor)
{
    struct subscription *subscription = &reply->http->subscription;
    struct text text = text_in(subscription->key, sizeof subscription->key);

    text_add_string(&text, key);
    subscription->topic = topic;
    subscription->cursor = cursor;
}

bool reply_wait(struct reply *reply, const struct topic *topic, const char *key, int64_t cursor)
{
    if (reply->http->draining || time_monotonic() >= reply->http->wait_until)
        return false;
    reply_clear(reply);
    reply_follow(reply, topic, key, cursor);
    reply->next = NEXT_WAIT;
    return true;
}
