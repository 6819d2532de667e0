#include "db/vacations.h"

bool vacations_used(struct db *db, int64_t player, int64_t *used)
{
    static struct statement sum = {
        DB_READS,
        .sql =
            "SELECT (1e6 * extract(epoch FROM sum(ends_at - greatest(began_at, since))))::bigint "
            "FROM vacations, (SELECT now() - interval '8760 hours' AS since) AS year "
            "WHERE player_id = $1 AND ends_at > since"};
    struct rows rows;

    if (!db_query(db, &sum, ARGS(db_int(player)), &rows) || !rows_next(&rows))
        return false;
    *used = row_int(&rows, 0);
    return true;
}

void vacations_end(struct db *db, int64_t player)
{
    static struct statement end = {
        DB_WRITES, .sql = "WITH cut AS (UPDATE vacations SET ends_at = greatest(began_at, now())"
                          "             WHERE player_id = $1 AND ends_at > now()) "
                          "UPDATE players SET vacation_until = NULL WHERE id = $1"};

    db_queue(db, &end, ARGS(db_int(player)), NULL);
}

void vacations_begin(struct db *db, int64_t player, int64_t until)
{
    static struct statement begin = {
        DB_WRITES, .sql = "WITH booked AS (INSERT INTO vacations (player_id, began_at, ends_at)"
                          "                VALUES ($1, now(), $2)) "
                          "UPDATE players SET vacation_until = $2 WHERE id = $1"};

    db_queue(db, &begin, ARGS(db_int(player), db_time(until)), NULL);
}
