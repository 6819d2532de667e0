#include "db/migrations.h"

/* This lock has no time-out, because waiting for another server's migration is in nobody's way.
 * Its number spells "bastide". */
static const char enter[] = "SELECT pg_advisory_xact_lock(x'62617374696465'::bigint);"
                            "CREATE TABLE IF NOT EXISTS migrations ("
                            "    name text PRIMARY KEY,"
                            "    applied_at timestamptz NOT NULL DEFAULT now())";

/* Requests queue behind a migration that waits for a table, so it waits only briefly. PostgreSQL
 * makes autovacuum give way only to a longer wait, so that is done first, in a mode of lock that
 * holds up no request. */
static const char limit_waits[] =
    "SET LOCAL lock_timeout = '5s';"
    "DO $$ BEGIN"
    "    EXECUTE (SELECT format('LOCK %s IN SHARE UPDATE EXCLUSIVE MODE',"
    "                           coalesce(string_agg(quote_ident(tablename), ','), 'migrations'))"
    "             FROM pg_tables WHERE schemaname = current_schema AND tableowner = current_user);"
    "END $$;"
    "SET LOCAL lock_timeout = '100ms'";

enum migration_outcome db_migrate(struct db *db, const char *name, const char *sql)
{
    static struct statement record = {
        DB_WRITES, .sql = "INSERT INTO migrations (name) VALUES ($1) ON CONFLICT DO NOTHING"};
    struct rows recorded = {0};

    db_begin(db);
    if (db_script(db, enter) && db_query(db, &record, ARGS(db_text(name)), &recorded) &&
        recorded.changed && db_script(db, limit_waits))
        db_script(db, sql);
    if (!db_commit(db))
        return MIGRATION_FAILED;
    return recorded.changed ? MIGRATION_APPLIED : MIGRATION_ALREADY_APPLIED;
}
