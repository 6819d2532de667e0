#include "db/push.h"

#include "db/mailboxes.h"

bool push_next(struct rows *rows, struct push_subscription *subscription)
{
    if (!rows_next(rows))
        return false;
    *subscription = (struct push_subscription){
        .id = row_int(rows, 0),
        .player = row_int(rows, 1),
        .token = row_int(rows, 2),
        .endpoint = row_text(rows, 3),
        .public_key = row_bytes(rows, 4),
        .auth_secret = row_bytes(rows, 5),
        .created = row_time(rows, 6),
        .cursor = {row_int(rows, 1), row_int(rows, 7), row_text(rows, 8)},
        .attempts = (int)row_int(rows, 9),
        .pause = row_int(rows, 10),
        .error = row_text(rows, 11),
    };
    return true;
}

bool push_load(struct db *db, int64_t id, struct push_subscription *subscription)
{
    static struct statement load = {
        DB_READS,
        .sql = "SELECT id, player_id, token_id, endpoint, public_key, auth_secret, created_at,"
               "  sent_notice, sent_early::text, attempts,"
               "  (1e6 * extract(epoch FROM retry_at - now()))::bigint, error "
               "FROM live_push_subscriptions WHERE id = $1"};
    struct rows rows;

    *subscription = (struct push_subscription){0};
    if (!db_query(db, &load, ARGS(db_int(id)), &rows))
        return false;
    push_next(&rows, subscription);
    return true;
}

bool push_list(struct db *db, int64_t player, int64_t token, int64_t after, int64_t limit,
               struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql =
            "SELECT id, player_id, token_id, endpoint, public_key, auth_secret, created_at,"
            "  sent_notice, sent_early::text, attempts,"
            "  (1e6 * extract(epoch FROM retry_at - now()))::bigint, error "
            "FROM live_push_subscriptions WHERE player_id = $1 AND id > $2 AND $4 IN (0, token_id) "
            "ORDER BY id LIMIT $3"};

    return db_query(db, &list, ARGS(db_int(player), db_int(after), db_int(limit), db_int(token)),
                    rows);
}

bool push_add(struct db *db, struct push_subscription *fresh, int most)
{
    static struct statement clear = {
        DB_WRITES, .sql = "DELETE FROM push_subscriptions WHERE player_id = $1 AND id NOT IN ("
                          "  SELECT id FROM live_push_subscriptions WHERE player_id = $1)"};
    static struct statement add = {
        DB_WRITES,
        .sql = "WITH taken_over AS ("
               "  DELETE FROM push_subscriptions"
               "  WHERE endpoint = $3 AND auth_secret = $5 AND player_id <> $1),"
               "renewed AS ("
               "  UPDATE push_subscriptions SET token_id = $2, public_key = $4, auth_secret = $5"
               "  WHERE player_id = $1 AND endpoint = $3 RETURNING id),"
               "added AS ("
               "  INSERT INTO push_subscriptions"
               "    (player_id, token_id, endpoint, receiver, public_key, auth_secret, sent_notice)"
               "  SELECT $1, $2, $3, receiver_of($3), $4, $5, last_notice FROM mailboxes"
               "  WHERE player_id = $1 AND NOT EXISTS (SELECT FROM renewed)"
               "    AND (SELECT count(*) FROM push_subscriptions WHERE player_id = $1) < $6"
               "  RETURNING id) "
               "SELECT id FROM renewed UNION ALL SELECT id FROM added"};
    struct rows rows;

    db_queue(db, &clear, ARGS(db_int(fresh->player)), NULL);
    db_queue(db, &add,
             ARGS(db_int(fresh->player), db_int(fresh->token), db_text(fresh->endpoint),
                  db_bytes(fresh->public_key.bytes, fresh->public_key.length),
                  db_bytes(fresh->auth_secret.bytes, fresh->auth_secret.length), db_int(most)),
             &rows);
    mailboxes_refresh(db, fresh->player);
    if (!db_flush(db))
        return false;
    fresh->id = rows_next(&rows) ? row_int(&rows, 0) : 0;
    return true;
}

bool push_remove(struct db *db, int64_t id)
{
    static struct statement forget = {DB_WRITES,
                                      .sql = "DELETE FROM push_subscriptions WHERE id = $1"};

    return db_query(db, &forget, ARGS(db_int(id)), NULL);
}

bool push_note_failure(struct db *db, int64_t id, const char *error, int64_t pause)
{
    static struct statement note = {
        DB_WRITES, .sql = "UPDATE push_subscriptions SET attempts = attempts + 1, error = $2,"
                          "  retry_at = now() + $3 * interval '1 microsecond' WHERE id = $1"};

    return db_query(db, &note, ARGS(db_int(id), db_text(error), db_int(pause)), NULL);
}

void push_settle(struct db *db, int64_t id, int64_t through, int64_t sent)
{
    static struct statement settle = {
        DB_WRITES, .sql = "UPDATE push_subscriptions SET sent_notice = greatest(sent_notice, $2),"
                          "  sent_early = ARRAY(SELECT early FROM unnest(sent_early || $3) AS early"
                          "                     WHERE early > $2),"
                          "  attempts = CASE WHEN $3 = 0 THEN attempts ELSE 0 END,"
                          "  error = CASE WHEN $3 = 0 THEN error END "
                          "WHERE id = $1"};

    db_queue(db, &settle, ARGS(db_int(id), db_int(through), db_int(sent)), NULL);
}

bool push_count_turns(struct db *db, int64_t player, int64_t *count)
{
    static struct statement tally = {
        DB_READS, .sql = "SELECT count(*) FROM game_players JOIN games ON id = game "
                         "WHERE player = $1 AND live AND turn_player = $1"};
    struct rows rows;

    if (!db_query(db, &tally, ARGS(db_int(player)), &rows) || !rows_next(&rows))
        return false;
    *count = row_int(&rows, 0);
    return true;
}

bool push_load_key(struct db *db, struct db_slice *private_key, struct db_slice *public_key)
{
    static struct statement load = {DB_READS,
                                    .sql = "SELECT private_key, public_key FROM vapid_key"};
    struct rows rows;

    *private_key = *public_key = (struct db_slice){0};
    if (!db_query(db, &load, NO_ARGS, &rows))
        return false;
    if (rows_next(&rows)) {
        *private_key = row_bytes(&rows, 0);
        *public_key = row_bytes(&rows, 1);
    }
    return true;
}

bool push_offer_key(struct db *db, struct db_slice private_key, struct db_slice public_key)
{
    static struct statement add = {DB_WRITES, .sql =
                                                  "INSERT INTO vapid_key (private_key, public_key) "
                                                  "VALUES ($1, $2) ON CONFLICT DO NOTHING"};

    return db_query(db, &add,
                    ARGS(db_bytes(private_key.bytes, private_key.length),
                         db_bytes(public_key.bytes, public_key.length)),
                    NULL);
}
