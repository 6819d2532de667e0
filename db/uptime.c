#include "db/uptime.h"

enum { LONGEST_PAUSE = 2000000 }; /* microseconds between beats; a longer one is downtime */

/* Every move reads this, and the sum costs far less here than as an expression in its query. */
struct service_time service_time_from_row(const struct rows *rows, int column)
{
    int64_t now = row_time(rows, column), pause = now - row_time(rows, column + 1);

    return (struct service_time){now,
                                 row_int(rows, column + 2) + (pause > LONGEST_PAUSE ? pause : 0)};
}

bool uptime_read(struct db *db, struct service_time *time)
{
    static struct statement read = {DB_READS, .sql = "SELECT " SERVICE_TIME_COLUMNS " FROM uptime"};
    struct rows rows;

    if (!db_query(db, &read, NO_ARGS, &rows) || !rows_next(&rows))
        return false;
    *time = service_time_from_row(&rows, 0);
    return true;
}

bool uptime_beat(struct db *db, struct beat *beat)
{
    /* A beat that a crash loses only adds a second of downtime, so it waits for no disk. */
    static struct statement write = {
        DB_WRITES, .sql =
                       "UPDATE uptime SET beat = greatest(beat, now()), downtime = downtime +"
                       "  (SELECT CASE WHEN pause > $1 THEN pause ELSE 0 END"
                       "   FROM CAST(date_part('epoch', now() - beat) * 1e6 AS bigint) AS pause) "
                       "RETURNING (SELECT beat FROM uptime), beat,"
                       "  set_config('synchronous_commit', 'off', true)"};
    struct rows rows;

    if (!db_query(db, &write, ARGS(db_int(LONGEST_PAUSE)), &rows) || !rows_next(&rows))
        return false;
    *beat = (struct beat){row_time(&rows, 0), row_time(&rows, 1)};
    return true;
}
