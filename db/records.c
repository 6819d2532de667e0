#include "db/records.h"

static struct win_record record_from_row(const struct rows *rows)
{
    return (struct win_record){row_int(rows, 0), row_int(rows, 1), row_int(rows, 2)};
}

bool records_read(struct db *db, const struct totals_wanted *wanted, struct player_totals *totals)
{
    static struct statement against = {
        DB_READS, .sql = "SELECT sum(wins), sum(draws), sum(losses) FROM head_to_head "
                         "WHERE player = $1 AND rival = $2 AND (public OR $3)"};
    static struct statement pace = {
        DB_READS, .sql = "SELECT sum(turns)::bigint, sum(timeouts)::bigint, sum(log_seconds) "
                         "FROM player_paces WHERE player = $1 AND (public OR $2)"};
    struct db_value player = db_int(wanted->player), all_games = db_bool(wanted->all_games);
    struct rows rival, paces;

    db_queue(db, &against, ARGS(player, db_int(wanted->rival), db_bool(wanted->all_against_rival)),
             &rival);
    if (!db_query(db, &pace, ARGS(player, all_games), &paces) || !rows_next(&rival) ||
        !rows_next(&paces))
        return false;
    totals->against_rival = record_from_row(&rival);
    totals->pace = (struct pace){row_int(&paces, 0), row_int(&paces, 1), row_real(&paces, 2)};
    return true;
}

bool records_next(struct rows *rows, const char **ruleset, struct win_record *record)
{
    if (!rows_next(rows))
        return false;
    *record = record_from_row(rows);
    *ruleset = row_text(rows, 3);
    return true;
}

void records_add_paces(struct db *db, const char *game, const int64_t *players,
                       const int64_t *turns, const double *log_seconds, const int64_t *timeouts,
                       size_t count)
{
    static struct statement add = {
        DB_WRITES,
        .sql =
            "WITH marked AS ("
            "  UPDATE game_results SET paced = true WHERE game = $1 AND NOT paced"
            "  RETURNING public) "
            "INSERT INTO player_paces AS total (player, public, turns, log_seconds, timeouts) "
            "SELECT player, public, sum(turns), sum(log_seconds), sum(timeouts) "
            "FROM marked, unnest($2, $3, $4, $5) AS seats (player, turns, log_seconds, timeouts) "
            "WHERE player <> 0 GROUP BY player, public ORDER BY player "
            "ON CONFLICT (player, public) DO UPDATE "
            "SET turns = total.turns + excluded.turns,"
            "  log_seconds = total.log_seconds + excluded.log_seconds,"
            "  timeouts = total.timeouts + excluded.timeouts"};

    db_queue(db, &add,
             ARGS(db_text(game), db_ints(players, count), db_ints(turns, count),
                  db_reals(log_seconds, count), db_ints(timeouts, count)),
             NULL);
}
