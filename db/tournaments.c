#include "db/tournaments.h"

bool tournaments_add(struct db *db, struct tournament_row *row)
{
    static struct statement add = {
        DB_WRITES,
        .sql =
            "INSERT INTO tournaments (id, name, preset, format, rounds, best_of, playoff,"
            "  all_at_once, duplicate, game, visibility, join_code, secret, organiser, club,"
            "  starts_at) "
            "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10::json, $11, $12, $13, $14, $15, $16) "
            "RETURNING number"};

    return db_query_number(
        db, &add,
        ARGS(db_text(row->id), db_text(row->name), db_text(row->preset), db_text(row->format),
             db_int(row->rounds), db_int(row->best_of), db_int(row->playoff),
             db_bool(row->all_at_once), db_bool(row->duplicate), db_text(row->game),
             db_text(row->visibility), db_text(row->join_code),
             db_bytes(row->secret.bytes, row->secret.length), db_int(row->organiser),
             db_text(row->club), db_time(row->starts_at)),
        &row->number);
}

bool tournaments_load(struct db *db, const char *id, int64_t viewer, struct tournament_row *row)
{
    static struct statement load = {
        DB_READS, .sql = "SELECT now(), * FROM tournaments_seen_by($1) WHERE id = $2"};
    struct rows rows;
    bool answered = db_query(db, &load, ARGS(db_int(viewer), db_text(id)), &rows);

    tournaments_next(&rows, row);
    return answered;
}

bool tournaments_list(struct db *db, const struct tournament_filter *filter, struct rows *rows)
{
    static struct statement own = {
        DB_READS,
        .sql =
            "SELECT now(), * FROM tournaments_seen_by($1) WHERE number < $2 AND status = ANY ($4)"
            "  AND (club = $5) IS NOT false AND id IN ("
            "    SELECT tournament FROM tournament_players WHERE player = $1"
            "    UNION SELECT id FROM tournaments WHERE organiser = $1) "
            "ORDER BY number DESC LIMIT $3"};
    static struct statement of_club = {
        DB_READS,
        .sql =
            "SELECT now(), * FROM tournaments_seen_by($1) WHERE number < $2 AND status = ANY ($4)"
            "  AND club = $5 AND (in_club OR visibility = 'public') ORDER BY number DESC LIMIT $3"};
    static struct statement in_public = {
        DB_READS,
        .sql =
            "SELECT now(), * FROM tournaments_seen_by($1) WHERE number < $2 AND status = ANY ($4)"
            "  AND $5 IS NULL AND visibility = 'public' ORDER BY number DESC LIMIT $3"};
    struct statement *list = filter->club ? &of_club : &in_public;

    return db_query(db, filter->own ? &own : list,
                    ARGS(db_int(filter->viewer), db_int(filter->before), db_int(filter->limit),
                         db_texts(filter->statuses, filter->status_count), db_text(filter->club)),
                    rows);
}

bool tournaments_next(struct rows *rows, struct tournament_row *row)
{
    *row = (struct tournament_row){0};
    if (!rows_next(rows))
        return false;
    *row = (struct tournament_row){
        .now = row_time(rows, 0),
        .id = row_text(rows, 1),
        .number = row_int(rows, 2),
        .name = row_text(rows, 3),
        .preset = row_text(rows, 4),
        .format = row_text(rows, 5),
        .rounds = row_int(rows, 6),
        .best_of = row_int(rows, 7),
        .playoff = row_int(rows, 8),
        .all_at_once = row_bool(rows, 9),
        .duplicate = row_bool(rows, 10),
        .game = row_text(rows, 11),
        .visibility = row_text(rows, 12),
        .join_code = row_text(rows, 13),
        .secret = row_bytes(rows, 14),
        .organiser = row_int(rows, 15),
        .club = row_text(rows, 16),
        .starts_at = row_time(rows, 17),
        .created = row_time(rows, 18),
        .status = row_text(rows, 19),
        .version = row_int(rows, 20),
        .round = row_int(rows, 21),
        .closed_rounds = row_int(rows, 22),
        .organiser_name = row_text(rows, 23),
        .club_name = row_text(rows, 24),
        .size = row_int(rows, 25),
        .viewer = {row_bool(rows, 26), row_bool(rows, 27), row_bool(rows, 28), row_bool(rows, 29)},
    };
    return true;
}

bool tournaments_count_live(struct db *db, int64_t player, int64_t *count)
{
    static struct statement tally = {
        DB_READS, .sql = "SELECT count(*) FROM tournaments WHERE status IN ('open', 'active')"
                         "  AND id IN (SELECT id FROM tournaments WHERE organiser = $1 UNION"
                         "    SELECT tournament FROM tournament_players"
                         "    WHERE player = $1 AND NOT withdrawn)"};

    return db_query_number(db, &tally, ARGS(db_int(player)), count);
}

bool tournaments_save(struct db *db, struct tournament_row *row)
{
    static struct statement save = {
        DB_WRITES,
        .sql = "UPDATE tournaments SET status = $2, round = $3, rounds = $4,"
               "  closed_rounds = $5, version = version + 1 WHERE id = $1 RETURNING version"};

    return db_query_number(db, &save,
                           ARGS(db_text(row->id), db_text(row->status), db_int(row->round),
                                db_int(row->rounds), db_int(row->closed_rounds)),
                           &row->version);
}

bool tournaments_touch(struct db *db, const char *id, int64_t *version)
{
    static struct statement touch = {
        DB_WRITES,
        .sql = "UPDATE tournaments SET version = version + 1 WHERE id = $1 RETURNING version"};

    return db_query_number(db, &touch, ARGS(db_text(id)), version);
}

bool tournaments_mark_end_told(struct db *db, const char *id, bool *is_first, int64_t *canceller)
{
    static struct statement mark = {
        DB_WRITES, .sql = "UPDATE tournaments SET end_told = true WHERE id = $1 AND NOT end_told "
                          "RETURNING (SELECT min(organiser) FROM tournament_actions"
                          "           WHERE tournament = $1 AND type = 'cancel')"};
    struct rows rows;
    bool done = db_query(db, &mark, ARGS(db_text(id)), &rows);

    *is_first = rows_next(&rows);
    *canceller = *is_first ? row_int(&rows, 0) : 0;
    return done;
}

bool tournaments_versions(struct db *db, const char *const *ids, size_t count, struct rows *rows)
{
    static struct statement versions = {
        DB_READS, .sql = "SELECT id, version FROM tournaments WHERE id = ANY ($1)"};

    return db_query(db, &versions, ARGS(db_texts(ids, count)), rows);
}

bool tournaments_blocks(struct db *db, const struct tournament_row *row, int64_t player,
                        bool *blocked)
{
    static struct statement tally = {
        DB_READS, .sql = "SELECT count(*) FROM blocks WHERE player_id = $1 AND blocked_id = $2"};
    int64_t count;
    bool answered =
        db_query_number(db, &tally, ARGS(db_int(row->organiser), db_int(player)), &count);

    *blocked = count > 0;
    return answered;
}

bool tournaments_entrants(struct db *db, const char *id, bool started, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT id, name, display_name, is_bot, role = 'moderator', created_at,"
                         "  withdrawn OR deleted_at IS NOT NULL "
                         "FROM tournament_players JOIN players ON id = player "
                         "WHERE tournament = $1 AND ($2 OR deleted_at IS NULL) ORDER BY seed"};

    return db_query(db, &list, ARGS(db_text(id), db_bool(started)), rows);
}

bool tournaments_next_entrant(struct rows *rows, struct account *player, bool *withdrawn)
{
    if (!players_next(rows, player))
        return false;
    *withdrawn = row_bool(rows, 6);
    return true;
}

bool tournaments_organisers(struct db *db, const char *id, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT id, name, display_name, is_bot, role = 'moderator', created_at "
                         "FROM players WHERE id IN (SELECT organiser FROM tournaments WHERE id = $1"
                         "  UNION SELECT organiser FROM tournament_actions WHERE tournament = $1) "
                         "ORDER BY id"};

    return db_query(db, &list, ARGS(db_text(id)), rows);
}

bool tournaments_blocked_pairs(struct db *db, const char *id, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT blocker.seed, blocked.seed FROM tournament_players AS blocker "
                         "JOIN blocks ON player_id = blocker.player "
                         "JOIN tournament_players AS blocked"
                         "  ON (blocked.tournament, blocked.player) = ($1, blocked_id) "
                         "WHERE blocker.tournament = $1"};

    return db_query(db, &list, ARGS(db_text(id)), rows);
}

void tournaments_read_one_moment(struct db *db)
{
    static struct statement set = {
        DB_READS, .sql = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"};

    db_queue(db, &set, NO_ARGS, NULL);
}

void tournaments_lock(struct db *db, const char *id)
{
    static struct statement lock = {
        DB_READS, .sql = "SELECT FROM tournaments WHERE id = $1 FOR NO KEY UPDATE"};

    db_queue(db, &lock, ARGS(db_text(id)), NULL);
}

void tournaments_schedule(struct db *db, const struct tournament_row *row)
{
    static struct statement schedule = {DB_WRITES,
                                        .sql = "SELECT schedule_job('tournament', $1, now(), $2)"};

    db_queue(db, &schedule, ARGS(db_text(row->id), db_int(row->organiser)), NULL);
}

void tournaments_enter(struct db *db, const char *id, int64_t player)
{
    static struct statement enter = {
        DB_WRITES, .sql = "INSERT INTO tournament_players (tournament, player, seed) "
                          "SELECT $1, $2, coalesce(max(seed) + 1, 0) FROM tournament_players "
                          "WHERE tournament = $1"};

    db_queue(db, &enter, ARGS(db_text(id), db_int(player)), NULL);
}

void tournaments_remove_entrant(struct db *db, const char *id, int64_t player)
{
    static struct statement remove = {
        DB_WRITES, .sql = "DELETE FROM tournament_players WHERE tournament = $1 AND player = $2"};

    db_queue(db, &remove, ARGS(db_text(id), db_int(player)), NULL);
}

void tournaments_withdraw(struct db *db, const char *id, int64_t player)
{
    static struct statement withdraw = {
        DB_WRITES,
        .sql =
            "UPDATE tournament_players SET withdrawn = true WHERE tournament = $1 AND player = $2"};

    db_queue(db, &withdraw, ARGS(db_text(id), db_int(player)), NULL);
}

void tournaments_seed(struct db *db, const char *id, const char *ruleset)
{
    static struct statement clear = {
        DB_WRITES, .sql = "DELETE FROM tournament_players USING players "
                          "WHERE tournament = $1 AND id = player AND deleted_at IS NOT NULL"};
    static struct statement seed = {
        DB_WRITES,
        .sql = "UPDATE tournament_players AS entrant SET seed = seeded.seed FROM ("
               "  SELECT entry.player,"
               "    row_number() OVER (ORDER BY coalesce(rating, 1500) DESC, seed) - 1 AS seed"
               "  FROM tournament_players AS entry"
               "  LEFT JOIN ratings ON ratings.player = entry.player AND ruleset = $2"
               "  WHERE tournament = $1) AS seeded "
               "WHERE tournament = $1 AND entrant.player = seeded.player"};

    db_queue(db, &clear, ARGS(db_text(id)), NULL);
    db_queue(db, &seed, ARGS(db_text(id), db_text(ruleset)), NULL);
}
