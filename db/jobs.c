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

bool jobs_due_kinds(struct db *db, const char *const *kinds, size_t count, struct rows *due)
{
    static struct statement find = {
        DB_READS, .sql = "SELECT kind FROM unnest($1) WITH ORDINALITY AS wanted (kind, place) "
                         "WHERE (SELECT min(run_at) FROM jobs WHERE kind = wanted.kind) <= now() "
                         "ORDER BY place"};

    return db_query(db, &find, ARGS(db_texts(kinds, count)), due);
}

/* A lease is written without waiting for the disk. Should a crash lose it, the job is due again.
 * Subqueries hide the arrays' lengths from the planner, which would else plan each call anew. */
bool jobs_claim(struct db *db, const char *const *kinds, size_t count,
                const struct job_owners *busy, const struct job_owners *served, int lease_ms,
                struct rows *claimed)
{
    static struct statement claim = {
        DB_WRITES,
        .sql =
            "UPDATE jobs SET lease = nextval('job_leases'), again_at = NULL,"
            "  attempts = attempts + 1, run_at = now() + $6 * interval '1 ms',"
            "  crashes = CASE WHEN attempts = 0 THEN 0 ELSE crashes + (lease IS NOT NULL)::int END "
            "WHERE ctid = ANY (ARRAY(SELECT coalesce("
            "  (SELECT ctid FROM jobs WHERE kind = wanted.kind AND run_at <= now()"
            "     AND (kind, coalesce(owner_id, 0)) NOT IN ("
            "       SELECT * FROM unnest((SELECT $2 || $4), (SELECT $3 || $5)))"
            "   ORDER BY run_at LIMIT 1 FOR UPDATE SKIP LOCKED),"
            "  (SELECT ctid FROM jobs WHERE kind = wanted.kind AND run_at <= now()"
            "     AND wanted.kind = ANY ((SELECT $4)::text[])"
            "     AND (kind, coalesce(owner_id, 0)) NOT IN ("
            "       SELECT * FROM unnest((SELECT $2), (SELECT $3)))"
            "   ORDER BY run_at LIMIT 1 FOR UPDATE SKIP LOCKED))"
            "  FROM unnest((SELECT $1)) AS wanted (kind))) "
            "RETURNING lease, kind, subject, owner_id, attempts, crashes,"
            "  (SELECT before.lease IS NOT NULL FROM jobs AS before"
            "   WHERE before.kind = jobs.kind AND before.subject = jobs.subject),"
            "  set_config('synchronous_commit', 'off', true)"};

    return db_query(db, &claim,
                    ARGS(db_texts(kinds, count), db_texts(busy->kinds, busy->count),
                         db_ints(busy->owners, busy->count), db_texts(served->kinds, served->count),
                         db_ints(served->owners, served->count), db_int(lease_ms)),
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
        .crashes = (int)row_int(claimed, 5),
        .taken_over = row_bool(claimed, 6),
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
                          "RETURNING set_config('synchronous_commit', 'off', true)"};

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
        DB_WRITES, .sql =
                       "SELECT finish_job($1, $2, $3,"
                       "  CASE WHEN $6 THEN 'infinity' ELSE now() + $4 * interval '1 ms' END, $5)"};

    return db_query(db, &finish,
                    ARGS(db_text(lease->kind), db_text(lease->subject), db_int(lease->number),
                         again_ms < 0 ? db_null(DB_INT) : db_int(again_ms), db_bool(failed),
                         db_bool(again_ms == JOB_IS_SET_ASIDE)),
                    NULL);
}

bool jobs_count_set_aside(struct db *db, const char *const *kinds, size_t count, int64_t *set_aside)
{
    static struct statement tally = {
        DB_READS, .sql = "SELECT count(*) FROM jobs WHERE kind = ANY ($1) AND run_at = 'infinity'"};
    struct rows rows;

    if (!db_query(db, &tally, ARGS(db_texts(kinds, count)), &rows) || !rows_next(&rows))
        return false;
    *set_aside = row_int(&rows, 0);
    return true;
}

void jobs_retry_set_aside(struct db *db, const char *const *kinds, size_t count, int max_crashes)
{
    static struct statement retry = {
        DB_WRITES, .sql = "UPDATE jobs SET run_at = now() WHERE ctid = ANY (ARRAY("
                          "  SELECT ctid FROM jobs WHERE kind = ANY ($1) AND run_at = 'infinity'"
                          "    AND crashes < $2 FOR UPDATE SKIP LOCKED))"};

    db_queue(db, &retry, ARGS(db_texts(kinds, count), db_int(max_crashes)), NULL);
}
