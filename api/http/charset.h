/* Turning text as people send it into UTF-8. */
#ifndef API_HTTP_CHARSET_H
#define API_HTTP_CHARSET_H

#include "api/base/buffer.h"
#include "api/problem.h"

/* Rewrites a body as UTF-8 with no byte-order mark and no NUL, or says why it cannot. UTF-16 and
 * UTF-32 are recognized by their first bytes. Windows-1252 is taken only where `content_type`,
 * which may be NULL, declares it or Latin-1, because it cannot be told from damage. */
bool charset_decode(struct buffer *body, const char *content_type, struct problem *);

/* Adds bytes in Windows-1252 to `out` as UTF-8. False if the system lacks that converter. */
bool charset_from_windows(const char *bytes, size_t length, struct buffer *out);

#endif
