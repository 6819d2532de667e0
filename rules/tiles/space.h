/* Arrays inside a flat state. Each is found by its distance from its owner and not by a pointer, so
 * memcpy() can copy the state. */
#ifndef RULES_TILES_SPACE_H
#define RULES_TILES_SPACE_H

#include <stddef.h>
#include <stdint.h>

/* An allocator for the bytes that follow a state's struct. */
struct space {
    const void *state;
    size_t used;
};

/* Reserves an array for a member of the state, and gives its distance from that member. */
static inline uint32_t space_reserve(struct space *space, const void *owner, size_t bytes)
{
    size_t start = (space->used + 15) & ~(size_t)15;

    space->used = start + bytes;
    return (uint32_t)(start - (size_t)((const char *)owner - (const char *)space->state));
}

/* Like strchr(), this leaves it to the caller not to write through what was const. */
static inline void *space_at(const void *owner, size_t distance)
{
    return (char *)owner + distance;
}

#endif
