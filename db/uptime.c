#include "db/uptime.h"

bool uptime_read(struct db *db, struct service_time *time)
{
    static struct statement read = {.sql = "SELECT now, downtime FROM service_clock"};
    struct rows rows;

    if (!db_query(db, &read, NO_ARGS, &rows) || !rows_next(&rows))
        return false;
    *time = (struct service_time){row_time(&rows, 0), row_int(&rows, 1)};
    return true;
}

bool uptime_beat(struct db *db)
{
    /* A beat that a crash loses only adds a second of downtime, so it waits for no disk. */
    static struct statement beat = {
        .sql = "UPDATE uptime SET beat = greatest(beat, now()),"
               "  downtime = greatest(uptime.downtime, (SELECT downtime FROM service_clock)) "
               "RETURNING set_config('synchronous_commit', 'off', true)"};

    return db_query(db, &beat, NO_ARGS, NULL);
}
