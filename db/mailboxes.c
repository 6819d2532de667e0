#include "db/mailboxes.h"

bool mailboxes_last_notice(struct db *db, int64_t player, int64_t *last)
{
    static struct statement read = {
        DB_READS, .sql = "SELECT last_notice FROM mailboxes WHERE player_id = $1"};
    struct rows rows;

    if (!db_query(db, &read, ARGS(db_int(player)), &rows))
        return false;
    *last = rows_next(&rows) ? row_int(&rows, 0) : 0;
    return true;
}

bool mailboxes_cursors(struct db *db, const char *const *players, size_t count, struct rows *rows)
{
    static struct statement cursors = {DB_READS,
                                       .sql = "SELECT player_id::text, last_notice FROM mailboxes "
                                              "WHERE player_id = ANY ($1::bigint[])"};

    return db_query(db, &cursors, ARGS(db_texts(players, count)), rows);
}

void mailboxes_refresh(struct db *db, int64_t player)
{
    static struct statement refresh = {
        DB_WRITES,
        .sql = "UPDATE mailboxes SET"
               "  has_webhooks = EXISTS (SELECT FROM webhooks"
               "    WHERE player_id = $1 AND disabled_reason IS NULL),"
               "  has_push = EXISTS (SELECT FROM push_subscriptions WHERE player_id = $1),"
               "  wants_mail = EXISTS (SELECT FROM mail_addresses JOIN players ON id = player_id"
               "    WHERE id = $1 AND status = 'confirmed' AND refusal IS NULL AND email_notices),"
               "  mailed_notice = CASE WHEN wants_mail THEN mailed_notice ELSE last_notice END "
               "WHERE player_id = $1"};

    db_queue(db, &refresh, ARGS(db_int(player)), NULL);
}

void mailboxes_schedule_channels(struct db *db, int64_t player)
{
    static struct statement schedule = {
        DB_WRITES, .sql =
                       "WITH locked AS MATERIALIZED ("
                       "  SELECT mailboxes AS box FROM mailboxes WHERE player_id = $1 FOR UPDATE) "
                       "SELECT schedule_channels(box) FROM locked"};

    db_queue(db, &schedule, ARGS(db_int(player)), NULL);
}

bool mailboxes_mail_cursor(struct db *db, int64_t player, struct mail_cursor *cursor)
{
    static struct statement read = {DB_READS,
                                    .sql = "SELECT wants_mail, mailed_notice, confirmed_notice "
                                           "FROM mailboxes WHERE player_id = $1"};
    struct rows rows;

    *cursor = (struct mail_cursor){0};
    if (!db_query(db, &read, ARGS(db_int(player)), &rows))
        return false;
    if (rows_next(&rows))
        *cursor = (struct mail_cursor){row_bool(&rows, 0), row_int(&rows, 1), row_int(&rows, 2)};
    return true;
}

void mailboxes_note_mailed(struct db *db, int64_t player, int64_t notice)
{
    static struct statement note = {DB_WRITES, .sql =
                                                   "UPDATE mailboxes SET mailed_notice = $2 "
                                                   "WHERE player_id = $1 AND mailed_notice < $2"};

    db_queue(db, &note, ARGS(db_int(player), db_int(notice)), NULL);
}

void mailboxes_erase(struct db *db, int64_t player)
{
    /* The mailbox goes first: once that is locked, no move can add to the rest. */
    static struct statement steps[] = {
        {DB_WRITES, .sql = "DELETE FROM mailboxes WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM notices WHERE player_id = $1"},
        {DB_WRITES, .sql = "WITH gone AS (DELETE FROM webhooks WHERE player_id = $1 RETURNING id) "
                           "DELETE FROM deliveries WHERE webhook_id IN (SELECT id FROM gone)"},
        {DB_WRITES, .sql = "DELETE FROM mail_addresses WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM queued_mails WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM push_subscriptions WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM notice_settings WHERE player_id = $1"},
    };

    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        db_queue(db, &steps[i], ARGS(db_int(player)), NULL);
}
