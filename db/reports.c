#include "db/reports.h"

bool reports_count_open(struct db *db, int64_t reporter, int64_t *count)
{
    static struct statement tally = {
        DB_READS,
        .sql = "SELECT count(*) FROM reports WHERE reporter_id = $1 AND closed_at IS NULL"};

    return db_query_number(db, &tally, ARGS(db_int(reporter)), count);
}

bool reports_add(struct db *db, struct report *report, int64_t reporter, int64_t round,
                 const char *title)
{
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO reports"
                          "  (reporter_id, player_id, game_id, message_id, reason, round, club_id,"
                          "   tournament_id, evidence) "
                          "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, json_build_object("
                          "  'name', (SELECT name FROM players WHERE id = $2),"
                          "  'display_name', (SELECT display_name FROM players WHERE id = $2),"
                          "  'title', coalesce($9, (SELECT name FROM games WHERE id = $3)),"
                          "  'messages', (SELECT coalesce(json_agg(talk ORDER BY id), '[]') FROM ("
                          "    SELECT messages.id, name AS player, text"
                          "    FROM messages JOIN players ON players.id = player_id"
                          "    WHERE game_id = $3 AND (messages.id <= $4) IS NOT false"
                          "    ORDER BY messages.id DESC LIMIT 5) AS talk))) "
                          "RETURNING id"};
    const struct moderation_subject *subject = &report->subject;

    return db_query_number(db, &add,
                           ARGS(db_int(reporter), db_id(subject->player), db_text(subject->game),
                                db_id(subject->message), db_text(report->reason), db_int(round),
                                db_text(subject->club), db_text(subject->tournament),
                                db_text(title)),
                           &report->id);
}

bool reports_load(struct db *db, int64_t id, struct report *report)
{
    static struct statement load = {
        DB_READS, .sql = "SELECT id, player_id, game_id, message_id, reason, place, reporter_name,"
                         "  player_name, evidence, created_at, closed, club_id, tournament_id "
                         "FROM named_reports WHERE id = $1"};
    struct rows rows;
    bool answered = db_query(db, &load, ARGS(db_int(id)), &rows);

    reports_next(&rows, report);
    return answered;
}

bool reports_list(struct db *db, int64_t after, int64_t limit, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql =
                      "SELECT id, player_id, game_id, message_id, reason, place, reporter_name,"
                      "  player_name, evidence, created_at, closed, club_id, tournament_id "
                      "FROM named_reports WHERE NOT closed AND place > $1 ORDER BY place LIMIT $2"};

    return db_query(db, &list, ARGS(db_int(after), db_int(limit)), rows);
}

bool reports_next(struct rows *rows, struct report *report)
{
    *report = (struct report){0};
    if (!rows_next(rows))
        return false;
    *report = (struct report){
        .id = row_int(rows, 0),
        .subject = {row_int(rows, 1), row_text(rows, 2), row_int(rows, 3), row_text(rows, 11),
                    row_text(rows, 12)},
        .reason = row_text(rows, 4),
        .place = row_int(rows, 5),
        .reporter_name = row_text(rows, 6),
        .player_name = row_text(rows, 7),
        .evidence = row_text(rows, 8),
        .created = row_time(rows, 9),
        .closed = row_bool(rows, 10),
    };
    return true;
}

void reports_close(struct db *db, int64_t id)
{
    static struct statement close = {
        DB_WRITES,
        .sql = "UPDATE reports SET closed_at = now() WHERE id = $1 AND closed_at IS NULL"};

    db_queue(db, &close, ARGS(db_int(id)), NULL);
}
