/* Moments in time, as microseconds since 1970 in UTC. 0 stands for none. */
#ifndef API_BASE_TIME_H
#define API_BASE_TIME_H

#include <stdbool.h>
#include <stdint.h>

#define MILLISECOND INT64_C(1000)
#define SECOND (1000 * MILLISECOND)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

enum { TIME_TEXT_SIZE = sizeof "2026-12-25T18:00:00Z" };

int64_t time_now(void);

/* Microseconds on a clock that never goes back, for measuring and for time-outs. */
int64_t time_monotonic(void);

/* Writes "2026-12-25T18:00:00Z". */
void time_to_text(int64_t timestamp, char text[TIME_TEXT_SIZE]);

/* Reads an RFC 3339 time with any offset, or a date alone as its midnight in UTC. */
bool time_from_text(const char *text, int64_t *timestamp);

#endif
