/* Base 64, on one line. */
#ifndef API_BASE_BASE64_H
#define API_BASE_BASE64_H

#include <stdbool.h>

#include "api/base/arena.h"

/* With padding. */
const char *base64(struct arena *, const void *bytes, size_t count);

/* In the alphabet for URLs, without padding. */
const char *base64url(struct arena *, const void *bytes, size_t count);

/* Reads either alphabet, padded or not. False unless the text holds exactly `count` bytes. */
bool base64_read(const char *text, void *bytes, size_t count);

#endif
