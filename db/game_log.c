#include "db/game_log.h"

bool game_log_read(struct db *db, const char *game, int64_t after, int64_t until, struct rows *rows)
{
    static struct statement read = {
        DB_READS,
        .sql = "SELECT entries FROM game_log WHERE game = $1 AND version > $2 AND version <= "
               "  coalesce((SELECT min(version) FROM game_log WHERE game = $1 AND version >= $3),"
               "           $3) "
               "ORDER BY version"};

    return db_query(db, &read, ARGS(db_text(game), db_int(after), db_int(until)), rows);
}

void game_log_compact(struct db *db, const char *game)
{
    static struct statement compact = {
        DB_WRITES,
        .sql = "WITH runs AS (DELETE FROM game_log WHERE game = $1 RETURNING version, entries) "
               "INSERT INTO game_log (game, version, entries) "
               "SELECT $1, max(version), string_agg(entries, '' ORDER BY version) FROM runs "
               "GROUP BY version / 256"};

    db_queue(db, &compact, ARGS(db_text(game)), NULL);
}
