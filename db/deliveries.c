#include "db/deliveries.h"

bool deliveries_backlog(struct db *db, const struct webhook *webhook, bool in_order,
                        struct backlog *backlog)
{
    static struct statement read = {
        DB_READS,
        .sql =
            "WITH oldest AS (SELECT notice_id AS id FROM deliveries"
            "  WHERE webhook_id = $1 AND status = 'pending' ORDER BY notice_id LIMIT 1) "
            "SELECT oldest.id - 1, (array_agg(notice_id) FILTER (WHERE status <> 'pending'))::text,"
            "  max(attempts) FILTER (WHERE status = 'pending'),"
            "  (1e6 * extract(epoch FROM max(retry_at) - now()))::bigint "
            "FROM oldest JOIN deliveries ON webhook_id = $1 AND notice_id >= oldest.id"
            "  AND notice_id <= oldest.id + $2 "
            "GROUP BY oldest.id"};
    struct rows rows;

    *backlog = (struct backlog){0};
    if (!db_query(db, &read, ARGS(db_int(webhook->id), db_int(in_order ? 0 : INT32_MAX)), &rows))
        return false;
    if (rows_next(&rows))
        *backlog = (struct backlog){
            .cursor = {webhook->player, row_int(&rows, 0), row_text(&rows, 1)},
            .attempts = (int)row_int(&rows, 2),
            .pause = row_int(&rows, 3),
        };
    return true;
}

bool deliveries_recent(struct db *db, const struct webhook *webhook, struct rows *rows)
{
    static struct statement recent = {
        DB_READS,
        .sql = "SELECT " NOTICE_COLUMNS ","
               "  status, attempts, attempted_at, retry_at, http_status, error FROM deliveries"
               "  JOIN notices_with_names AS notice ON player_id = $2 AND id = notice_id "
               "WHERE webhook_id = $1 AND attempts > 0 ORDER BY notice_id DESC LIMIT $3"};

    return db_query(db, &recent,
                    ARGS(db_int(webhook->id), db_int(webhook->player), db_int(DELIVERIES_KEPT)),
                    rows);
}

bool deliveries_next(struct rows *rows, struct delivery *delivery)
{
    if (!rows_next(rows))
        return false;
    *delivery = (struct delivery){
        .notice = notice_from_row(rows),
        .status = row_text(rows, NOTICE_COLUMN_COUNT),
        .attempts = (int)row_int(rows, NOTICE_COLUMN_COUNT + 1),
        .attempted = row_time(rows, NOTICE_COLUMN_COUNT + 2),
        .retry_at = row_time(rows, NOTICE_COLUMN_COUNT + 3),
        .http_status = (int)row_int(rows, NOTICE_COLUMN_COUNT + 4),
        .error = row_text(rows, NOTICE_COLUMN_COUNT + 5),
    };
    return true;
}

void deliveries_record(struct db *db, const struct webhook *webhook,
                       const struct delivery *delivery, int64_t pause)
{
    static struct statement record = {
        DB_WRITES,
        .sql = "UPDATE deliveries SET status = $3, attempts = $4, attempted_at = now(),"
               "  retry_at = now() + $5 * interval '1 microsecond', http_status = $6, error = $7 "
               "WHERE webhook_id = $1 AND notice_id = $2 AND status = 'pending'"};

    db_queue(db, &record,
             ARGS(db_int(webhook->id), db_int(delivery->notice.id), db_text(delivery->status),
                  db_int(delivery->attempts), db_id(pause), db_id(delivery->http_status),
                  db_text(delivery->error)),
             NULL);
}

void deliveries_settle(struct db *db, int64_t webhook, int64_t through)
{
    static struct statement settle = {
        DB_WRITES, .sql = "DELETE FROM deliveries WHERE webhook_id = $1 AND notice_id <= $2 AND ("
                          "  status = 'pending' OR notice_id <= ("
                          "    SELECT notice_id FROM deliveries"
                          "    WHERE webhook_id = $1 AND notice_id <= $2 AND status <> 'pending'"
                          "    ORDER BY notice_id DESC OFFSET $3 LIMIT 1))"};

    db_queue(db, &settle, ARGS(db_int(webhook), db_int(through), db_int(DELIVERIES_KEPT)), NULL);
}
