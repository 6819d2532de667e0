/* In every statement, $1 to $5 are the filter: statuses, rulesets, the place to pass, and limit. */
#include "db/game_lists.h"

#define FILTER_VALUES(filter, rank, number)                                                        \
    db_texts((filter)->statuses, (filter)->status_count),                                          \
        db_texts((filter)->rulesets, (filter)->ruleset_count), rank, db_int(number),               \
        db_int((filter)->limit)

/* LIMIT keeps the planner from any join but a look-up of each game by its id. */
#define PARTS_AND_GAMES                                                                            \
    " FROM game_players AS part, LATERAL (SELECT * FROM games WHERE id = part.game LIMIT 1) AS "   \
    "games, profiles_in(id), uptime WHERE status = ANY ($1) AND ruleset = ANY ($2) AND "

/* $7 is false if ended games are wanted. */
#define GAMES_OF(condition)                                                                        \
    "SELECT " GAME_COLUMNS ", (NOT live)::int, -part.number, seen" PARTS_AND_GAMES condition       \
    " AND (live, part.number) < ($3, $4) AND live >= $7 "                                          \
    "ORDER BY live DESC, part.number DESC LIMIT $5"

/* Where the newest comes first, a place holds the negative of the game's number. */
static int64_t number_below(struct list_place place)
{
    return place.number == INT64_MIN ? INT64_MAX : -place.number;
}

bool game_lists_public(struct db *db, const struct game_filter *filter, struct rows *rows)
{
    /* The index has a range for each status and ruleset: take the newest of each, and merge. */
    static struct statement list = {
        DB_READS,
        .sql = "SELECT " GAME_COLUMNS ", $3, -number, 0 FROM ("
               "  SELECT newest.* FROM unnest($1) AS wanted_status, unnest($2) AS wanted_ruleset,"
               "    LATERAL (SELECT id, number, ruleset, name, status, version, revision,"
               "               turn_version, terms, standing, rematch, set_aside FROM games"
               "             WHERE public AND status = wanted_status AND ruleset = wanted_ruleset"
               "               AND number < $4 ORDER BY number DESC LIMIT $5) AS newest"
               "  ORDER BY number DESC LIMIT $5) AS games, profiles_in(id), uptime "
               "ORDER BY number DESC"};

    return db_query(db, &list, ARGS(FILTER_VALUES(filter, db_int(0), number_below(filter->after))),
                    rows);
}

static bool list_games_of(struct db *db, struct statement *list, struct db_value player,
                          const struct game_filter *filter, struct rows *rows)
{
    bool from_live = filter->live && filter->after.rank <= 0;

    return db_query(db, list,
                    ARGS(FILTER_VALUES(filter, db_bool(from_live), number_below(filter->after)),
                         player, db_bool(!filter->ended)),
                    rows);
}

bool game_lists_public_of(struct db *db, const char *player, const struct game_filter *filter,
                          struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = GAMES_OF("player = (SELECT player_named($6)) AND seated AND public")};

    return list_games_of(db, &list, db_text(player), filter, rows);
}

bool game_lists_own(struct db *db, int64_t player, const struct game_filter *filter,
                    struct rows *rows)
{
    static struct statement list = {DB_READS, .sql = GAMES_OF("player = $6")};

    return list_games_of(db, &list, db_int(player), filter, rows);
}

#define URGENCY "(date_part('epoch', coalesce(deadline, '9999-01-01Z')) * 1000)::bigint"

bool game_lists_inbox(struct db *db, int64_t player, const struct game_filter *filter,
                      struct rows *rows)
{
    static struct statement list = {DB_READS, .sql =
                                                  "SELECT " GAME_COLUMNS ", " URGENCY
                                                  " AS urgency, part.number, seen" PARTS_AND_GAMES
                                                  "player = $6 AND live AND turn_player = $6 "
                                                  "  AND (" URGENCY ", part.number) > ($3, $4) "
                                                  "ORDER BY urgency, part.number LIMIT $5"};

    return db_query(db, &list,
                    ARGS(FILTER_VALUES(filter, db_int(filter->after.rank), filter->after.number),
                         db_int(player)),
                    rows);
}

bool game_lists_next(struct rows *rows, struct listed_game *game)
{
    if (!rows_next(rows))
        return false;
    *game = (struct listed_game){
        .row = game_from_row(rows),
        .place = {row_int(rows, GAME_COLUMN_COUNT), row_int(rows, GAME_COLUMN_COUNT + 1)},
        .seen = row_int(rows, GAME_COLUMN_COUNT + 2),
    };
    return true;
}
