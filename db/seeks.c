#include "db/seeks.h"

bool seeks_add(struct db *db, struct seek *seek, int64_t seconds, int most, bool *added)
{
    static struct statement clear = {
        DB_WRITES,
        .sql = "DELETE FROM seeks WHERE player = $1 AND game IS NULL AND expires_at <= now()"};
    static struct statement change_range = {
        DB_WRITES, .sql = "WITH changed AS ("
                          "  UPDATE seeks SET min_rating = $4, max_rating = $5, created_at = now()"
                          "  WHERE player = $1 AND ruleset = $2 AND terms = $3 AND game IS NULL"
                          "    AND (min_rating, max_rating) <> ($4, $5) RETURNING id) "
                          "SELECT schedule_job('seek', id::text, now() + '5 s', $1) FROM changed"};
    static struct statement add = {
        DB_WRITES,
        .sql = "WITH added AS ("
               "  INSERT INTO seeks (player, ruleset, terms, rating, provisional, min_rating,"
               "                     max_rating, expires_at)"
               "  SELECT $1, $2, $3, $4, $5, $6, $7, now() + $8 * interval '1 second'"
               "  WHERE (SELECT count(*) FROM seeks WHERE player = $1 AND game IS NULL) < $9"
               "  ON CONFLICT DO NOTHING RETURNING id) "
               "SELECT id, true FROM added, schedule_job('seek', id::text, now() + '5 s', $1) "
               "UNION ALL SELECT id, false FROM seeks "
               "WHERE ruleset = $2 AND terms = $3 AND player = $1 AND game IS NULL"};
    struct rows rows;

    db_queue(db, &clear, ARGS(db_int(seek->player)), NULL);
    db_queue(db, &change_range,
             ARGS(db_int(seek->player), db_text(seek->ruleset),
                  db_bytes(seek->terms.bytes, seek->terms.length), db_int(seek->min_rating),
                  db_int(seek->max_rating)),
             NULL);
    if (!db_query(db, &add,
                  ARGS(db_int(seek->player), db_text(seek->ruleset),
                       db_bytes(seek->terms.bytes, seek->terms.length), db_int(seek->rating),
                       db_bool(seek->provisional), db_int(seek->min_rating),
                       db_int(seek->max_rating), db_int(seconds), db_int(most)),
                  &rows))
        return false;
    seek->id = rows_next(&rows) ? row_int(&rows, 0) : 0;
    *added = seek->id && row_bool(&rows, 1);
    return true;
}

bool seeks_next(struct rows *rows, struct seek *seek)
{
    *seek = (struct seek){0};
    if (!rows_next(rows))
        return false;
    *seek = (struct seek){
        .id = row_int(rows, 0),
        .player = row_int(rows, 1),
        .ruleset = row_text(rows, 2),
        .terms = row_bytes(rows, 3),
        .rating = row_int(rows, 4),
        .provisional = row_bool(rows, 5),
        .created = row_time(rows, 6),
        .expires = row_time(rows, 7),
        .min_rating = row_int(rows, 8),
        .max_rating = row_int(rows, 9),
        .game = row_text(rows, 10),
        .waits = row_bool(rows, 11),
        .profile = row_bytes(rows, 12),
    };
    return true;
}

bool seeks_find(struct db *db, int64_t id, struct seek *seek)
{
    static struct statement find = {
        DB_READS,
        .sql = "SELECT id, seek.player, seek.ruleset, seek.terms, seek.rating, seek.provisional,"
               "  seek.created_at, seek.expires_at, coalesce(waiting.min_rating, seek.min_rating),"
               "  coalesce(waiting.max_rating, seek.max_rating), game, waiting.player IS NOT NULL,"
               "  (SELECT profile FROM player_profiles WHERE id = seek.player) "
               "FROM seeks AS seek LEFT JOIN waiting_seeks AS waiting USING (id) WHERE id = $1"};
    struct rows rows;

    if (!db_query(db, &find, ARGS(db_int(id)), &rows))
        return false;
    seeks_next(&rows, seek);
    return true;
}

bool seeks_list(struct db *db, int64_t reader, bool only_own, int64_t after, int64_t limit,
                struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, player, ruleset, terms, rating, provisional, created_at, expires_at,"
               "  min_rating, max_rating, NULL::text, true,"
               "  (SELECT profile FROM player_profiles WHERE id = player) "
               "FROM waiting_seeks WHERE id > $3 AND (player = $1 OR NOT $2"
               "  AND is_bot = (SELECT is_bot FROM players WHERE id = $1) AND NOT EXISTS ("
               "    SELECT FROM blocks"
               "    WHERE (player_id, blocked_id) IN ((player, $1), ($1, player)))) "
               "ORDER BY id LIMIT $4"};

    return db_query(db, &list,
                    ARGS(db_int(reader), db_bool(only_own), db_int(after), db_int(limit)), rows);
}

bool seeks_find_match(struct db *db, int64_t seek, int64_t *match, int64_t *player)
{
    static struct statement find = {
        DB_READS, .sql = "SELECT other.id, other.player FROM waiting_seeks AS own "
                         "  JOIN waiting_seeks AS other USING (ruleset, terms, is_bot) "
                         "WHERE own.id = $1 AND other.player <> own.player"
                         "  AND other.rating BETWEEN own.min_rating AND own.max_rating"
                         "  AND own.rating BETWEEN other.min_rating AND other.max_rating"
                         "  AND NOT EXISTS (SELECT FROM blocks WHERE (player_id, blocked_id)"
                         "    IN ((own.player, other.player), (other.player, own.player))) "
                         "ORDER BY other.id LIMIT 1"};
    struct rows rows;

    if (!db_query(db, &find, ARGS(db_int(seek)), &rows))
        return false;
    *match = rows_next(&rows) ? row_int(&rows, 0) : 0;
    *player = *match ? row_int(&rows, 1) : 0;
    return true;
}

void seeks_pair(struct db *db, int64_t one, int64_t other, const char *game)
{
    /* A paired seek stays for a day, so that its player can look up the game. */
    static struct statement pair = {
        DB_WRITES,
        .sql =
            "WITH locked AS ("
            "  SELECT id FROM seeks WHERE id IN ($1, $2) AND game IS NULL ORDER BY id FOR UPDATE),"
            "paired AS ("
            "  UPDATE seeks SET game = $3, expires_at = now() + '1 day'"
            "  WHERE id = ANY (ARRAY(SELECT id FROM locked)) RETURNING player) "
            "SELECT CASE WHEN (SELECT count(*) FROM paired) < 2 OR EXISTS ("
            "    SELECT FROM paired AS one, paired AS other, blocks"
            "    WHERE player_id = one.player AND blocked_id = other.player)"
            "  THEN lose_race() END"};

    db_queue(db, &pair, ARGS(db_int(one), db_int(other), db_text(game)), NULL);
}

bool seeks_remove(struct db *db, int64_t id, bool *removed)
{
    static struct statement remove = {
        DB_WRITES,
        .sql = "DELETE FROM seeks WHERE id = $1 AND (game IS NULL OR expires_at <= now())"};
    struct rows rows;
    bool done = db_query(db, &remove, ARGS(db_int(id)), &rows);

    *removed = done && rows.changed > 0;
    return done;
}
