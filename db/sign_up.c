#include "db/sign_up.h"

bool reserved_names_find(struct db *db, const char *name, int64_t player,
                         enum reservation *reservation)
{
    static struct statement find = {
        DB_READS, .sql = "SELECT given_up FROM reserved_names "
                         "WHERE name = lower($1 COLLATE \"C\") AND player_id IS DISTINCT FROM $2"};
    struct rows rows;

    if (!db_query(db, &find, ARGS(db_text(name), db_int(player)), &rows))
        return false;
    *reservation = NAME_FREE;
    if (rows_next(&rows))
        *reservation = row_bool(&rows, 0) ? NAME_GIVEN_UP : NAME_RESERVED;
    return true;
}

bool reserved_names_add(struct db *db, const char *name)
{
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO reserved_names (name, given_up) "
                          "VALUES (lower($1 COLLATE \"C\"), false) ON CONFLICT DO NOTHING"};

    return db_query(db, &add, ARGS(db_text(name)), NULL);
}

bool reserved_names_remove(struct db *db, const char *name, bool *found)
{
    static struct statement remove = {
        DB_WRITES,
        .sql = "DELETE FROM reserved_names WHERE name = lower($1 COLLATE \"C\") AND NOT given_up"};

    return db_change(db, &remove, ARGS(db_text(name)), found);
}

bool reserved_names_list(struct db *db, struct rows *names)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT name FROM reserved_names WHERE NOT given_up ORDER BY name"};

    return db_query(db, &list, NO_ARGS, names);
}

bool invitations_add(struct db *db, struct sign_up_invitation *invitation,
                     const struct secret_hash *hash, int64_t seconds, int most)
{
    static struct statement clear = {
        DB_WRITES,
        .sql = "DELETE FROM sign_up_invitations WHERE uses_left = 0 OR expires_at <= now()"};
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO sign_up_invitations (hash, label, uses_left, expires_at) "
                          "SELECT $1, $2, $3, now() + $4 * interval '1 second' "
                          "WHERE (SELECT count(*) FROM sign_up_invitations) < $5 "
                          "RETURNING id, expires_at"};
    struct rows rows;

    db_queue(db, &clear, NO_ARGS, NULL);
    if (!db_query(db, &add,
                  ARGS(db_hash(hash), db_text(invitation->label), db_int(invitation->uses_left),
                       db_int(seconds), db_int(most)),
                  &rows))
        return false;
    invitation->id = rows_next(&rows) ? row_int(&rows, 0) : 0;
    invitation->expires = invitation->id ? row_time(&rows, 1) : 0;
    return true;
}

bool invitations_use(struct db *db, const struct secret_hash *hash, bool *used)
{
    static struct statement use = {
        DB_WRITES, .sql = "UPDATE sign_up_invitations SET uses_left = uses_left - 1 "
                          "WHERE hash = $1 AND uses_left > 0 AND expires_at > now()"};

    return db_change(db, &use, ARGS(db_hash(hash)), used);
}

bool invitations_list(struct db *db, int64_t after, int64_t limit, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT id, label, uses_left, expires_at FROM sign_up_invitations "
                         "WHERE id > $1 AND uses_left > 0 AND expires_at > now() "
                         "ORDER BY id LIMIT $2"};

    return db_query(db, &list, ARGS(db_int(after), db_int(limit)), rows);
}

bool invitations_next(struct rows *rows, struct sign_up_invitation *invitation)
{
    if (!rows_next(rows))
        return false;
    *invitation = (struct sign_up_invitation){
        .id = row_int(rows, 0),
        .label = row_text(rows, 1),
        .uses_left = row_int(rows, 2),
        .expires = row_time(rows, 3),
    };
    return true;
}

bool invitations_remove(struct db *db, int64_t id, bool *found)
{
    static struct statement remove = {DB_WRITES,
                                      .sql = "DELETE FROM sign_up_invitations WHERE id = $1"};

    return db_change(db, &remove, ARGS(db_int(id)), found);
}
