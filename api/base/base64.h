/* Base 64, padded, on one line. */
#ifndef API_BASE_BASE64_H
#define API_BASE_BASE64_H

#include "api/base/arena.h"

const char *base64(struct arena *, const void *bytes, size_t count);

#endif
