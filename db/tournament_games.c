#include "db/tournament_games.h"

bool tournament_pairings_list(struct db *db, const char *tournament, struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT round, table_number, first_seed, coalesce(second_seed, -1) "
               "FROM tournament_pairings WHERE tournament = $1 ORDER BY round, table_number"};

    return db_query(db, &list, ARGS(db_text(tournament)), rows);
}

bool tournament_pairings_next(struct rows *rows, struct pairing_row *pairing)
{
    if (!rows_next(rows))
        return false;
    *pairing = (struct pairing_row){
        row_int(rows, 0), row_int(rows, 1), {row_int(rows, 2), row_int(rows, 3)}};
    return true;
}

bool tournament_games_list(struct db *db, const char *tournament, struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, round, table_number, entry.number, shares_luck, sealed, outcome, margin,"
               "  awarded, CASE WHEN paused_until > now() THEN paused_until END,"
               "  status IS NOT NULL, status IN ('open', 'active') "
               "FROM tournament_games AS entry LEFT JOIN games USING (id) "
               "WHERE tournament = $1 ORDER BY round, table_number, position"};

    return db_query(db, &list, ARGS(db_text(tournament)), rows);
}

bool tournament_games_next(struct rows *rows, struct tournament_game *game)
{
    if (!rows_next(rows))
        return false;
    *game = (struct tournament_game){
        .id = row_text(rows, 0),
        .round = row_int(rows, 1),
        .table = row_int(rows, 2),
        .number = row_int(rows, 3),
        .shares_luck = row_bool(rows, 4),
        .sealed = row_bool(rows, 5),
        .outcome = row_text(rows, 6),
        .margin = row_int(rows, 7),
        .awarded = row_bool(rows, 8),
        .paused_until = row_time(rows, 9),
        .exists = row_bool(rows, 10),
        .is_live = row_bool(rows, 11),
    };
    return true;
}

bool tournament_games_collect(struct db *db, const char *tournament, bool *any)
{
    /* A player who forfeits while ahead gains no margin by that. */
    static struct statement played = {
        DB_WRITES,
        .sql = "UPDATE tournament_games AS entry SET"
               "  outcome = CASE WHEN one.rank < two.rank THEN 'first'"
               "                 WHEN one.rank > two.rank THEN 'second' ELSE 'draw' END,"
               "  margin = CASE WHEN one.rank < two.rank THEN greatest(one.score - two.score, 0)"
               "                WHEN one.rank > two.rank THEN least(one.score - two.score, 0)"
               "                ELSE 0 END "
               "FROM seat_results AS one, seat_results AS two "
               "WHERE entry.tournament = $1 AND entry.outcome = 'open'"
               "  AND (one.game, one.seat) = (entry.id, entry.number % 2)"
               "  AND (two.game, two.seat) = (entry.id, 1 - entry.number % 2)"};
    static struct statement lost = {
        DB_WRITES, .sql = "UPDATE tournament_games AS entry SET outcome = 'void' FROM games "
                          "WHERE tournament = $1 AND outcome = 'open' AND games.id = entry.id"
                          "  AND (status = 'cancelled' OR set_aside)"};
    struct rows results;

    db_queue(db, &played, ARGS(db_text(tournament)), &results);
    if (!db_change(db, &lost, ARGS(db_text(tournament)), any))
        return false;
    *any |= results.changed > 0;
    return true;
}

bool tournament_games_note_end(struct db *db, const char *game)
{
    static struct statement note = {
        DB_WRITES, .sql = "SELECT schedule_job('tournament', tournament, now(), organiser) "
                          "FROM tournament_games AS entry"
                          "  JOIN tournaments ON tournaments.id = tournament WHERE entry.id = $1"};

    return db_query(db, &note, ARGS(db_text(game)), NULL);
}

bool tournament_games_note_opened(struct db *db, const char *game)
{
    static struct statement note = {
        DB_WRITES, .sql = "UPDATE tournament_games SET sealed = false WHERE id = $1"};

    return db_query(db, &note, ARGS(db_text(game)), NULL);
}

void tournament_pairings_add(struct db *db, const char *tournament,
                             const struct pairing_row *pairing)
{
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO tournament_pairings"
                          "  (tournament, round, table_number, first_seed, second_seed) "
                          "VALUES ($1, $2, $3, $4, nullif($5, -1))"};

    db_queue(db, &add,
             ARGS(db_text(tournament), db_int(pairing->round), db_int(pairing->table),
                  db_int(pairing->seeds[0]), db_int(pairing->seeds[1])),
             NULL);
}

void tournament_games_add(struct db *db, const char *tournament, const struct tournament_game *game)
{
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO tournament_games"
                          "  (id, tournament, round, table_number, number, shares_luck, sealed) "
                          "VALUES ($1, $2, $3, $4, $5, $6, $7)"};

    db_queue(db, &add,
             ARGS(db_text(game->id), db_text(tournament), db_int(game->round), db_int(game->table),
                  db_int(game->number), db_bool(game->shares_luck), db_bool(game->sealed)),
             NULL);
}

void tournament_games_save(struct db *db, const struct tournament_game *game)
{
    static struct statement save = {
        DB_WRITES, .sql = "UPDATE tournament_games SET outcome = $2, margin = $3, awarded = $4,"
                          "  paused_until = $5 WHERE id = $1"};

    db_queue(db, &save,
             ARGS(db_text(game->id), db_text(game->outcome), db_int(game->margin),
                  db_bool(game->awarded), db_time(game->paused_until)),
             NULL);
}

void tournament_games_lock(struct db *db, const char *game)
{
    static struct statement lock = {DB_READS,
                                    .sql = "SELECT FROM games WHERE id = $1 FOR NO KEY UPDATE"};

    db_queue(db, &lock, ARGS(db_text(game)), NULL);
}
