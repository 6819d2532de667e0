#include "db/authorization_codes.h"

void authorization_codes_add(struct db *db, const struct authorization_code *code,
                             const struct secret_hash *hash, int seconds, int most)
{
    static struct statement add = {
        DB_WRITES,
        .sql =
            "WITH oldest AS (DELETE FROM authorization_codes WHERE hash IN ("
            "  SELECT hash FROM authorization_codes WHERE player_id = $1"
            "  ORDER BY expires_at DESC OFFSET $9 - 1)) "
            "INSERT INTO authorization_codes"
            "  (player_id, hash, client_id, redirect_uri, code_challenge, scope, label, expires_at)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7, now() + $8 * interval '1 second')"};

    db_queue(db, &add,
             ARGS(db_int(code->player), db_hash(hash), db_text(code->client_id),
                  db_text(code->redirect_uri), db_text(code->code_challenge), db_text(code->scope),
                  db_text(code->label), db_int(seconds), db_int(most)),
             NULL);
}

bool authorization_codes_find(struct db *db, const struct secret_hash *hash,
                              struct authorization_code *code)
{
    static struct statement find = {
        DB_READS, .sql =
                      "SELECT player_id, client_id, redirect_uri, code_challenge, scope, label,"
                      "  token_id, expires_at <= now() FROM authorization_codes WHERE hash = $1"};
    struct rows rows;

    *code = (struct authorization_code){0};
    if (!db_query(db, &find, ARGS(db_hash(hash)), &rows))
        return false;
    if (rows_next(&rows))
        *code = (struct authorization_code){
            .player = row_int(&rows, 0),
            .client_id = row_text(&rows, 1),
            .redirect_uri = row_text(&rows, 2),
            .code_challenge = row_text(&rows, 3),
            .scope = row_text(&rows, 4),
            .label = row_text(&rows, 5),
            .token = row_int(&rows, 6),
            .expired = row_bool(&rows, 7),
        };
    return true;
}

void authorization_codes_spend(struct db *db, const struct secret_hash *hash, int64_t token)
{
    static struct statement spend = {
        DB_WRITES, .sql = "UPDATE authorization_codes SET token_id = $2 WHERE hash = $1"};

    db_queue(db, &spend, ARGS(db_hash(hash), db_int(token)), NULL);
}
