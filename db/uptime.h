/* The service's clock: the database's own, less all the time in which no server was running. */
#ifndef DB_UPTIME_H
#define DB_UPTIME_H

#include "db/db.h"

/* Both in microseconds. */
struct service_time {
    int64_t now, downtime;
};

/* What a query of `uptime` selects, for service_time_from_row to read from the first of them on. */
#define SERVICE_TIME_COLUMNS "now(), beat, downtime"

struct service_time service_time_from_row(const struct rows *, int column);

bool uptime_read(struct db *, struct service_time *);

/* The times of the beat that a server found, and of the one that it left. */
struct beat {
    int64_t previous, written;
};

/* Says that a server is running. Every server does so each second. */
bool uptime_beat(struct db *, struct beat *);

#endif
