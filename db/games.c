#include "db/games.h"

#include <string.h>

struct game_row game_from_row(const struct rows *rows)
{
    return (struct game_row){
        .id = row_text(rows, 0),
        .ruleset = row_text(rows, 1),
        .name = row_text(rows, 2),
        .status = row_text(rows, 3),
        .version = row_int(rows, 4),
        .revision = row_int(rows, 5),
        .turn_version = row_int(rows, 6),
        .terms = row_bytes(rows, 7),
        .standing = row_bytes(rows, 8),
        .rematch = row_text(rows, 9),
        .set_aside = row_bool(rows, 10),
        .profiles = row_bytes(rows, 11),
        .time = service_time_from_row(rows, 12),
    };
}

#define SELECT_SUMMARY                                                                             \
    "SELECT id, ruleset, name, status, version, revision, turn_version, terms, standing, rematch," \
    "  set_aside, coalesce(copied_profiles, look_up_profiles(id)), " SERVICE_TIME_COLUMNS

bool games_load(struct db *db, const char *id, bool whole, struct game_row *game)
{
    static struct statement load_summary = {DB_READS, .sql = SELECT_SUMMARY
                                                      " FROM games, uptime WHERE id = $1"};
    static struct statement load_all = {
        DB_READS, .sql = SELECT_SUMMARY ", snapshot, trail FROM games, uptime WHERE id = ANY ($1)"};
    static struct statement load_whole = {
        DB_READS, .sql = SELECT_SUMMARY ", snapshot, trail FROM games, uptime WHERE id = $1",
        .merged = &load_all};
    struct rows rows;

    *game = (struct game_row){0};
    db_queue(db, whole ? &load_whole : &load_summary, ARGS(db_text(id)), &rows);
    if (!db_flush_batched(db))
        return false;
    if (!rows_next(&rows))
        return true;
    *game = game_from_row(&rows);
    if (whole) {
        game->snapshot = row_bytes(&rows, GAME_COLUMN_COUNT);
        game->trail = row_bytes(&rows, GAME_COLUMN_COUNT + 1);
    }
    return true;
}

static struct db_value bytes_of(struct db_slice slice)
{
    return db_bytes(slice.bytes ? slice.bytes : "", slice.length);
}

void games_add(struct db *db, const struct game_row *game, struct db_slice entries)
{
    static struct statement add = {
        DB_WRITES,
        .sql = "WITH added AS ("
               "  INSERT INTO games (id, version, status, turn_player, turn_version, deadline,"
               "                     standing, snapshot, trail, ruleset, name, public, terms)"
               "  VALUES ($1, $2, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) RETURNING id) "
               "INSERT INTO game_log (game, version, entries) SELECT id, $2, $3 FROM added"};

    db_queue(db, &add,
             ARGS(db_text(game->id), db_int(game->version), bytes_of(entries),
                  db_text(game->status), db_id(game->turn_player), db_int(game->turn_version),
                  db_time(game->deadline), bytes_of(game->standing), bytes_of(game->snapshot),
                  bytes_of(game->trail), db_text(game->ruleset), db_text(game->name),
                  db_bool(game->public), bytes_of(game->terms)),
             NULL);
}

void games_save(struct db *db, const struct game_row *game, struct db_slice entries)
{
    static struct statement save_all = {
        DB_WRITES,
        .sql = "WITH saved AS ("
               "  UPDATE games SET version = new.version, status = new.status,"
               "    turn_player = new.turn_player, turn_version = new.turn_version,"
               "    deadline = new.deadline, standing = new.standing, snapshot = new.snapshot,"
               "    trail = new.trail,"
               "    revision = CASE WHEN revision = loaded THEN revision + 1 ELSE lose_race() END"
               "  FROM (SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5),"
               "          unnest($6), unnest($7), unnest($8), unnest($9), unnest($10), unnest($11))"
               "    AS new (game, version, entries, status, turn_player, turn_version, deadline,"
               "            standing, snapshot, trail, loaded)"
               "  WHERE id = game RETURNING id, new.version, entries) "
               "INSERT INTO game_log (game, version, entries) "
               "SELECT * FROM saved WHERE entries <> ''"};
    static struct statement save = {
        DB_WRITES,
        .sql = "WITH saved AS ("
               "  UPDATE games SET version = $2, status = $4, turn_player = $5, turn_version = $6,"
               "    deadline = $7, standing = $8, snapshot = $9, trail = $10,"
               "    revision = CASE WHEN revision = $11 THEN revision + 1 ELSE lose_race() END"
               "  WHERE id = $1 RETURNING id) "
               "INSERT INTO game_log (game, version, entries) "
               "SELECT id, $2, $3 FROM saved WHERE $3 <> ''",
        .merged = &save_all};

    db_queue(db, &save,
             ARGS(db_text(game->id), db_int(game->version), bytes_of(entries),
                  db_text(game->status), db_id(game->turn_player), db_int(game->turn_version),
                  db_time(game->deadline), bytes_of(game->standing), bytes_of(game->snapshot),
                  bytes_of(game->trail), db_int(game->revision)),
             NULL);
}

void games_set_rematch(struct db *db, const char *id, int64_t revision, const char *rematch)
{
    static struct statement set = {
        DB_WRITES,
        .sql = "UPDATE games SET rematch = $3,"
               "  revision = CASE WHEN revision = $2 THEN revision + 1 ELSE lose_race() END "
               "WHERE id = $1"};

    db_queue(db, &set, ARGS(db_text(id), db_int(revision), db_text(rematch)), NULL);
}

void games_mark_set_aside(struct db *db, const char *id, int64_t revision)
{
    static struct statement mark = {
        DB_WRITES,
        .sql = "UPDATE games SET set_aside = true, turn_player = NULL, deadline = NULL,"
               "  revision = CASE WHEN revision = $2 THEN revision + 1 ELSE lose_race() END "
               "WHERE id = $1"};

    db_queue(db, &mark, ARGS(db_text(id), db_int(revision)), NULL);
}

void games_keep_damaged(struct db *db, const char *id)
{
    static struct statement keep = {
        DB_WRITES,
        .sql = "INSERT INTO damaged_games (id, revision, terms, standing, snapshot, trail) "
               "SELECT id, revision, terms, standing, snapshot, trail FROM games WHERE id = $1 "
               "ON CONFLICT DO NOTHING"};

    db_queue(db, &keep, ARGS(db_text(id)), NULL);
}

bool games_lost_race(const struct db *db)
{
    return strcmp(db_failure(db)->constraint, "game_revision") == 0;
}

bool games_id_taken(const struct db *db)
{
    return strcmp(db_failure(db)->constraint, "games_pkey") == 0;
}

bool games_is_public(struct db *db, const char *id, bool *public)
{
    static struct statement find = {DB_READS, .sql = "SELECT public FROM games WHERE id = $1"};
    struct rows rows;
    bool found = db_query(db, &find, ARGS(db_text(id)), &rows);

    *public = found && rows_next(&rows) && row_bool(&rows, 0);
    return found;
}

bool games_versions(struct db *db, const char *const *ids, size_t count, struct rows *rows)
{
    static struct statement versions = {DB_READS,
                                        .sql = "SELECT id, version FROM games WHERE id = ANY ($1)"};

    return db_query(db, &versions, ARGS(db_texts(ids, count)), rows);
}

bool games_ids(struct db *db, const char *after, int64_t limit, struct rows *rows)
{
    static struct statement ids = {
        DB_READS, .sql = "SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT $2"};

    return db_query(db, &ids, ARGS(db_text(after), db_int(limit)), rows);
}
