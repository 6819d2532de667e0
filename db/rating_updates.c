#include "db/rating_updates.h"

bool rating_updates_lock(struct db *db, bool *locked)
{
    /* The lock's number spells "ratings". */
    static struct statement lock = {
        DB_READS, .sql = "SELECT pg_try_advisory_xact_lock(x'726174696e6773'::bigint)"};
    struct rows rows;

    if (!db_query(db, &lock, NO_ARGS, &rows) || !rows_next(&rows))
        return false;
    *locked = row_bool(&rows, 0);
    return true;
}

bool rating_updates_count(struct db *db, int64_t limit, struct rows *rows)
{
    static struct statement count = {
        DB_WRITES,
        .sql =
            "WITH waiting AS ("
            "  SELECT game, nextval('result_sequence') AS next FROM ("
            "    SELECT game FROM game_results WHERE counted = annulled"
            "    ORDER BY rated DESC, ended_at LIMIT $1) AS first),"
            "changed AS ("
            "  UPDATE game_results AS result"
            "  SET counted = NOT annulled, sequence = coalesce(sequence, next) FROM waiting"
            "  WHERE result.game = ANY (ARRAY(SELECT game FROM waiting))"
            "    AND result.game = waiting.game AND counted = annulled"
            "  RETURNING result.game, ruleset, rated, counted, sequence),"
            "seats AS ("
            "  SELECT seat.*, CASE WHEN counted THEN 1 ELSE -1 END AS sign FROM changed, LATERAL ("
            "    SELECT * FROM seat_results WHERE game = changed.game ORDER BY seat) AS seat"
            "  WHERE player IS NOT NULL AND outcome IS NOT NULL),"
            "records AS ("
            "  INSERT INTO player_records AS total"
            "  SELECT player, ruleset, public, sum(sign * (outcome = 'win')::int),"
            "    sum(sign * (outcome = 'draw')::int), sum(sign * (outcome = 'loss')::int)"
            "  FROM seats GROUP BY player, ruleset, public"
            "  ON CONFLICT (player, ruleset, public) DO UPDATE"
            "  SET wins = total.wins + excluded.wins, draws = total.draws + excluded.draws,"
            "    losses = total.losses + excluded.losses),"
            "pairs AS ("
            "  INSERT INTO head_to_head AS total"
            "  SELECT own.player, rival.player, own.public,"
            "    sum(own.sign * (own.rank < rival.rank)::int),"
            "    sum(own.sign * (own.rank = rival.rank)::int),"
            "    sum(own.sign * (own.rank > rival.rank)::int)"
            "  FROM seats AS own, LATERAL ("
            "    SELECT * FROM seat_results WHERE game = own.game ORDER BY seat) AS rival"
            "  WHERE rival.team <> own.team AND rival.player IS NOT NULL"
            "    AND rival.outcome IS NOT NULL"
            "  GROUP BY own.player, rival.player, own.public"
            "  ON CONFLICT (player, rival, public) DO UPDATE"
            "  SET wins = total.wins + excluded.wins, draws = total.draws + excluded.draws,"
            "    losses = total.losses + excluded.losses),"
            "taken_out AS ("
            "  DELETE FROM rating_changes"
            "  WHERE game = ANY (ARRAY(SELECT game FROM changed WHERE NOT counted))) "
            "SELECT ruleset, rated, counted, sequence FROM changed ORDER BY ruleset"};

    return db_query(db, &count, ARGS(db_int(limit)), rows);
}

bool rating_updates_next_counted(struct rows *rows, struct counted_game *game)
{
    if (!rows_next(rows))
        return false;
    *game = (struct counted_game){row_text(rows, 0), row_bool(rows, 1), row_bool(rows, 2),
                                  row_int(rows, 3)};
    return true;
}

void rating_updates_clear(struct db *db, const char *ruleset)
{
    static struct statement clear = {DB_WRITES,
                                     .sql = "DELETE FROM ratings WHERE $1 IS NULL OR ruleset = $1"};

    db_queue(db, &clear, ARGS(db_text(ruleset)), NULL);
}

bool rating_updates_seats(struct db *db, const char *ruleset, int64_t after, int64_t limit,
                          struct rows *rows)
{
    static struct statement seats = {
        DB_READS,
        .sql = "SELECT result.game, result.ruleset, sequence, result.ended_at, seat, team, rank,"
               "  seat.player, bot, CASE WHEN bot IS NOT NULL THEN (SELECT before"
               "    FROM rating_changes WHERE game = seat.game AND seat = seat.seat) END,"
               "  rating, deviation, volatility, games, played_at "
               "FROM (SELECT * FROM game_results"
               "      WHERE rated AND counted AND sequence > $2 AND ($1 IS NULL OR ruleset = $1)"
               "      ORDER BY sequence LIMIT $3) AS result,"
               "  LATERAL (SELECT * FROM seat_results"
               "           WHERE game = result.game ORDER BY seat) AS seat "
               "  LEFT JOIN LATERAL (SELECT * FROM ratings WHERE player = seat.player"
               "                       AND ruleset = seat.ruleset LIMIT 1) AS stored ON true "
               "ORDER BY sequence, seat"};

    return db_query(db, &seats, ARGS(db_text(ruleset), db_int(after), db_int(limit)), rows);
}

bool rating_updates_next_seat(struct rows *rows, struct rated_seat *seat)
{
    if (!rows_next(rows))
        return false;
    *seat = (struct rated_seat){
        .game = row_text(rows, 0),
        .ruleset = row_text(rows, 1),
        .sequence = row_int(rows, 2),
        .ended = row_time(rows, 3),
        .seat = row_int(rows, 4),
        .team = row_int(rows, 5),
        .rank = row_int(rows, 6),
        .player = row_int(rows, 7),
        .bot = row_text(rows, 8),
        .bot_rating = row_real(rows, 9),
        .rating = {.rating = row_real(rows, 10),
                   .deviation = row_real(rows, 11),
                   .volatility = row_real(rows, 12),
                   .games = row_int(rows, 13),
                   .played = row_time(rows, 14)},
    };
    return true;
}

bool rating_updates_save(struct db *db, const struct rating_columns *ratings)
{
    static struct statement save_ratings = {
        DB_WRITES,
        .sql = "INSERT INTO ratings (player, ruleset, rating, deviation, volatility, games,"
               "                     played_at, listed_until) "
               "SELECT player, ruleset, rating, deviation, volatility, games,"
               "  timestamptz 'epoch' + played * interval '1 microsecond',"
               "  timestamptz 'epoch' + nullif(listed, 0) * interval '1 microsecond' "
               "FROM unnest($1, $2, $3, $4, $5, $6, $7, $8)"
               "  AS new (player, ruleset, rating, deviation, volatility, games, played, listed) "
               "ON CONFLICT (player, ruleset) DO UPDATE "
               "SET rating = excluded.rating, deviation = excluded.deviation,"
               "  volatility = excluded.volatility, games = excluded.games,"
               "  played_at = excluded.played_at, listed_until = excluded.listed_until"};
    size_t players = ratings->count;

    return db_query(
        db, &save_ratings,
        ARGS(db_ints(ratings->players, players), db_texts(ratings->rulesets, players),
             db_reals(ratings->ratings, players), db_reals(ratings->deviations, players),
             db_reals(ratings->volatilities, players), db_ints(ratings->games, players),
             db_ints(ratings->played, players), db_ints(ratings->listed_until, players)),
        NULL);
}

bool rating_updates_save_changes(struct db *db, const struct change_columns *changes)
{
    static struct statement save_changes = {
        DB_WRITES,
        .sql = "INSERT INTO rating_changes (game, seat, before, after, deviation, player, ruleset,"
               "                            public, ended_at, sequence) "
               "SELECT new.*, player, ruleset, public, ended_at,"
               "  (SELECT sequence FROM game_results WHERE game = new.game) "
               "FROM unnest($1, $2, $3, $4, $5) AS new (game, seat, before, after, deviation),"
               "  LATERAL (SELECT * FROM seat_results"
               "           WHERE game = new.game AND seat = new.seat LIMIT 1) AS result "
               "WHERE (before, after, deviation) IS DISTINCT FROM ("
               "  SELECT (before, after, deviation) FROM rating_changes"
               "  WHERE game = new.game AND seat = new.seat) "
               "ON CONFLICT (game, seat) DO UPDATE "
               "SET before = excluded.before, after = excluded.after,"
               "  deviation = excluded.deviation"};
    size_t seats = changes->count;

    return db_query(db, &save_changes,
                    ARGS(db_texts(changes->games, seats), db_ints(changes->seats, seats),
                         db_reals(changes->before, seats), db_reals(changes->after, seats),
                         db_reals(changes->deviations, seats)),
                    NULL);
}
