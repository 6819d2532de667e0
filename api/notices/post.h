/* One HTTP POST to a URL that a player gave, under the guard of guard.h. */
#ifndef API_NOTICES_POST_H
#define API_NOTICES_POST_H

#include "api/jobs/job.h"
#include "db/value.h"

enum { POST_SECONDS = 10, MAX_POST_HEADERS = 7 };

struct post {
    const char *headers[MAX_POST_HEADERS + 1]; /* whole lines, and NULL after them */
    struct db_slice body;
};

struct post_result {
    int http_status;     /* 0 if there was no answer */
    const char *error;   /* NULL if the receiver took it */
    int64_t retry_after; /* the seconds that the receiver asked for, or 0 */
};

/* Releases the job's connection to the database. */
struct post_result post_send(struct job *, const char *url, const struct post *);

#endif
