/* Sharing work among the processor's cores, and the time that it takes. */
#ifndef API_BASE_CORES_H
#define API_BASE_CORES_H

#include <stdint.h>

/* How many cores this process may use that nothing is running on just now. */
int cores_idle(void);

/* Calls work() once with each index below `count` and waits for them all: index 0 on the caller's
 * thread, the others on threads of the same priority. */
void cores_share(int count, void (*work)(void *context, int index), void *context);

/* The processor time that the calling thread has used. */
int64_t cores_thread_microseconds(void);

/* Reads the monotonic clock, and now and then yields the processor, for a thread that computes for
 * long. A low priority alone would not let PostgreSQL run first, since that is usually in another
 * scheduling group. */
int64_t cores_give_way(void);

#endif
