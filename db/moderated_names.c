#include "db/moderated_names.h"

static bool load(struct db *db, struct statement *statement, const char *id, int64_t viewer,
                 struct moderated_name *name)
{
    struct rows rows;

    *name = (struct moderated_name){0};
    if (!db_query(db, statement, ARGS(db_int(viewer), db_text(id)), &rows))
        return false;
    if (rows_next(&rows))
        *name = (struct moderated_name){row_text(&rows, 0), row_text(&rows, 1), row_int(&rows, 2),
                                        row_bool(&rows, 3)};
    return true;
}

bool moderated_names_of_club(struct db *db, const char *id, int64_t viewer,
                             struct moderated_name *name)
{
    static struct statement find = {
        DB_READS, .sql = "SELECT id, concat_ws(': ', name, description),"
                         "  (SELECT player FROM club_members AS head WHERE club = id"
                         "   ORDER BY head.organiser DESC, joined_at, player LIMIT 1),"
                         "  visibility <> 'private' OR member "
                         "FROM clubs_seen_by($1) WHERE id = $2"};

    return load(db, &find, id, viewer, name);
}

bool moderated_names_of_tournament(struct db *db, const char *id, int64_t viewer,
                                   struct moderated_name *name)
{
    static struct statement find = {
        DB_READS, .sql = "SELECT id, concat_ws(': ', name, game ->> 'name'), organiser,"
                         "  visibility <> 'private' OR joined OR in_club OR organises "
                         "FROM tournaments_seen_by($1) WHERE id = $2"};

    return load(db, &find, id, viewer, name);
}

bool moderated_names_remove_club(struct db *db, const char *id)
{
    static struct statement remove = {
        DB_WRITES, .sql = "UPDATE clubs SET name = 'Club', description = NULL WHERE id = $1"};

    return db_query(db, &remove, ARGS(db_text(id)), NULL);
}

bool moderated_names_remove_tournament(struct db *db, const char *id)
{
    static struct statement remove = {
        DB_WRITES, .sql = "UPDATE tournaments SET name = 'Tournament', version = version + 1,"
                          "  game = (game::jsonb - 'name')::json WHERE id = $1"};
    static struct statement remove_titles = {
        DB_WRITES, .sql = "UPDATE games SET name = NULL, revision = revision + 1 "
                          "WHERE id IN (SELECT id FROM tournament_games WHERE tournament = $1)"};

    db_queue(db, &remove, ARGS(db_text(id)), NULL);
    return db_query(db, &remove_titles, ARGS(db_text(id)), NULL);
}
