#include "db/clubs.h"

bool clubs_add(struct db *db, struct club *club, int64_t founder)
{
    static struct statement add = {
        DB_WRITES,
        .sql = "WITH added AS (INSERT INTO clubs (id, name, description, visibility, join_code)"
               "    VALUES ($1, $2, $3, $4, $5) RETURNING id, number),"
               "  joined AS (INSERT INTO club_members (club, player, organiser)"
               "    SELECT id, $6, true FROM added) "
               "SELECT number FROM added"};

    return db_query_number(db, &add,
                           ARGS(db_text(club->id), db_text(club->name), db_text(club->description),
                                db_text(club->visibility), db_text(club->join_code),
                                db_int(founder)),
                           &club->number);
}

bool clubs_load(struct db *db, const char *id, int64_t viewer, struct club *club)
{
    static struct statement load = {DB_READS,
                                    .sql = "SELECT * FROM clubs_seen_by($1) WHERE id = $2"};
    struct rows rows;
    bool answered = db_query(db, &load, ARGS(db_int(viewer), db_text(id)), &rows);

    clubs_next(&rows, club);
    return answered;
}

bool clubs_list(struct db *db, int64_t viewer, bool own, int64_t before, int64_t limit,
                struct rows *rows)
{
    static struct statement list_own = {
        DB_READS, .sql = "SELECT * FROM clubs_seen_by($1) WHERE number < $2"
                         "  AND id IN (SELECT club FROM club_members WHERE player = $1) "
                         "ORDER BY number DESC LIMIT $3"};
    static struct statement list_public = {
        DB_READS, .sql =
                      "SELECT * FROM clubs_seen_by($1) WHERE number < $2 AND visibility = 'public' "
                      "ORDER BY number DESC LIMIT $3"};

    return db_query(db, own ? &list_own : &list_public,
                    ARGS(db_int(viewer), db_int(before), db_int(limit)), rows);
}

bool clubs_next(struct rows *rows, struct club *club)
{
    *club = (struct club){0};
    if (!rows_next(rows))
        return false;
    *club = (struct club){
        .id = row_text(rows, 0),
        .number = row_int(rows, 1),
        .name = row_text(rows, 2),
        .description = row_text(rows, 3),
        .visibility = row_text(rows, 4),
        .join_code = row_text(rows, 5),
        .created = row_time(rows, 6),
        .size = row_int(rows, 7),
        .member = row_bool(rows, 8),
        .organiser = row_bool(rows, 9),
    };
    return true;
}

bool clubs_count_of(struct db *db, int64_t player, int64_t *count)
{
    static struct statement tally = {DB_READS,
                                     .sql = "SELECT count(*) FROM club_members WHERE player = $1"};

    return db_query_number(db, &tally, ARGS(db_int(player)), count);
}

bool clubs_count_organisers(struct db *db, const char *id, int64_t *count)
{
    static struct statement tally = {
        DB_READS, .sql = "SELECT count(*) FROM club_members WHERE club = $1 AND organiser"};

    return db_query_number(db, &tally, ARGS(db_text(id)), count);
}

bool clubs_blocks(struct db *db, const char *id, int64_t player, bool *blocked)
{
    static struct statement tally = {
        DB_READS, .sql = "SELECT count(*) FROM club_members JOIN blocks ON player_id = player "
                         "WHERE club = $1 AND organiser AND blocked_id = $2"};
    int64_t count = 0;
    bool answered = db_query_number(db, &tally, ARGS(db_text(id), db_int(player)), &count);

    *blocked = count > 0;
    return answered;
}

bool clubs_set_organiser(struct db *db, const char *id, int64_t player, bool organiser, bool *found)
{
    static struct statement set = {
        DB_WRITES, .sql = "UPDATE club_members SET organiser = $3 WHERE club = $1 AND player = $2"};

    return db_change(db, &set, ARGS(db_text(id), db_int(player), db_bool(organiser)), found);
}

bool clubs_remove_member(struct db *db, const char *id, int64_t player, bool *found)
{
    static struct statement remove = {
        DB_WRITES, .sql = "DELETE FROM club_members WHERE club = $1 AND player = $2"};

    return db_change(db, &remove, ARGS(db_text(id), db_int(player)), found);
}

void clubs_lock(struct db *db, const char *id)
{
    static struct statement lock = {DB_READS,
                                    .sql = "SELECT FROM clubs WHERE id = $1 FOR NO KEY UPDATE"};

    db_queue(db, &lock, ARGS(db_text(id)), NULL);
}

void clubs_save(struct db *db, const struct club *club)
{
    static struct statement save = {
        DB_WRITES, .sql = "UPDATE clubs SET name = $2, description = $3, visibility = $4,"
                          "  join_code = $5 WHERE id = $1"};

    db_queue(db, &save,
             ARGS(db_text(club->id), db_text(club->name), db_text(club->description),
                  db_text(club->visibility), db_text(club->join_code)),
             NULL);
}

void clubs_remove(struct db *db, const char *id)
{
    static struct statement remove = {DB_WRITES, .sql = "DELETE FROM clubs WHERE id = $1"};

    db_queue(db, &remove, ARGS(db_text(id)), NULL);
}

void clubs_add_member(struct db *db, const char *id, int64_t player)
{
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO club_members (club, player) VALUES ($1, $2)"};

    db_queue(db, &add, ARGS(db_text(id), db_int(player)), NULL);
}

bool clubs_table(struct db *db, const char *id, struct rows *rows)
{
    static struct statement table = {
        DB_READS,
        .sql = "WITH record AS ("
               "  SELECT player, count(*) FILTER (WHERE outcome = side) AS won,"
               "    count(*) FILTER (WHERE outcome = 'draw') AS drawn,"
               "    count(*) FILTER (WHERE outcome NOT IN (side, 'draw')) AS lost"
               "  FROM tournaments JOIN tournament_games ON tournament = tournaments.id"
               "  JOIN tournament_pairings AS pairing"
               "    ON (pairing.tournament, pairing.round, pairing.table_number) = (tournaments.id,"
               "        tournament_games.round, tournament_games.table_number)"
               "  CROSS JOIN LATERAL (VALUES ('first', first_seed), ('second', second_seed))"
               "    AS sides (side, seed)"
               "  JOIN tournament_players AS entrant"
               "    ON (entrant.tournament, entrant.seed) = (tournaments.id, sides.seed)"
               "  WHERE club = $1 AND outcome IN ('first', 'second', 'draw') GROUP BY player) "
               "SELECT id, name, display_name, is_bot, role = 'moderator', created_at, organiser,"
               "  rank() OVER (ORDER BY coalesce(2 * won + drawn, 0) DESC, coalesce(lost, 0)) AS "
               "place,"
               "  won, drawn, lost "
               "FROM club_members JOIN players ON id = player LEFT JOIN record USING (player) "
               "WHERE club = $1 ORDER BY place, joined_at, id"};

    return db_query(db, &table, ARGS(db_text(id)), rows);
}

bool clubs_next_standing(struct rows *rows, struct club_standing *standing)
{
    if (!players_next(rows, &standing->player))
        return false;
    standing->organiser = row_bool(rows, 6);
    standing->rank = row_int(rows, 7);
    standing->won = row_int(rows, 8);
    standing->drawn = row_int(rows, 9);
    standing->lost = row_int(rows, 10);
    return true;
}
