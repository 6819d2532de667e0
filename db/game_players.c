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

/* With no row, the number is 0. */
static bool read_number(struct db *db, struct statement *statement, struct db_args args,
                        int64_t *number)
{
    struct rows rows;

    if (!db_query(db, statement, args, &rows))
        return false;
    *number = rows_next(&rows) ? row_int(&rows, 0) : 0;
    return true;
}

bool game_players_count_live(struct db *db, int64_t player, int64_t *count)
{
    static struct statement tally = {
        DB_READS,
        .sql = "SELECT count(*) FROM game_players WHERE player = $1 AND live AND NOT invited"};

    return read_number(db, &tally, ARGS(db_int(player)), count);
}

bool game_players_live_games(struct db *db, int64_t player, struct rows *rows)
{
    static struct statement live = {
        DB_READS, .sql = "SELECT game FROM game_players WHERE player = $1 AND live"};

    return db_query(db, &live, ARGS(db_int(player)), rows);
}

bool game_players_mark(struct db *db, const char *game, int64_t player, int64_t *seen)
{
    static struct statement mark = {DB_WRITES,
                                    .sql = "UPDATE game_players SET seen = greatest(seen, $3) "
                                           "WHERE game = $1 AND player = $2 RETURNING seen"};

    return read_number(db, &mark, ARGS(db_text(game), db_int(player), db_int(*seen)), seen);
}

bool game_players_read_mark(struct db *db, const char *game, int64_t player, int64_t *seen)
{
    static struct statement read = {
        DB_READS, .sql = "SELECT seen FROM game_players WHERE game = $1 AND player = $2"};

    return read_number(db, &read, ARGS(db_text(game), db_int(player)), seen);
}

bool game_players_find_invitee(struct db *db, const char *name, int64_t host,
                               struct invitee *invitee)
{
    static struct statement find = {
        DB_READS,
        .sql = "SELECT id, name,"
               "  EXISTS (SELECT FROM blocks WHERE player_id = players.id AND blocked_id = $2) "
               "FROM players WHERE id = player_named($1)"};
    struct rows rows;

    *invitee = (struct invitee){0};
    if (!db_query(db, &find, ARGS(db_text(name), db_int(host)), &rows))
        return false;
    if (rows_next(&rows))
        *invitee = (struct invitee){row_int(&rows, 0), row_text(&rows, 1), row_bool(&rows, 2)};
    return true;
}

bool game_players_block(struct db *db, const char *game, int64_t player, bool *blocked)
{
    static struct statement tally = {
        DB_READS, .sql = "SELECT count(*) FROM game_players JOIN blocks ON player_id = player "
                         "WHERE game = $1 AND NOT invited AND blocked_id = $2"};
    int64_t count = 0;
    bool read = read_number(db, &tally, ARGS(db_text(game), db_int(player)), &count);

    *blocked = count > 0;
    return read;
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
