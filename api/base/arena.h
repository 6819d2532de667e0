/* Memory that is given out piece by piece and taken back all at once. Nothing here returns NULL:
 * see memory.h for what running out does. */
#ifndef API_BASE_ARENA_H
#define API_BASE_ARENA_H

#include <stddef.h>

#include "api/base/memory.h"
#include "rules/core/text.h"

/* Starts as {0}. */
struct arena {
    struct arena_block *blocks;
};

void *arena_alloc(struct arena *, size_t size); /* zeroed, and aligned for any type */
void *arena_array(struct arena *, size_t count, size_t size);
void *arena_copy(struct arena *, const void *bytes, size_t size); /* with a NUL after them */
char *arena_string(struct arena *, const char *string);           /* NULL stays NULL */
char *arena_format(struct arena *, const char *format, ...) PRINTF_LIKE(2, 3);

/* Leaves the arena empty and ready for use. */
void arena_free(struct arena *);

#endif
