/* Reading the values of headers. */
#ifndef API_HTTP_HEADERS_H
#define API_HTTP_HEADERS_H

#include "api/base/address.h"

/* Whether a list with commas holds an item, in any letter case and whatever follows its ';'. */
bool header_lists(const char *list, const char *item);

/* Whether If-Match or If-None-Match names an ETag, in any of the forms in which tags come back. */
bool header_matches_etag(const char *list, const char *etag);

/* The token of "Bearer TOKEN", or NULL. */
const char *header_bearer_token(const char *authorization);

/* Follows one X-Forwarded-For backwards: while `client` is a trusted proxy, it becomes the address
 * before it in the list. Returns whether the whole list was used. */
bool header_trace_client(const char *forwarded_for, const struct networks *trusted,
                         struct address *client);

#endif
