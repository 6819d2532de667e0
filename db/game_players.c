#include "db/game_players.h"

void game_players_set(struct db *db, const char *game, const struct game_parts *parts)
{
    static struct statement set = {
        DB_WRITES,
        .sql = "WITH gone AS (DELETE FROM game_players WHERE game = $1 AND player <> ALL ($2)) "
               "INSERT INTO game_players (game, player, seated, invited, live, number) "
               "SELECT $1, *, $5, (SELECT number FROM games WHERE id = $1) FROM unnest($2, $3, $4) "
               "ON CONFLICT (game, player) DO UPDATE "
               "SET seated = excluded.seated, invited = excluded.invited, live = excluded.live"};

    db_queue(db, &set,
             ARGS(db_text(game), db_ints(parts->players, parts->count),
                  db_bools(parts->seated, parts->count), db_bools(parts->invited, parts->count),
                  db_bool(parts->live)),
             NULL);
}

bool game_players_count_live(struct db *db, int64_t player, int64_t *count)
{
    static struct statement tally = {
        DB_READS,
        .sql = "SELECT count(*) FROM game_players WHERE player = $1 AND live AND NOT invited"};
    struct rows rows;

    if (!db_query(db, &tally, ARGS(db_int(player)), &rows) || !rows_next(&rows))
        return false;
    *count = row_int(&rows, 0);
    return true;
}

bool game_players_live_games(struct db *db, int64_t player, struct rows *rows)
{
    static struct statement live = {
        DB_READS, .sql = "SELECT game FROM game_players WHERE player = $1 AND live"};

    return db_query(db, &live, ARGS(db_int(player)), rows);
}

static bool query_mark(struct db *db, struct statement *statement, struct db_args args,
                       struct read_mark *mark)
{
    struct rows rows;

    *mark = (struct read_mark){0};
    if (!db_query(db, statement, args, &rows))
        return false;
    if (rows_next(&rows))
        *mark = (struct read_mark){row_int(&rows, 0), row_int(&rows, 1)};
    return true;
}

bool game_players_mark(struct db *db, const char *game, int64_t player, struct read_mark *mark)
{
    static struct statement move = {
        DB_WRITES, .sql =
                       "UPDATE game_players SET seen = greatest(seen, $3), seen_message = greatest("
                       "  seen_message, (SELECT least(last_message, $4) FROM talks"
                       "                 WHERE game_id = $1 AND $4 > 0)) "
                       "WHERE game = $1 AND player = $2 RETURNING seen, seen_message"};

    return query_mark(
        db, &move,
        ARGS(db_text(game), db_int(player), db_int(mark->version), db_int(mark->message)), mark);
}

bool game_players_read_mark(struct db *db, const char *game, int64_t player, struct read_mark *mark)
{
    static struct statement read = {
        DB_READS,
        .sql = "SELECT seen, seen_message FROM game_players WHERE game = $1 AND player = $2"};

    return query_mark(db, &read, ARGS(db_text(game), db_int(player)), mark);
}

bool game_players_absences(struct db *db, const char *game, struct rows *rows)
{
    static struct statement absences = {
        DB_READS, .sql = "SELECT player, CASE WHEN vacation_until > now() THEN vacation_until END,"
                         "  deleted_at IS NOT NULL, orders_forced_moves, orders_side_steps "
                         "FROM game_players JOIN players ON id = player WHERE game = $1"};

    return db_query(db, &absences, ARGS(db_text(game)), rows);
}

bool game_players_next_absence(struct rows *rows, struct absence *absence)
{
    if (!rows_next(rows))
        return false;
    *absence = (struct absence){row_int(rows, 0),
                                row_time(rows, 1),
                                row_bool(rows, 2),
                                {row_bool(rows, 3), row_bool(rows, 4)}};
    return true;
}
