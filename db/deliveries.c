#include "db/deliveries.h"

#define SELECT_DELIVERY                                                                            \
    "SELECT " NOTICE_COLUMNS ", status, attempts, attempted_at, retry_at, http_status, error,"     \
    "  now() FROM deliveries JOIN notices ON player_id = $2 AND id = notice_id "                   \
    "WHERE webhook_id = $1 "

bool deliveries_first_pending(struct db *db, const struct webhook *webhook, struct rows *rows)
{
    static struct statement first = {DB_READS, .sql = SELECT_DELIVERY
                                               "AND status = 'pending' ORDER BY notice_id LIMIT 1"};

    return db_query(db, &first, ARGS(db_int(webhook->id), db_int(webhook->player)), rows);
}

bool deliveries_recent(struct db *db, const struct webhook *webhook, struct rows *rows)
{
    static struct statement recent = {
        DB_READS, .sql = SELECT_DELIVERY "AND attempts > 0 ORDER BY notice_id DESC LIMIT $3"};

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
        .status = row_text(rows, 5),
        .attempts = (int)row_int(rows, 6),
        .attempted = row_time(rows, 7),
        .retry_at = row_time(rows, 8),
        .http_status = (int)row_int(rows, 9),
        .error = row_text(rows, 10),
        .now = row_time(rows, 11),
    };
    return true;
}

void deliveries_record(struct db *db, const struct webhook *webhook,
                       const struct delivery *delivery, int64_t pause)
{
    /* Notices are numbered without gaps and sent in order, so all of these are settled. */
    static struct statement trim = {
        DB_WRITES, .sql = "DELETE FROM deliveries WHERE webhook_id = $1 AND notice_id <= $2"};
    static struct statement record = {
        DB_WRITES,
        .sql = "UPDATE deliveries SET status = $3, attempts = $4, attempted_at = now(),"
               "  retry_at = now() + $5 * interval '1 microsecond', http_status = $6, error = $7 "
               "WHERE webhook_id = $1 AND notice_id = $2 AND status = 'pending'"};

    db_queue(db, &trim, ARGS(db_int(webhook->id), db_int(delivery->notice.id - DELIVERIES_KEPT)),
             NULL);
    db_queue(db, &record,
             ARGS(db_int(webhook->id), db_int(delivery->notice.id), db_text(delivery->status),
                  db_int(delivery->attempts), db_id(pause), db_id(delivery->http_status),
                  db_text(delivery->error)),
             NULL);
}
