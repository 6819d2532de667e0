#include "db/recovery_codes.h"

bool recovery_codes_match(struct db *db, int64_t player, const struct secret_hash *hash,
                          struct recovery_match *match)
{
    static struct statement find = {
        DB_READS,
        .sql = "SELECT 0::bigint FROM players WHERE id = $1 AND recovery_hash = $2 UNION ALL "
               "SELECT token_id FROM pending_recovery_codes WHERE player_id = $1 AND hash = $2"};
    struct rows rows;

    if (!db_query(db, &find, ARGS(db_int(player), db_hash(hash)), &rows))
        return false;
    match->valid = rows_next(&rows);
    match->token = match->valid ? row_int(&rows, 0) : 0;
    return true;
}

void recovery_codes_add_pending(struct db *db, const struct token *token,
                                const struct secret_hash *hash, int most)
{
    static struct statement add = {
        DB_WRITES,
        .sql =
            "INSERT INTO pending_recovery_codes (token_id, player_id, hash) VALUES ($1, $2, $3)"};
    static struct statement trim = {
        DB_WRITES, .sql = "WITH gone AS (DELETE FROM pending_recovery_codes WHERE token_id IN ("
                          "  SELECT token_id FROM pending_recovery_codes WHERE player_id = $1"
                          "  ORDER BY token_id DESC OFFSET $2) RETURNING token_id) "
                          "DELETE FROM tokens WHERE id IN (SELECT token_id FROM gone)"};

    db_queue(db, &add, ARGS(db_int(token->id), db_int(token->player), db_hash(hash)), NULL);
    db_queue(db, &trim, ARGS(db_int(token->player), db_int(most)), NULL);
}

void recovery_codes_settle(struct db *db, int64_t player, int64_t token)
{
    static struct statement settle = {DB_WRITES, .sql = "SELECT settle_recovery($1, $2)"};

    db_queue(db, &settle, ARGS(db_int(player), db_int(token)), NULL);
}

void recovery_codes_replace(struct db *db, int64_t player, const struct secret_hash *hash)
{
    static struct statement replace = {
        DB_WRITES, .sql =
                       "WITH pending AS (DELETE FROM pending_recovery_codes WHERE player_id = $1) "
                       "UPDATE players SET recovery_hash = $2 WHERE id = $1"};

    db_queue(db, &replace, ARGS(db_int(player), db_hash(hash)), NULL);
}
