#include "db/jobs.h"

void jobs_schedule(struct db *db, const char *kind, const char *subject)
{
    static struct statement schedule = {
        DB_WRITES, .sql = "WITH asked AS (SELECT schedule_job($1, $2, now())) SELECT FROM asked"};

    db_queue(db, &schedule, ARGS(db_text(kind), db_text(subject)), NULL);
}

void jobs_schedule_for(struct db *db, const char *kind, int64_t player)
{
    static struct statement schedule = {
        DB_WRITES,
        .sql = "WITH asked AS (SELECT schedule_job($1, $2::text, now(), $2)) SELECT FROM asked"};

    db_queue(db, &schedule, ARGS(db_text(kind), db_int(player)), NULL);
}

/* A lease need not wait for the disk: should a crash lose it, the job is simply due again. */
#define WITHOUT_WAITING "set_config('synchronous_commit', 'off', true)"

bool jobs_claim(struct db *db, const char *const *kinds, size_t count,
                const struct job_owners *busy, int lease_ms, struct rows *claimed)
{
    static struct statement claim = {
        DB_WRITES,
        .sql = "UPDATE jobs SET lease = nextval('job_leases'), again_at = NULL,"
               "  attempts = attempts + 1, run_at = now() + $4 * interval '1 ms' "
               "WHERE ctid = ANY (ARRAY("
               "  SELECT due.ctid FROM unnest($1) AS wanted (kind), LATERAL ("
               "    SELECT ctid FROM jobs WHERE kind = wanted.kind AND run_at <= now()"
               "      AND (kind, coalesce(owner_id, 0)) NOT IN (SELECT * FROM unnest($2, $3))"
               "    ORDER BY run_at LIMIT 1 FOR UPDATE SKIP LOCKED) AS due)) "
               "RETURNING lease, kind, subject, owner_id, attempts, " WITHOUT_WAITING};

    return db_query(db, &claim,
                    ARGS(db_texts(kinds, count), db_texts(busy->kinds, busy->count),
                         db_ints(busy->owners, busy->count), db_int(lease_ms)),
                    claimed);
}

bool jobs_next_lease(struct rows *claimed, struct lease *lease)
{
    if (!rows_next(claimed))
        return false;
    *lease = (struct lease){
        .number = row_int(claimed, 0),
        .kind = row_text(claimed, 1),
        .subject = row_text(claimed, 2),
        .owner = row_int(claimed, 3),
        .attempts = (int)row_int(claimed, 4),
    };
    return true;
}

bool jobs_renew(struct db *db, const struct lease *const *leases, size_t count, int lease_ms)
{
    /* Waiting for one row while holding another could deadlock with a move. */
    static struct statement renew = {
        DB_WRITES, .sql = "UPDATE jobs SET run_at = now() + $4 * interval '1 ms' "
                          "WHERE ctid = (SELECT ctid FROM jobs WHERE kind = $1 AND subject = $2"
                          "              AND lease = $3 FOR UPDATE SKIP LOCKED) "
                          "RETURNING " WITHOUT_WAITING};

    for (size_t i = 0; i < count; i++)
        db_queue(db, &renew,
                 ARGS(db_text(leases[i]->kind), db_text(leases[i]->subject),
                      db_int(leases[i]->number), db_int(lease_ms)),
                 NULL);
    return count == 0 || db_flush(db);
}

bool jobs_finish(struct db *db, const struct lease *lease, int64_t again_ms, bool failed)
{
    static struct statement finish = {
        DB_WRITES, .sql = "SELECT finish_job($1, $2, $3, now() + $4 * interval '1 ms', $5)"};

    return db_query(db, &finish,
                    ARGS(db_text(lease->kind), db_text(lease->subject), db_int(lease->number),
                         again_ms < 0 ? db_null(DB_INT) : db_int(again_ms), db_bool(failed)),
                    NULL);
}
