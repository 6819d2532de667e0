#include "db/ratings.h"

enum { RATING_COLUMNS = 7 };

bool ratings_of_players(struct db *db, const int64_t *players, size_t count, const char *ruleset,
                        struct rows *rows)
{
    static struct statement find = {
        DB_READS, .sql = "SELECT player, ruleset, rating, deviation, volatility, games, played_at "
                         "FROM ratings WHERE player = ANY ($1) AND ruleset = $2"};

    return db_query(db, &find, ARGS(db_ints(players, count), db_text(ruleset)), rows);
}

bool ratings_leaders(struct db *db, const char *ruleset, int64_t limit, struct rows *rows)
{
    static struct statement leaders = {
        DB_READS,
        .sql = "SELECT player, ruleset, rating, deviation, volatility, games, played_at, profile "
               "FROM ratings, LATERAL ("
               "  SELECT profile FROM players JOIN player_profiles USING (id)"
               "  WHERE id = player AND deleted_at IS NULL"
               "    AND coalesce(suspended_until < now(), true) LIMIT 1) AS leader "
               "WHERE ruleset = $1 AND listed_until > now() "
               "ORDER BY rating DESC, player LIMIT $2"};

    return db_query(db, &leaders, ARGS(db_text(ruleset), db_int(limit)), rows);
}

bool ratings_next(struct rows *rows, struct rating_row *rating)
{
    if (!rows_next(rows))
        return false;
    *rating = (struct rating_row){
        .player = row_int(rows, 0),
        .ruleset = row_text(rows, 1),
        .rating = row_real(rows, 2),
        .deviation = row_real(rows, 3),
        .volatility = row_real(rows, 4),
        .games = row_int(rows, 5),
        .played = row_time(rows, 6),
    };
    return true;
}

struct db_slice ratings_leader_profile(const struct rows *rows)
{
    return row_bytes(rows, RATING_COLUMNS);
}

bool ratings_graph(struct db *db, int64_t player, const char *ruleset, bool only_public,
                   int64_t limit, struct rows *rows)
{
    /* The index has a range for public games and one for the others. */
    static struct statement graph = {
        DB_READS,
        .sql = "SELECT seat, ended_at, before, after, deviation FROM ("
               "  SELECT latest.* FROM unnest(ARRAY[true, false]) AS wanted, LATERAL ("
               "    SELECT * FROM rating_changes"
               "    WHERE player = $1 AND ruleset = $2 AND public = wanted AND (wanted OR NOT $3)"
               "    ORDER BY sequence DESC LIMIT $4) AS latest"
               "  ORDER BY sequence DESC LIMIT $4) AS changes "
               "ORDER BY sequence"};

    return db_query(db, &graph,
                    ARGS(db_int(player), db_text(ruleset), db_bool(only_public), db_int(limit)),
                    rows);
}

bool ratings_changes_of_game(struct db *db, const char *game, struct rows *rows, bool *annulled)
{
    static struct statement mark = {
        DB_READS, .sql = "SELECT 1 FROM game_results WHERE game = $1 AND annulled"};
    static struct statement changes = {
        DB_READS, .sql = "SELECT seat, ended_at, before, after, deviation FROM rating_changes "
                         "WHERE game = $1 ORDER BY seat"};
    struct rows marks;

    db_queue(db, &mark, ARGS(db_text(game)), &marks);
    if (!db_query(db, &changes, ARGS(db_text(game)), rows))
        return false;
    *annulled = marks.count > 0;
    return true;
}

bool ratings_next_change(struct rows *rows, struct rating_change *change)
{
    if (!rows_next(rows))
        return false;
    *change = (struct rating_change){row_int(rows, 0), row_time(rows, 1), row_real(rows, 2),
                                     row_real(rows, 3), row_real(rows, 4)};
    return true;
}

void ratings_annul(struct db *db, const char *game)
{
    static struct statement annul = {
        DB_WRITES, .sql = "UPDATE game_results SET annulled = true WHERE game = $1"};

    db_queue(db, &annul, ARGS(db_text(game)), NULL);
    ratings_schedule(db, 0);
}

void ratings_schedule(struct db *db, int delay_ms)
{
    static struct statement schedule = {
        DB_WRITES, .sql = "SELECT schedule_job('ratings', '', now() + $1 * interval '1 ms')"};

    db_queue(db, &schedule, ARGS(db_int(delay_ms)), NULL);
}
