#include "db/players.h"

bool players_add(struct db *db, struct account *account, const struct secret_hash *recovery)
{
    static struct statement add = {
        DB_WRITES,
        .sql = "WITH added AS ("
               "  INSERT INTO players (name, display_name, password_hash, recovery_hash, is_bot)"
               "  VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id) "
               "INSERT INTO mailboxes (player_id) SELECT id FROM added RETURNING player_id"};
    struct rows rows;

    if (!db_query(db, &add,
                  ARGS(db_text(account->name), db_text(account->display_name),
                       db_text(account->password_hash), db_hash(recovery), db_bool(account->bot)),
                  &rows))
        return false;
    account->id = rows_next(&rows) ? row_int(&rows, 0) : 0;
    return true;
}

/* Every statement that reads accounts begins with these public columns. */
bool players_next(struct rows *rows, struct account *account)
{
    *account = (struct account){0};
    if (!rows_next(rows))
        return false;
    account->id = row_int(rows, 0);
    account->name = row_text(rows, 1);
    account->display_name = row_text(rows, 2);
    account->bot = row_bool(rows, 3);
    account->moderator = row_bool(rows, 4);
    account->created = row_time(rows, 5);
    return true;
}

/* Looks for the id or, if that is 0, for the name. */
static bool read_account(struct db *db, int64_t id, const char *name, struct account *account)
{
    static struct statement load = {
        DB_READS, .sql =
                      "SELECT id, name, display_name, is_bot, role = 'moderator', created_at,"
                      "  password_hash, preferences, email_notices,"
                      "  CASE WHEN vacation_until > now() THEN vacation_until END,"
                      "  CASE WHEN muted_until > now() THEN muted_until END,"
                      "  CASE WHEN suspended_until > now() THEN suspended_until END, now() "
                      "FROM players "
                      "WHERE id = (SELECT coalesce($1, player_named($2))) AND deleted_at IS NULL"};
    struct rows rows;
    bool answered = db_query(db, &load, ARGS(db_id(id), db_text(name)), &rows);

    if (players_next(&rows, account)) {
        account->password_hash = row_text(&rows, 6);
        account->preferences = row_text(&rows, 7);
        account->email_notices = row_bool(&rows, 8);
        account->vacation_until = row_time(&rows, 9);
        account->muted_until = row_time(&rows, 10);
        account->suspended_until = row_time(&rows, 11);
        account->now = row_time(&rows, 12);
    }
    return answered;
}

bool players_find(struct db *db, const char *name, struct account *account)
{
    return read_account(db, 0, name, account);
}

bool players_find_by_any_name(struct db *db, const char *name, struct account *account)
{
    static struct statement former = {
        DB_READS,
        .sql = "SELECT player_id FROM reserved_names WHERE name = lower($1 COLLATE \"C\")"};
    struct rows rows;

    return db_query(db, &former, ARGS(db_text(name)), &rows) &&
           read_account(db, rows_next(&rows) ? row_int(&rows, 0) : 0, name, account);
}

bool players_load(struct db *db, int64_t id, struct account *account)
{
    return read_account(db, id, NULL, account);
}

bool players_lock(struct db *db, int64_t id, struct account *account)
{
    static struct statement lock = {DB_READS,
                                    .sql = "SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE"};

    db_queue(db, &lock, ARGS(db_int(id)), NULL);
    return players_load(db, id, account);
}

bool players_search(struct db *db, const struct player_search *search, struct rows *rows)
{
    /* Every character of a name sorts before the tilde, so the range holds just the prefix. */
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, name, display_name, is_bot, role = 'moderator', created_at FROM players "
               "WHERE lower(name COLLATE \"C\") >= lower($1 COLLATE \"C\")"
               "  AND lower(name COLLATE \"C\") < lower($1 COLLATE \"C\") || '~'"
               "  AND lower(name COLLATE \"C\") > lower($2 COLLATE \"C\") AND deleted_at IS NULL"
               "  AND (is_bot OR $4) AND (NOT is_bot OR $3) AND (role = 'moderator' OR NOT $5) "
               "ORDER BY lower(name COLLATE \"C\") LIMIT $6"};

    return db_query(db, &list,
                    ARGS(db_text(search->prefix), db_text(search->after), db_bool(search->bots),
                         db_bool(search->people), db_bool(search->only_moderators),
                         db_int(search->limit)),
                    rows);
}

void players_save(struct db *db, const struct account *account)
{
    static struct statement save = {
        DB_WRITES,
        .sql = "UPDATE players SET display_name = $2, password_hash = $3, preferences = $4::json,"
               "  email_notices = $5, is_bot = $6 WHERE id = $1"};

    db_queue(db, &save,
             ARGS(db_int(account->id), db_text(account->display_name),
                  db_text(account->password_hash), db_text(account->preferences),
                  db_bool(account->email_notices), db_bool(account->bot)),
             NULL);
}

void players_save_standing(struct db *db, const struct account *account)
{
    static struct statement save = {
        DB_WRITES,
        .sql = "WITH copied AS (UPDATE tokens SET suspended_until = $4 WHERE player_id = $1) "
               "UPDATE players SET role = CASE WHEN $2 THEN 'moderator' END,"
               "  muted_until = $3, suspended_until = $4 WHERE id = $1"};

    db_queue(db, &save,
             ARGS(db_int(account->id), db_bool(account->moderator), db_time(account->muted_until),
                  db_time(account->suspended_until)),
             NULL);
}

void players_rename(struct db *db, int64_t id, const char *name)
{
    static struct statement rename = {
        DB_WRITES, .sql =
                       "WITH old AS (INSERT INTO reserved_names (name, given_up, player_id)"
                       "    SELECT lower(name COLLATE \"C\"), true,"
                       "      CASE WHEN deleted_at IS NULL THEN id END FROM players WHERE id = $1"
                       "    ON CONFLICT (name) DO UPDATE"
                       "    SET given_up = true, player_id = excluded.player_id),"
                       "  copied AS (UPDATE tokens SET player_name = $2 WHERE player_id = $1) "
                       "UPDATE players SET name = $2 WHERE id = $1"};

    db_queue(db, &rename, ARGS(db_int(id), db_text(name)), NULL);
}
