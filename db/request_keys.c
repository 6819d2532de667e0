#include "db/request_keys.h"

#define KEY_VALUES(used)                                                                           \
    db_int((used)->player), db_bytes((used)->key, REQUEST_HASH_SIZE),                              \
        db_bytes((used)->request, REQUEST_HASH_SIZE)

void request_keys_add(struct db *db, const struct request_key *key, const char *game,
                      int64_t first_version, int64_t last_version)
{
    static struct statement add_all = {
        DB_WRITES,
        .sql = "INSERT INTO request_keys (player, key, request, game, first_version, last_version) "
               "SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6)"};
    static struct statement add = {
        DB_WRITES,
        .sql = "INSERT INTO request_keys (player, key, request, game, first_version, last_version) "
               "VALUES ($1, $2, $3, $4, $5, $6)",
        .merged = &add_all};

    db_queue(db, &add,
             ARGS(KEY_VALUES(key), db_text(game), db_int(first_version), db_int(last_version)),
             NULL);
}

bool request_keys_find(struct db *db, const struct request_key *key,
                       struct request_outcome *outcome)
{
    static struct statement find = {DB_READS,
                                    .sql = "SELECT game, request = $3, first_version, last_version "
                                           "FROM request_keys WHERE player = $1 AND key = $2"};
    struct rows rows;

    *outcome = (struct request_outcome){0};
    if (!db_query(db, &find, ARGS(KEY_VALUES(key)), &rows))
        return false;
    if (rows_next(&rows))
        *outcome = (struct request_outcome){row_text(&rows, 0), row_bool(&rows, 1),
                                            row_int(&rows, 2), row_int(&rows, 3)};
    return true;
}
