#include "db/sign_in_links.h"

void sign_in_links_add(struct db *db, int64_t player, const struct secret_hash *hash,
                       int64_t expires, int most)
{
    static struct statement add = {
        DB_WRITES, .sql = "WITH oldest AS (DELETE FROM sign_in_links WHERE hash IN ("
                          "  SELECT hash FROM sign_in_links WHERE player_id = $1"
                          "  ORDER BY expires_at DESC OFFSET $4 - 1)) "
                          "INSERT INTO sign_in_links (player_id, hash, expires_at) "
                          "VALUES ($1, $2, $3)"};

    db_queue(db, &add, ARGS(db_int(player), db_hash(hash), db_time(expires), db_int(most)), NULL);
}

bool sign_in_links_find(struct db *db, const struct secret_hash *hash, int64_t *player)
{
    static struct statement find = {
        DB_READS,
        .sql = "SELECT player_id FROM sign_in_links WHERE hash = $1 AND expires_at > now()"};

    return db_query_number(db, &find, ARGS(db_hash(hash)), player);
}

bool sign_in_links_spend(struct db *db, const struct secret_hash *hash, bool *spent)
{
    static struct statement spend = {DB_WRITES, .sql = "DELETE FROM sign_in_links WHERE hash = $1"};

    return db_change(db, &spend, ARGS(db_hash(hash)), spent);
}

void sign_in_links_remove_all(struct db *db, int64_t player)
{
    static struct statement remove = {DB_WRITES,
                                      .sql = "DELETE FROM sign_in_links WHERE player_id = $1"};

    db_queue(db, &remove, ARGS(db_int(player)), NULL);
}

bool sign_in_links_recipients(struct db *db, const char *address, int most, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT player_id FROM mail_addresses "
                         "WHERE lower(address COLLATE \"C\") = lower($1 COLLATE \"C\")"
                         "  AND status = 'confirmed' ORDER BY player_id LIMIT $2"};

    return db_query(db, &list, ARGS(db_text(address), db_int(most)), rows);
}
