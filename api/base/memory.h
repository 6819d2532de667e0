/* Allocating from the heap, and what happens when that fails. Nothing here returns NULL. Instead
 * the work that asked for the memory is abandoned, so that it fails one request or job and no
 * other. Because of that, never allocate while holding a mutex. */
#ifndef API_BASE_MEMORY_H
#define API_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* calloc and realloc, for what outlives an arena. If must_realloc fails, the old block stays. */
void *must_alloc(size_t size);
void *must_realloc(void *memory, size_t size);

/* Calls work(argument), and returns false if it was abandoned for lack of memory. The caller then
 * frees what the work held, so the work keeps that in an arena or behind `argument`. Guards nest.
 */
bool memory_guard(void (*work)(void *argument), void *argument);

/* Abandons the work of this thread's innermost guard. With no guard it ends the program. */
_Noreturn void out_of_memory(void);

#endif
