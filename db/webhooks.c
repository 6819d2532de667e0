#include "db/webhooks.h"

#include "db/mailboxes.h"

bool webhooks_next(struct rows *rows, struct webhook *webhook)
{
    if (!rows_next(rows))
        return false;
    *webhook = (struct webhook){
        .id = row_int(rows, 0),
        .player = row_int(rows, 1),
        .url = row_text(rows, 2),
        .secret = row_bytes(rows, 3),
        .disabled_reason = row_text(rows, 4),
        .created = row_time(rows, 5),
        .format = row_text(rows, 6),
    };
    return true;
}

bool webhooks_load(struct db *db, int64_t id, struct webhook *webhook)
{
    static struct statement load = {
        DB_READS, .sql = "SELECT id, player_id, url, secret, disabled_reason, created_at, format "
                         "FROM webhooks WHERE id = $1"};
    struct rows rows;

    *webhook = (struct webhook){0};
    if (!db_query(db, &load, ARGS(db_int(id)), &rows))
        return false;
    webhooks_next(&rows, webhook);
    return true;
}

bool webhooks_list(struct db *db, int64_t player, int64_t after, int64_t limit, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT id, player_id, url, secret, disabled_reason, created_at, format "
                         "FROM webhooks WHERE player_id = $1 AND id > $2 ORDER BY id LIMIT $3"};

    return db_query(db, &list, ARGS(db_int(player), db_int(after), db_int(limit)), rows);
}

bool webhooks_add(struct db *db, struct webhook *webhook, int most)
{
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO webhooks (player_id, url, secret, format, receiver) "
                          "SELECT $1, $2, $3, $5, receiver_of($2) "
                          "WHERE (SELECT count(*) FROM webhooks WHERE player_id = $1) < $4 "
                          "RETURNING id, created_at"};
    struct rows rows;

    db_queue(db, &add,
             ARGS(db_int(webhook->player), db_text(webhook->url),
                  db_bytes(webhook->secret.bytes, webhook->secret.length), db_int(most),
                  db_text(webhook->format)),
             &rows);
    mailboxes_refresh(db, webhook->player);
    if (!db_flush(db))
        return false;
    webhook->id = rows_next(&rows) ? row_int(&rows, 0) : 0;
    webhook->created = webhook->id ? row_time(&rows, 1) : 0;
    return true;
}

void webhooks_save(struct db *db, const struct webhook *webhook)
{
    static struct statement save = {
        DB_WRITES, .sql = "UPDATE webhooks SET secret = $2, format = $3 WHERE id = $1"};

    db_queue(db, &save,
             ARGS(db_int(webhook->id), db_bytes(webhook->secret.bytes, webhook->secret.length),
                  db_text(webhook->format)),
             NULL);
}

void webhooks_enable(struct db *db, const struct webhook *webhook)
{
    static struct statement enable = {
        DB_WRITES, .sql = "UPDATE webhooks SET disabled_reason = NULL WHERE id = $1"};
    static struct statement end_pause = {DB_WRITES,
                                         .sql = "UPDATE deliveries SET retry_at = now() "
                                                "WHERE webhook_id = $1 AND retry_at > now()"};

    db_queue(db, &enable, ARGS(db_int(webhook->id)), NULL);
    mailboxes_refresh(db, webhook->player);
    db_queue(db, &end_pause, ARGS(db_int(webhook->id)), NULL);
    mailboxes_schedule_channels(db, webhook->player);
}

/* In both of these the deliveries go last: once the mailbox is locked, no move can add one. */

void webhooks_remove(struct db *db, const struct webhook *webhook)
{
    static struct statement forget = {DB_WRITES, .sql = "DELETE FROM webhooks WHERE id = $1"};
    static struct statement empty = {DB_WRITES,
                                     .sql = "DELETE FROM deliveries WHERE webhook_id = $1"};

    db_queue(db, &forget, ARGS(db_int(webhook->id)), NULL);
    mailboxes_refresh(db, webhook->player);
    db_queue(db, &empty, ARGS(db_int(webhook->id)), NULL);
}

void webhooks_disable(struct db *db, const struct webhook *webhook, const char *reason)
{
    static struct statement disable = {
        DB_WRITES, .sql = "UPDATE webhooks SET disabled_reason = $2 WHERE id = $1"};
    static struct statement give_up = {
        DB_WRITES, .sql = "DELETE FROM deliveries WHERE webhook_id = $1 AND status = 'pending'"};

    db_queue(db, &disable, ARGS(db_int(webhook->id), db_text(reason)), NULL);
    mailboxes_refresh(db, webhook->player);
    db_queue(db, &give_up, ARGS(db_int(webhook->id)), NULL);
}
