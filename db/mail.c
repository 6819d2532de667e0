#include "db/mail.h"

bool mail_load(struct db *db, int64_t player, struct mail_address *found)
{
    static struct statement load = {
        DB_READS, .sql = "SELECT address, status = 'confirmed' AND refusal IS NULL,"
                         "  status = 'new' AND confirm_by > now() AND refusal IS NULL,"
                         "  confirm_code, unsubscribe_code, refusal,"
                         "  confirm_by, attempts, coalesce(spelling, address) "
                         "FROM mail_addresses WHERE player_id = $1"};
    struct rows rows;

    *found = (struct mail_address){0};
    if (!db_query(db, &load, ARGS(db_int(player)), &rows))
        return false;
    if (rows_next(&rows))
        *found = (struct mail_address){
            .address = row_text(&rows, 0),
            .confirmed = row_bool(&rows, 1),
            .to_be_asked = row_bool(&rows, 2),
            .confirm_code = row_text(&rows, 3),
            .unsubscribe_code = row_text(&rows, 4),
            .refusal = row_text(&rows, 5),
            .confirm_by = row_time(&rows, 6),
            .attempts = (int)row_int(&rows, 7),
            .spelling = row_text(&rows, 8),
        };
    return true;
}

bool mail_find_link(struct db *db, enum mail_link link, const char *code, int64_t *player)
{
    static struct statement find[] = {
        [LINK_CONFIRM] = {DB_READS,
                          .sql = "SELECT player_id FROM mail_addresses WHERE confirm_code = $1"
                                 "  AND (status = 'confirmed' OR confirm_by > now())"},
        [LINK_UNSUBSCRIBE] = {DB_READS, .sql = "SELECT player_id FROM mail_addresses "
                                               "WHERE unsubscribe_code = $1"},
    };
    struct rows rows;

    if (!db_query(db, &find[link], ARGS(db_text(code)), &rows))
        return false;
    *player = rows_next(&rows) ? row_int(&rows, 0) : 0;
    return true;
}

void mail_set(struct db *db, int64_t player, const struct mail_address *fresh, int64_t confirm_by)
{
    static struct statement add = {
        DB_WRITES,
        .sql = "INSERT INTO mail_addresses"
               "  (player_id, address, confirm_code, unsubscribe_code, confirm_by, spelling) "
               "VALUES ($1, $2, $3, $4, $5, nullif($6, $2))"};

    mail_remove(db, player);
    db_queue(db, &add,
             ARGS(db_int(player), db_text(fresh->address), db_text(fresh->confirm_code),
                  db_text(fresh->unsubscribe_code), db_time(confirm_by), db_text(fresh->spelling)),
             NULL);
}

void mail_remove(struct db *db, int64_t player)
{
    static struct statement forget = {DB_WRITES,
                                      .sql = "DELETE FROM mail_addresses WHERE player_id = $1"};

    db_queue(db, &forget, ARGS(db_int(player)), NULL);
}

void mail_confirm(struct db *db, const char *code)
{
    static struct statement confirm = {
        DB_WRITES,
        .sql = "WITH confirmed AS ("
               "  UPDATE mail_addresses SET status = 'confirmed', refusal = NULL"
               "  WHERE confirm_code = $1 AND status <> 'confirmed' RETURNING player_id),"
               "rewound AS ("
               "  UPDATE mailboxes"
               "  SET wants_mail = true, mailed_notice = 0, confirmed_notice = last_notice"
               "  WHERE player_id IN (SELECT player_id FROM confirmed) RETURNING player_id) "
               "SELECT schedule_job('mail', player_id::text, now(), player_id) FROM rewound"};

    db_queue(db, &confirm, ARGS(db_text(code)), NULL);
}

bool mail_note_asked(struct db *db, const char *code)
{
    static struct statement note = {DB_WRITES, .sql = "UPDATE mail_addresses SET status = 'asked' "
                                                      "WHERE confirm_code = $1 AND status = 'new'"};

    return db_query(db, &note, ARGS(db_text(code)), NULL);
}

bool mail_note_attempts(struct db *db, int64_t player, int attempts)
{
    static struct statement note = {
        DB_WRITES, .sql = "UPDATE mail_addresses SET attempts = $2 WHERE player_id = $1"};

    return db_query(db, &note, ARGS(db_int(player), db_int(attempts)), NULL);
}

bool mail_note_refusal(struct db *db, int64_t player, const char *address, const char *refusal,
                       bool *was_new)
{
    static struct statement note = {
        DB_WRITES, .sql = "UPDATE mail_addresses SET refusal = $3 "
                          "WHERE player_id = $1 AND address = $2 AND refusal IS NULL"};
    struct rows rows;

    if (!db_query(db, &note, ARGS(db_int(player), db_text(address), db_text(refusal)), &rows))
        return false;
    *was_new = rows.changed > 0;
    return true;
}
