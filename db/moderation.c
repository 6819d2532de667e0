#include "db/moderation.h"

bool moderation_add(struct db *db, struct moderation_record *record)
{
    static struct statement add = {
        DB_WRITES, .sql =
                       "INSERT INTO moderation_actions (type, moderator_id, player_id, game_id,"
                       "  message_id, report_id, reason, removed, until, club_id, tournament_id) "
                       "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id"};
    const struct moderation_subject *subject = &record->subject;

    return db_query_number(
        db, &add,
        ARGS(db_text(record->type), db_id(record->moderator), db_id(subject->player),
             db_text(subject->game), db_id(subject->message), db_id(record->report),
             db_text(record->reason), db_text(record->removed), db_time(record->until),
             db_text(subject->club), db_text(subject->tournament)),
        &record->id);
}

bool moderation_list(struct db *db, int64_t player, int64_t before, int64_t limit,
                     struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql = "SELECT act.id, type, moderator_id, player_id, game_id, message_id, report_id,"
               "  reason, removed, until, moderator.name, player.name, act.created_at, club_id,"
               "  tournament_id "
               "FROM moderation_actions AS act "
               "LEFT JOIN players AS moderator ON moderator.id = moderator_id "
               "LEFT JOIN players AS player ON player.id = player_id "
               "WHERE ($1 = 0 OR player_id = $1) AND act.id < $2 ORDER BY act.id DESC LIMIT $3"};

    return db_query(db, &list, ARGS(db_int(player), db_int(before), db_int(limit)), rows);
}

bool moderation_list_own(struct db *db, int64_t player, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql =
                      "SELECT id, type, NULL::bigint, player_id, game_id, message_id, NULL::bigint,"
                      "  reason, removed, until, NULL::text, NULL::text, created_at, club_id,"
                      "  tournament_id "
                      "FROM moderation_actions WHERE player_id = $1 AND type <> 'dismiss'"
                      "  AND created_at > now() - interval '30 days' ORDER BY id DESC LIMIT 5"};

    return db_query(db, &list, ARGS(db_int(player)), rows);
}

bool moderation_next(struct rows *rows, struct moderation_record *record)
{
    if (!rows_next(rows))
        return false;
    *record = (struct moderation_record){
        .id = row_int(rows, 0),
        .type = row_text(rows, 1),
        .moderator = row_int(rows, 2),
        .subject = {row_int(rows, 3), row_text(rows, 4), row_int(rows, 5), row_text(rows, 13),
                    row_text(rows, 14)},
        .report = row_int(rows, 6),
        .reason = row_text(rows, 7),
        .removed = row_text(rows, 8),
        .until = row_time(rows, 9),
        .moderator_name = row_text(rows, 10),
        .player_name = row_text(rows, 11),
        .created = row_time(rows, 12),
    };
    return true;
}

bool moderation_remove_title(struct db *db, const char *game)
{
    static struct statement remove = {
        DB_WRITES, .sql = "UPDATE games SET name = NULL, revision = revision + 1 WHERE id = $1"};

    return db_query(db, &remove, ARGS(db_text(game)), NULL);
}
