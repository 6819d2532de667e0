#include "db/mail_queue.h"

enum { DEFAULT_LIFETIME = 3 * 24 * 60 * 60 };

void mail_queue_add(struct db *db, const struct queued_mail *mail)
{
    static struct statement add = {
        DB_WRITES, .sql =
                       "WITH added AS ("
                       "  INSERT INTO queued_mails (player_id, address, subject, body, expires_at)"
                       "  VALUES ($1, $2, $3, $4, now() + $5 * interval '1 second') RETURNING id) "
                       "SELECT schedule_job('queued_mail', id::text, now(), $1) FROM added"};

    db_queue(db, &add,
             ARGS(db_int(mail->player), db_text(mail->address), db_text(mail->subject),
                  db_text(mail->text), db_int(mail->lifetime ? mail->lifetime : DEFAULT_LIFETIME)),
             NULL);
}

bool mail_queue_load(struct db *db, int64_t id, struct queued_mail *mail)
{
    static struct statement load = {
        DB_READS, .sql = "SELECT player_id, address, subject, body, message_id::text, attempts "
                         "FROM queued_mails WHERE id = $1 AND expires_at > now()"};
    struct rows rows;

    *mail = (struct queued_mail){0};
    if (!db_query(db, &load, ARGS(db_int(id)), &rows))
        return false;
    if (rows_next(&rows))
        *mail = (struct queued_mail){
            .player = row_int(&rows, 0),
            .address = row_text(&rows, 1),
            .subject = row_text(&rows, 2),
            .text = row_text(&rows, 3),
            .message_id = row_text(&rows, 4),
            .attempts = (int)row_int(&rows, 5),
        };
    return true;
}

bool mail_queue_note_attempt(struct db *db, int64_t id)
{
    static struct statement note = {
        DB_WRITES, .sql = "UPDATE queued_mails SET attempts = attempts + 1 WHERE id = $1"};

    return db_query(db, &note, ARGS(db_int(id)), NULL);
}

bool mail_queue_remove(struct db *db, int64_t id)
{
    static struct statement forget = {DB_WRITES, .sql = "DELETE FROM queued_mails WHERE id = $1"};

    return db_query(db, &forget, ARGS(db_int(id)), NULL);
}
