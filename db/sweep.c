#include "db/sweep.h"

/* Each is given a cursor, and answers with the next one, or with NULL when its table is clean. */
static struct statement steps[] = {
    {DB_WRITES, .sql = "WITH gone AS (DELETE FROM request_keys WHERE ctid = ANY (ARRAY("
                       "  SELECT ctid FROM request_keys WHERE created < now() - interval '24 hours'"
                       "  LIMIT 5000)) RETURNING 1) "
                       "SELECT $1 FROM gone LIMIT 1"},
    {DB_WRITES, .sql = "WITH gone AS (DELETE FROM vacations WHERE ctid = ANY (ARRAY("
                       "  SELECT ctid FROM vacations WHERE ends_at < now() - interval '366 days'"
                       "  LIMIT 5000)) RETURNING 1) "
                       "SELECT $1 FROM gone LIMIT 1"},

    /* An index on the age of notices would slow every turn, so this looks at each player's oldest.
     */
    {DB_WRITES,
     .sql = "WITH page AS (SELECT player_id, now() - interval '30 days' AS cutoff FROM mailboxes"
            "              WHERE player_id > $1 ORDER BY player_id LIMIT 100),"
            "stale AS (SELECT * FROM page WHERE cutoff > (SELECT created_at FROM notices"
            "            WHERE player_id = page.player_id ORDER BY id LIMIT 1)),"
            "gone AS (DELETE FROM notices WHERE ctid = ANY (ARRAY("
            "  SELECT oldest.ctid FROM stale, LATERAL (SELECT ctid, created_at FROM notices"
            "    WHERE player_id = stale.player_id ORDER BY id LIMIT 200) AS oldest"
            "  WHERE created_at < cutoff)) RETURNING 1) "
            "SELECT CASE WHEN EXISTS (SELECT FROM gone) THEN $1 ELSE max(player_id) END FROM page"},
};

bool sweep_step(struct db *db, struct sweep *sweep)
{
    struct rows rows;

    if (!db_query(db, &steps[sweep->table], ARGS(db_int(sweep->after)), &rows))
        return false;
    if (rows_next(&rows) && !row_is_null(&rows, 0))
        sweep->after = row_int(&rows, 0);
    else
        *sweep = (struct sweep){.table = sweep->table + 1};
    sweep->done = sweep->table == sizeof steps / sizeof *steps;
    return true;
}
