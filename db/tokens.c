#include "db/tokens.h"

/* A use is put on record only if the last one is older than this. */
#define USE_INTERVAL_US (INT64_C(10) * 60 * 1000000)

#define SELECT_BEARERS                                                                             \
    "SELECT hash, id, player_id, player_name, scope, suspended_until, used_at, expires_at, now() " \
    "FROM tokens "

void tokens_find(struct db *db, const struct secret_hash *hash, struct rows *found)
{
    static struct statement find_all = {DB_READS, .sql = SELECT_BEARERS "WHERE hash = ANY ($1)"};
    static struct statement find = {DB_READS, .sql = SELECT_BEARERS "WHERE hash = $1",
                                    .merged = &find_all};

    db_queue(db, &find, ARGS(db_hash(hash)), found);
}

/* Every request reads this, and the times cost less to compare here than in the query. */
bool tokens_found(struct rows *rows, struct bearer *bearer)
{
    if (!rows_next(rows))
        return false;

    int64_t suspended_until = row_time(rows, 5), used = row_time(rows, 6);
    int64_t expires = row_time(rows, 7), now = row_time(rows, 8);

    *bearer = (struct bearer){
        .token = row_int(rows, 1),
        .player = row_int(rows, 2),
        .player_name = row_text(rows, 3),
        .scope = row_text(rows, 4),
        .suspended_until = suspended_until > now ? suspended_until : 0,
        .use_is_noted = used > now - USE_INTERVAL_US,
    };
    return !expires || expires > now;
}

bool tokens_note_use(struct db *db, int64_t id, bool *still_valid)
{
    static struct statement use = {DB_WRITES, .sql = "SELECT use_token($1)"};
    struct rows rows;

    if (!db_query(db, &use, ARGS(db_int(id)), &rows) || !rows_next(&rows))
        return false;
    *still_valid = row_bool(&rows, 0);
    return true;
}

bool tokens_list(struct db *db, int64_t player, int64_t after, int64_t limit, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT id, scope, label, created_at, used_at, expires_at FROM tokens "
                         "WHERE player_id = $1 AND id > $2 AND (expires_at > now()) IS NOT false "
                         "ORDER BY id LIMIT $3"};

    return db_query(db, &list, ARGS(db_int(player), db_int(after), db_int(limit)), rows);
}

bool tokens_next(struct rows *rows, struct token *token)
{
    if (!rows_next(rows))
        return false;
    *token = (struct token){
        .id = row_int(rows, 0),
        .scope = row_text(rows, 1),
        .label = row_text(rows, 2),
        .created = row_time(rows, 3),
        .last_used = row_time(rows, 4),
        .expires = row_time(rows, 5),
    };
    return true;
}

bool tokens_count(struct db *db, int64_t player, int64_t *count)
{
    static struct statement expire = {
        DB_WRITES, .sql = "DELETE FROM tokens WHERE player_id = $1 AND expires_at <= now()"};
    static struct statement tally = {DB_READS,
                                     .sql = "SELECT count(*) FROM tokens WHERE player_id = $1"};

    db_queue(db, &expire, ARGS(db_int(player)), NULL);
    return db_query_number(db, &tally, ARGS(db_int(player)), count);
}

bool tokens_add(struct db *db, struct token *token, const struct secret_hash *hash,
                int64_t lifetime)
{
    static struct statement add = {
        DB_WRITES,
        .sql = "INSERT INTO tokens"
               "  (player_id, player_name, suspended_until, hash, scope, label, expires_at) "
               "SELECT id, name, suspended_until, $2, $3, $4, now() + $5 * interval '1 second' "
               "FROM players WHERE id = $1 RETURNING id, created_at, expires_at"};
    struct rows rows;

    if (!db_query(db, &add,
                  ARGS(db_int(token->player), db_hash(hash), db_text(token->scope),
                       db_text(token->label), db_id(lifetime)),
                  &rows) ||
        !rows_next(&rows))
        return false;
    token->id = row_int(&rows, 0);
    token->created = row_time(&rows, 1);
    token->expires = row_time(&rows, 2);
    return true;
}

bool tokens_remove(struct db *db, int64_t player, int64_t id, bool *found)
{
    static struct statement revoke = {DB_WRITES,
                                      .sql = "DELETE FROM tokens WHERE player_id = $1 AND id = $2"};

    return db_change(db, &revoke, ARGS(db_int(player), db_int(id)), found);
}

void tokens_remove_oldest(struct db *db, int64_t player)
{
    static struct statement revoke = {
        DB_WRITES,
        .sql = "DELETE FROM tokens WHERE id = (SELECT min(id) FROM tokens WHERE player_id = $1)"};

    db_queue(db, &revoke, ARGS(db_int(player)), NULL);
}

void tokens_remove_others(struct db *db, int64_t player, int64_t kept)
{
    /* A link or an authorization code that is still out would let a device back in. */
    static struct statement revoke = {
        DB_WRITES, .sql = "WITH links AS (DELETE FROM sign_in_links WHERE player_id = $1),"
                          "  codes AS (DELETE FROM authorization_codes WHERE player_id = $1) "
                          "DELETE FROM tokens WHERE player_id = $1 AND id <> $2"};

    db_queue(db, &revoke, ARGS(db_int(player), db_int(kept)), NULL);
}
