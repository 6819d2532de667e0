#include "db/players.h"

#define SELECT_ACCOUNT                                                                             \
    "SELECT id, name, display_name, password_hash, preferences,"                                   \
    "  CASE WHEN vacation_until > now() THEN vacation_until END, created_at, now(),"               \
    "  email_notices "                                                                             \
    "FROM players WHERE deleted_at IS NULL AND "

bool players_add(struct db *db, struct account *account, const struct secret_hash *recovery)
{
    static struct statement add = {
        DB_WRITES,
        .sql = "WITH added AS ("
               "  INSERT INTO players (name, display_name, password_hash, recovery_hash)"
               "  VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING id) "
               "INSERT INTO mailboxes (player_id) SELECT id FROM added RETURNING player_id"};
    struct rows rows;

    if (!db_query(db, &add,
                  ARGS(db_text(account->name), db_text(account->display_name),
                       db_text(account->password_hash),
                       db_bytes(recovery->bytes, sizeof recovery->bytes)),
                  &rows))
        return false;
    account->id = rows_next(&rows) ? row_int(&rows, 0) : 0;
    return true;
}

static bool read_account(struct db *db, struct statement *statement, struct db_value key,
                         struct account *account)
{
    struct rows rows;

    *account = (struct account){0};
    if (!db_query(db, statement, (struct db_args){&key, 1}, &rows))
        return false;
    if (rows_next(&rows))
        *account = (struct account){
            .id = row_int(&rows, 0),
            .name = row_text(&rows, 1),
            .display_name = row_text(&rows, 2),
            .password_hash = row_text(&rows, 3),
            .preferences = row_text(&rows, 4),
            .vacation_until = row_time(&rows, 5),
            .created = row_time(&rows, 6),
            .now = row_time(&rows, 7),
            .email_notices = row_bool(&rows, 8),
        };
    return true;
}

bool players_find(struct db *db, const char *name, struct account *account)
{
    static struct statement find = {DB_READS,
                                    .sql = SELECT_ACCOUNT "id = (SELECT player_named($1))"};

    return read_account(db, &find, db_text(name), account);
}

bool players_load(struct db *db, int64_t id, struct account *account)
{
    static struct statement load = {DB_READS, .sql = SELECT_ACCOUNT "id = $1"};

    return read_account(db, &load, db_int(id), account);
}

bool players_lock(struct db *db, int64_t id, struct account *account)
{
    static struct statement lock = {DB_READS, .sql = SELECT_ACCOUNT "id = $1 FOR NO KEY UPDATE"};

    return read_account(db, &lock, db_int(id), account);
}

bool players_recover(struct db *db, int64_t id, const struct secret_hash *spent,
                     const struct secret_hash *fresh, bool *matched)
{
    static struct statement recover = {
        DB_WRITES,
        .sql = "UPDATE players SET recovery_hash = $3 WHERE id = $1 AND recovery_hash = $2"};
    struct rows rows;

    if (!db_query(db, &recover,
                  ARGS(db_int(id), db_bytes(spent->bytes, sizeof spent->bytes),
                       db_bytes(fresh->bytes, sizeof fresh->bytes)),
                  &rows))
        return false;
    *matched = rows.changed > 0;
    return true;
}

void players_save(struct db *db, const struct account *account)
{
    static struct statement save = {
        DB_WRITES,
        .sql = "UPDATE players SET display_name = $2, password_hash = $3, preferences = $4::json,"
               "  email_notices = $5 WHERE id = $1"};

    db_queue(db, &save,
             ARGS(db_int(account->id), db_text(account->display_name),
                  db_text(account->password_hash), db_text(account->preferences),
                  db_bool(account->email_notices)),
             NULL);
}

void players_set_recovery(struct db *db, int64_t id, const struct secret_hash *fresh)
{
    static struct statement set = {DB_WRITES,
                                   .sql = "UPDATE players SET recovery_hash = $2 WHERE id = $1"};

    db_queue(db, &set, ARGS(db_int(id), db_bytes(fresh->bytes, sizeof fresh->bytes)), NULL);
}

void players_erase(struct db *db, int64_t id)
{
    /* The mailbox goes first: once that is locked, no move can add to the rest. */
    static struct statement steps[] = {
        {DB_WRITES, .sql = "DELETE FROM mailboxes WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM notices WHERE player_id = $1"},
        {DB_WRITES, .sql = "WITH gone AS (DELETE FROM webhooks WHERE player_id = $1 RETURNING id) "
                           "DELETE FROM deliveries WHERE webhook_id IN (SELECT id FROM gone)"},
        {DB_WRITES, .sql = "DELETE FROM mail_addresses WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM messages WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM tokens WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM blocks WHERE player_id = $1 OR blocked_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM notes WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM vacations WHERE player_id = $1"},
        {DB_WRITES, .sql = "UPDATE players SET display_name = NULL, password_hash = NULL,"
                           "  recovery_hash = NULL, preferences = '{}', vacation_until = NULL,"
                           "  deleted_at = now() WHERE id = $1"},
    };

    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        db_queue(db, &steps[i], ARGS(db_int(id)), NULL);
}
