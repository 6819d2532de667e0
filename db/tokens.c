#include "db/tokens.h"

#define BEARER_COLUMNS "id, player_id, player_name, scope"
#define TOKEN_COLUMNS BEARER_COLUMNS ", label, created_at"

void tokens_find(struct db *db, const struct secret_hash *hash, struct rows *found)
{
    static struct statement find = {DB_READS,
                                    .sql = "SELECT " BEARER_COLUMNS " FROM tokens WHERE hash = $1"};

    db_queue(db, &find, ARGS(db_bytes(hash->bytes, sizeof hash->bytes)), found);
}

bool tokens_list(struct db *db, int64_t player, int64_t after, int64_t limit, struct rows *rows)
{
    static struct statement list = {DB_READS,
                                    .sql = "SELECT " TOKEN_COLUMNS " FROM tokens "
                                           "WHERE player_id = $1 AND id > $2 ORDER BY id LIMIT $3"};

    return db_query(db, &list, ARGS(db_int(player), db_int(after), db_int(limit)), rows);
}

bool tokens_found(struct rows *rows, struct token *token)
{
    if (!rows_next(rows))
        return false;
    *token = (struct token){
        .id = row_int(rows, 0),
        .player = row_int(rows, 1),
        .player_name = row_text(rows, 2),
        .scope = row_text(rows, 3),
    };
    return true;
}

bool tokens_next(struct rows *rows, struct token *token)
{
    if (!tokens_found(rows, token))
        return false;
    token->label = row_text(rows, 4);
    token->created = row_time(rows, 5);
    return true;
}

bool tokens_count(struct db *db, int64_t player, int64_t *count)
{
    static struct statement tally = {DB_READS,
                                     .sql = "SELECT count(*) FROM tokens WHERE player_id = $1"};
    struct rows rows;

    if (!db_query(db, &tally, ARGS(db_int(player)), &rows) || !rows_next(&rows))
        return false;
    *count = row_int(&rows, 0);
    return true;
}

bool tokens_add(struct db *db, struct token *token, const struct secret_hash *hash)
{
    static struct statement add = {
        DB_WRITES,
        .sql = "INSERT INTO tokens (player_id, player_name, hash, scope, label) "
               "SELECT id, name, $2, $3, $4 FROM players WHERE id = $1 RETURNING id, created_at"};
    struct rows rows;

    if (!db_query(db, &add,
                  ARGS(db_int(token->player), db_bytes(hash->bytes, sizeof hash->bytes),
                       db_text(token->scope), db_text(token->label)),
                  &rows) ||
        !rows_next(&rows))
        return false;
    token->id = row_int(&rows, 0);
    token->created = row_time(&rows, 1);
    return true;
}

bool tokens_remove(struct db *db, int64_t player, int64_t id, bool *found)
{
    static struct statement revoke = {DB_WRITES,
                                      .sql = "DELETE FROM tokens WHERE player_id = $1 AND id = $2"};
    struct rows rows;

    if (!db_query(db, &revoke, ARGS(db_int(player), db_int(id)), &rows))
        return false;
    *found = rows.changed > 0;
    return true;
}

void tokens_remove_oldest(struct db *db, int64_t player)
{
    static struct statement revoke = {
        DB_WRITES,
        .sql = "DELETE FROM tokens WHERE id = (SELECT min(id) FROM tokens WHERE player_id = $1)"};

    db_queue(db, &revoke, ARGS(db_int(player)), NULL);
}
