#include "db/blocks.h"

bool blocks_list(struct db *db, int64_t player, int64_t after, int64_t limit, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT id, name FROM blocks JOIN players ON id = blocked_id "
                         "WHERE player_id = $1 AND blocked_id > $2 ORDER BY blocked_id LIMIT $3"};

    return db_query(db, &list, ARGS(db_int(player), db_int(after), db_int(limit)), rows);
}

bool blocks_add(struct db *db, int64_t player, int64_t blocked, int most, bool *stands)
{
    /* The update changes nothing, but has a block that stood already count as a row. */
    static struct statement add = {
        DB_WRITES,
        .sql = "INSERT INTO blocks (player_id, blocked_id) SELECT $1, $2 "
               "WHERE (SELECT count(*) FROM blocks WHERE player_id = $1 AND blocked_id <> $2) < $3 "
               "ON CONFLICT (player_id, blocked_id) DO UPDATE SET blocked_id = $2"};
    struct rows rows;

    if (!db_query(db, &add, ARGS(db_int(player), db_int(blocked), db_int(most)), &rows))
        return false;
    *stands = rows.changed > 0;
    return true;
}

bool blocks_remove(struct db *db, int64_t player, int64_t blocked)
{
    static struct statement lift = {
        DB_WRITES, .sql = "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2"};

    return db_query(db, &lift, ARGS(db_int(player), db_int(blocked)), NULL);
}
