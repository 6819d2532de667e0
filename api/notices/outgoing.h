/* What all calls to other people's servers share. */
#ifndef API_NOTICES_OUTGOING_H
#define API_NOTICES_OUTGOING_H

#include <curl/curl.h>

#include "api/jobs/job.h"

/* A libcurl handle that speaks only `protocols`, uses no proxy, follows no redirect, and ends when
 * the job is interrupted. NULL if memory is short. The job's connection to the database is
 * released, so copy what is still needed of its rows first. */
CURL *outgoing_open(struct job *, const char *url, const char *protocols);

/* For CURLOPT_HTTPHEADER and the like. It lies in the arena, and is not for libcurl to free. */
struct curl_slist *outgoing_list(struct arena *, const char *const *lines);

/* One part of a URL, or NULL if it has none. `flags` are those of curl_url_get. */
const char *url_part(struct arena *, const char *url, CURLUPart, unsigned flags);

#endif
