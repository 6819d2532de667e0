#include "db/game_results.h"

void game_results_add(struct db *db, const struct game_result *result)
{
    static struct statement add = {
        DB_WRITES,
        .sql =
            "WITH added AS ("
            "  INSERT INTO game_results (game, number, ruleset, public, creator, end_reason,"
            "                            ended_at, rated)"
            "  SELECT id, number, ruleset, public, $2, $3, $4, $10 FROM games WHERE id = $1"
            "  ON CONFLICT DO NOTHING RETURNING game, number, ruleset, public, ended_at) "
            "INSERT INTO seat_results (game, number, ruleset, public, ended_at,"
            "                          seat, player, bot, score, rank, forfeit, team, outcome) "
            "SELECT added.*, place - 1, nullif(player, 0), bot, score, rank, forfeit, team, "
            "outcome "
            "FROM added, unnest($5, $6, $7, $8, $9, $11, $12)"
            "  WITH ORDINALITY AS seats (player, bot, score, rank, forfeit, team, outcome, place)"};
    size_t seats = result->seats;

    db_queue(db, &add,
             ARGS(db_text(result->game), db_int(result->creator), db_text(result->end_reason),
                  db_time(result->ended), db_ints(result->players, seats),
                  db_texts(result->bots, seats), db_ints(result->scores, seats),
                  db_ints(result->ranks, seats), db_texts(result->forfeits, seats),
                  db_bool(result->rated), db_ints(result->teams, seats),
                  db_texts(result->outcomes, seats)),
             NULL);
}

bool game_results_next_of(struct db *db, int64_t player, int64_t since, int64_t *number,
                          const char **id)
{
    static struct statement find = {
        DB_READS, .sql = "SELECT game, number FROM game_players AS part "
                         "WHERE player = $1 AND NOT live AND number >= $2"
                         "  AND (SELECT ended_at FROM game_results WHERE game = part.game)"
                         "    >= coalesce($3, '-infinity') "
                         "ORDER BY number LIMIT 1"};
    struct rows rows;

    if (!db_query(db, &find, ARGS(db_int(player), db_int(*number), db_time(since)), &rows))
        return false;
    *id = rows_next(&rows) ? row_text(&rows, 0) : NULL;
    *number = *id ? row_int(&rows, 1) : 0;
    return true;
}

void game_results_schedule(struct db *db, const char *game)
{
    static struct statement schedule = {DB_WRITES,
                                        .sql = "SELECT schedule_job('game_ended', $1, now())"};

    db_queue(db, &schedule, ARGS(db_text(game)), NULL);
}

bool game_results_backfill_batch(struct db *db, int64_t limit, struct rows *rows)
{
    static struct statement batch = {
        DB_READS,
        .sql = "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing,"
               "  rematch, set_aside, profiles, now(), beat, downtime "
               "FROM (SELECT * FROM games WHERE status = 'finished'"
               "        AND id > (SELECT last_id FROM backfills WHERE name = 'results')"
               "      ORDER BY id LIMIT $1) AS games, profiles_in(id), uptime "
               "ORDER BY id"};

    return db_query(db, &batch, ARGS(db_int(limit)), rows);
}

void game_results_backfill_advance(struct db *db, const char *last)
{
    static struct statement advance = {
        DB_WRITES, .sql = "UPDATE backfills SET last_id = $1 WHERE name = 'results'"};

    db_queue(db, &advance, ARGS(db_text(last)), NULL);
}
