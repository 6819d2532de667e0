#include "db/migrations.h"

/* The lock is taken before the time-out is set, because waiting for another server's migration
 * is in nobody's way. Its number spells "bastide". */
static const char enter[] = "SELECT pg_advisory_xact_lock(x'62617374696465'::bigint);"
                            "SET LOCAL lock_timeout = '1s';"
                            "CREATE TABLE IF NOT EXISTS migrations ("
                            "    name text PRIMARY KEY,"
                            "    applied_at timestamptz NOT NULL DEFAULT now())";

enum migration_outcome db_migrate(struct db *db, const char *name, const char *sql)
{
    static struct statement record = {
        DB_WRITES, .sql = "INSERT INTO migrations (name) VALUES ($1) ON CONFLICT DO NOTHING"};
    struct rows recorded = {0};

    db_begin(db);
    if (db_script(db, enter) && db_query(db, &record, ARGS(db_text(name)), &recorded) &&
        recorded.changed)
        db_script(db, sql);
    if (!db_commit(db))
        return MIGRATION_FAILED;
    return recorded.changed ? MIGRATION_APPLIED : MIGRATION_ALREADY_APPLIED;
}
