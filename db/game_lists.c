/* Every statement gives a game's summary, and then its place, its number, the read mark and the
 * count of unread messages. "LIMIT 1" in a look-up of a game keeps the planner from any other join.
 */
#include "db/game_lists.h"

#include <sys/param.h>

#define YEAR_9999 INT64_C(253370764800000000)

static int64_t number_below(struct list_place place)
{
    return place.number == INT64_MIN ? INT64_MAX : -place.number;
}

static struct db_value time_below(struct list_place place)
{
    return db_time(-MAX(MIN(place.rank, -1), -YEAR_9999));
}

static struct db_value statuses(const struct game_filter *filter)
{
    return db_texts(filter->statuses, filter->status_count);
}

static struct db_value wanted_rulesets(const struct game_filter *filter)
{
    return db_texts(filter->rulesets, filter->ruleset_count);
}

static struct db_value skipped(const struct game_filter *filter)
{
    return db_ints(filter->skipped, filter->skipped_count);
}

static struct db_value starts_among_live(const struct game_filter *filter)
{
    return db_bool(filter->live && filter->after.rank <= RANK_LIVE);
}

bool game_lists_public(struct db *db, int64_t joiner, const struct game_filter *filter,
                       struct rows *rows)
{
    /* The index has a range for each status and ruleset. It takes the newest of each, and merges.
     */
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing,"
               "  rematch, set_aside, coalesce(copied_profiles, look_up_profiles(id)),"
               "  now(), beat, downtime, 0, -number, number, 0, 0 "
               "FROM (SELECT newest.*"
               "      FROM unnest($1) AS wanted_status, unnest($2) AS wanted_ruleset, LATERAL ("
               "        SELECT * FROM games"
               "        WHERE public AND status = wanted_status AND ruleset = wanted_ruleset"
               "          AND number < $3 AND ($5 = 0 OR NOT EXISTS ("
               "            SELECT FROM game_players WHERE game = games.id AND (player = $5"
               "              OR EXISTS (SELECT FROM blocks"
               "                         WHERE (player_id, blocked_id) IN ((player, $5), ($5, "
               "player))))))"
               "        ORDER BY number DESC LIMIT $4) AS newest"
               "      ORDER BY number DESC LIMIT $4) AS games, uptime "
               "ORDER BY number DESC"};

    return db_query(db, &list,
                    ARGS(statuses(filter), wanted_rulesets(filter),
                         db_int(number_below(filter->after)), db_int(filter->limit),
                         db_int(joiner)),
                    rows);
}

bool game_lists_public_of(struct db *db, const char *player, const struct game_filter *filter,
                          struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing,"
               "  rematch, set_aside, profiles, now(), beat, downtime,"
               "  (NOT live)::int, -part.number, part.number, 0, 0 "
               "FROM game_players AS part,"
               "  LATERAL (SELECT * FROM games WHERE id = part.game LIMIT 1) AS games,"
               "  profiles_in(id), uptime "
               "WHERE player = (SELECT player_named($1)) AND seated AND public"
               "  AND status = ANY ($2) AND ruleset = ANY ($3) AND (live, part.number) < ($4, $5)"
               "  AND live >= $6 AND part.number <> ALL ($7) "
               "ORDER BY live DESC, part.number DESC LIMIT $8"};

    return db_query(db, &list,
                    ARGS(db_text(player), statuses(filter), wanted_rulesets(filter),
                         starts_among_live(filter), db_int(number_below(filter->after)),
                         db_bool(!filter->ended), skipped(filter), db_int(filter->limit)),
                    rows);
}

bool game_lists_own(struct db *db, int64_t player, const struct game_filter *filter,
                    struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing,"
               "  rematch, set_aside, profiles, now(), beat, downtime,"
               "  (NOT live)::int, -part.number, part.number, seen, unread "
               "FROM game_players AS part, unread_messages(part.game, player, seen_message, live),"
               "  LATERAL (SELECT * FROM games WHERE id = part.game LIMIT 1) AS games,"
               "  profiles_in(id), uptime "
               "WHERE player = $1 AND status = ANY ($2) AND ruleset = ANY ($3)"
               "  AND (live, part.number) < ($4, $5) AND live >= $6 AND part.number <> ALL ($7)"
               "  AND (unread > 0 OR NOT $9) "
               "ORDER BY live DESC, part.number DESC LIMIT $8"};

    return db_query(db, &list,
                    ARGS(db_int(player), statuses(filter), wanted_rulesets(filter),
                         starts_among_live(filter), db_int(number_below(filter->after)),
                         db_bool(!filter->ended), skipped(filter), db_int(filter->limit),
                         db_bool(filter->unread)),
                    rows);
}

bool game_lists_inbox(struct db *db, int64_t player, const struct game_filter *filter,
                      struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing,"
               "  rematch, set_aside, coalesce(copied_profiles, look_up_profiles(id)),"
               "  now(), beat, downtime, urgency, number, number, seen, unread "
               "FROM (SELECT games.*, seen, unread FROM game_players AS part,"
               "        unread_messages(part.game, player, seen_message, live),"
               "        LATERAL (SELECT *, (date_part('epoch', coalesce(deadline, '9999-01-01Z'))"
               "                            * 1000)::bigint AS urgency"
               "                 FROM games WHERE id = part.game LIMIT 1) AS games"
               "      WHERE player = $1 AND live AND turn_player = $1 AND status = ANY ($2)"
               "        AND ruleset = ANY ($3) AND (urgency, part.number) > ($4, $5)"
               "        AND part.number <> ALL ($6) AND (unread > 0 OR NOT $8)"
               "      ORDER BY urgency, part.number LIMIT $7) AS games, uptime "
               "ORDER BY urgency, number"};

    return db_query(db, &list,
                    ARGS(db_int(player), statuses(filter), wanted_rulesets(filter),
                         db_int(filter->after.rank), db_int(filter->after.number), skipped(filter),
                         db_int(filter->limit), db_bool(filter->unread)),
                    rows);
}

bool game_lists_public_by_end(struct db *db, const struct game_filter *filter, struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing,"
               "  rematch, set_aside, profiles, now(), beat, downtime,"
               "  -microseconds(ended_at), -number, number, 0, 0 "
               "FROM (SELECT game, ended_at FROM unnest($1) AS wanted_ruleset, LATERAL ("
               "        SELECT game, ended_at, number FROM game_results"
               "        WHERE public AND ruleset = wanted_ruleset AND (ended_at, number) < ($2, $3)"
               "        ORDER BY ended_at DESC, number DESC LIMIT $4) AS latest"
               "      ORDER BY ended_at DESC, number DESC LIMIT $4) AS results,"
               "  LATERAL (SELECT * FROM games WHERE id = results.game LIMIT 1) AS games,"
               "  profiles_in(id), uptime "
               "ORDER BY ended_at DESC, number DESC"};

    return db_query(db, &list,
                    ARGS(wanted_rulesets(filter), time_below(filter->after),
                         db_int(number_below(filter->after)), db_int(filter->limit)),
                    rows);
}

bool game_lists_public_of_by_end(struct db *db, const char *player,
                                 const struct game_filter *filter, struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing,"
               "  rematch, set_aside, profiles, now(), beat, downtime,"
               "  -microseconds(ended_at), -number, number, 0, 0 "
               "FROM (SELECT DISTINCT ON (ended_at, number) game, ended_at FROM seat_results"
               "      WHERE player = (SELECT player_named($1)) AND public AND ruleset = ANY ($2)"
               "        AND (ended_at, number) < ($3, $4)"
               "      ORDER BY ended_at DESC, number DESC LIMIT $5) AS results,"
               "  LATERAL (SELECT * FROM games WHERE id = results.game LIMIT 1) AS games,"
               "  profiles_in(id), uptime "
               "ORDER BY ended_at DESC, number DESC"};

    return db_query(db, &list,
                    ARGS(db_text(player), wanted_rulesets(filter), time_below(filter->after),
                         db_int(number_below(filter->after)), db_int(filter->limit)),
                    rows);
}

bool game_lists_own_by_end(struct db *db, int64_t player, const struct game_filter *filter,
                           struct rows *rows)
{
    /* A player's games are those in which they had a seat, and those which they created. */
    static struct statement list = {
        DB_READS,
        .sql = "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing,"
               "  rematch, set_aside, profiles, now(), beat, downtime,"
               "  -microseconds(ended_at), -games.number, games.number, seen, unread "
               "FROM ((SELECT DISTINCT ON (ended_at, number) game, ended_at FROM seat_results"
               "       WHERE player = $1 AND ruleset = ANY ($2) AND (ended_at, number) < ($3, $4)"
               "       ORDER BY ended_at DESC, number DESC LIMIT $5)"
               "      UNION"
               "      (SELECT game, ended_at FROM game_results"
               "       WHERE creator = $1 AND ruleset = ANY ($2) AND (ended_at, number) < ($3, $4)"
               "       ORDER BY ended_at DESC, number DESC LIMIT $5)) AS results,"
               "  LATERAL (SELECT * FROM game_players"
               "           WHERE game = results.game AND player = $1 LIMIT 1) AS part,"
               "  unread_messages(part.game, player, seen_message, live),"
               "  LATERAL (SELECT * FROM games WHERE id = results.game LIMIT 1) AS games,"
               "  profiles_in(id), uptime "
               "ORDER BY ended_at DESC, games.number DESC LIMIT $5"};

    return db_query(db, &list,
                    ARGS(db_int(player), wanted_rulesets(filter), time_below(filter->after),
                         db_int(number_below(filter->after)), db_int(filter->limit)),
                    rows);
}

bool game_lists_next(struct rows *rows, struct listed_game *game)
{
    if (!rows_next(rows))
        return false;
    *game = (struct listed_game){
        .row = game_from_row(rows),
        .place = {row_int(rows, GAME_COLUMN_COUNT), row_int(rows, GAME_COLUMN_COUNT + 1)},
        .number = row_int(rows, GAME_COLUMN_COUNT + 2),
        .seen = row_int(rows, GAME_COLUMN_COUNT + 3),
        .unread = row_int(rows, GAME_COLUMN_COUNT + 4),
    };
    return true;
}
