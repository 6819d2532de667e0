#include "db/player_lists.h"

enum { RATING_PLAYER_COLUMN = 0, RECORD_PLAYER_COLUMN = 4 };

bool player_lists_read(struct db *db, const int64_t *players, size_t count, int64_t reader,
                       struct listed_results *results)
{
    static struct statement ratings = {
        DB_READS, .sql = "SELECT player, ruleset, rating, deviation, volatility, games, played_at "
                         "FROM unnest($1) WITH ORDINALITY AS listed (player, place)"
                         "  JOIN ratings USING (player) ORDER BY place, games DESC, ruleset"};
    static struct statement records = {
        DB_READS, .sql = "SELECT sum(wins), sum(draws), sum(losses), ruleset, player "
                         "FROM unnest($1) WITH ORDINALITY AS listed (player, place)"
                         "  JOIN player_records USING (player) "
                         "WHERE public OR player = $2 GROUP BY place, player, ruleset "
                         "HAVING sum(wins + draws + losses) > 0 ORDER BY place, ruleset"};

    db_queue(db, &ratings, ARGS(db_ints(players, count)), &results->ratings);
    return db_query(db, &records, ARGS(db_ints(players, count), db_int(reader)), &results->records);
}

static struct rows take_rows(struct rows *all, int column, int64_t player)
{
    struct rows taken = *all, ahead = *all;

    while (rows_next(&ahead) && row_int(&ahead, column) == player)
        *all = ahead;
    taken.count = all->at + 1;
    return taken;
}

struct listed_results player_lists_take(struct listed_results *all, int64_t player)
{
    return (struct listed_results){take_rows(&all->ratings, RATING_PLAYER_COLUMN, player),
                                   take_rows(&all->records, RECORD_PLAYER_COLUMN, player)};
}
