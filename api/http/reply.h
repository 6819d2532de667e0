/* The answer that a handler gives. A GET whose ETag the client has already becomes a 304. */
#ifndef API_HTTP_REPLY_H
#define API_HTTP_REPLY_H

#include "api/base/json_writer.h"
#include "api/http/request.h"
#include "api/waking/topic.h"

struct reply;

/* Each of these four replaces any answer so far. Cache-Control is no-store unless it is set. */

/* Gives the writer of the body, with nothing opened yet. */
struct writer *reply_json(struct reply *, int status);

/* Gives the body to fill. */
struct buffer *reply_body(struct reply *, int status, const char *content_type);

void reply_empty(struct reply *, int status);
void reply_problem(struct reply *, const struct problem *);

/* Shorthands for fail or fail_database, then reply_problem. */
void reply_fail(struct reply *, enum problem_code, const char *format, ...) PRINTF_LIKE(3, 4);
void reply_database_failure(struct reply *);

/* 200 with bytes that outlive the server, such as a built-in file. They are not copied, and get
 * an ETag and Cache-Control: no-cache. */
void reply_static(struct reply *, const char *content_type, const void *bytes, size_t length);

/* Sets a header of the answer that was begun. */
void reply_header(struct reply *, const char *name, const char *value);
void reply_header_format(struct reply *, const char *name, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* A 200 that may be long is made in parts, so that a slow reader holds only one part in memory. The
 * handler is run again from its start for each part:
 *
 *     int64_t after = reply_cursor(reply);
 *     struct writer *out = reply_json(reply, 200);
 *
 *     if (after == 0)
 *         write the start of the document
 *     write at least one item past `after`, and more until reply_part_is_full(reply)
 *     if (items remain)
 *         reply_continue(reply, the last item written);
 *     else
 *         write the end of the document
 *
 * In later parts reply_json goes on with the same document, and headers are ignored. A failure
 * there cuts the connection, so that the client cannot take half an answer for the whole. */
int64_t reply_cursor(const struct reply *);
bool reply_part_is_full(const struct reply *);
void reply_continue(struct reply *, int64_t cursor);

/* For work of more than a few milliseconds, which would keep a worker from the quick requests. If
 * this returns true, return: the handler will be run again on a worker for slow requests, where it
 * returns false. */
bool reply_on_worker(struct reply *);

/* For ROUTE_WAITS, when there is no news yet. If this returns true, return: the handler will be
 * run again once the topic's cursor for `key` is past `cursor`, or when the time is up. It returns
 * false if the client did not ask to wait, or has waited long enough: answer with what stands. */
bool reply_wait(struct reply *, const struct topic *, const char *key, int64_t cursor);

/* Builds an answer once for all the long polls that the same news wakes. `facts` are the bytes that
 * decide the answer besides the URL and Prefer, such as a revision and who is looking. If this
 * returns true, return: the reply is one that another request built within the last second. Check
 * first that the caller may see it. */
bool reply_reuse(struct reply *, const void *facts, size_t size);

#endif
