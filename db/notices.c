#include "db/notices.h"

struct notice notice_from_row(const struct rows *rows)
{
    return (struct notice){
        .id = row_int(rows, 0),
        .type = row_text(rows, 1),
        .game = row_text(rows, 2),
        .version = row_int(rows, 3),
        .time = row_time(rows, 4),
        .reason = row_text(rows, 5),
        .detail = row_text(rows, 6),
        .actor = row_text(rows, 7),
        .ruleset = row_text(rows, 8),
        .title = row_text(rows, 9),
        .tournament = row_text(rows, 10),
        .tournament_name = row_text(rows, 11),
    };
}

#define NUMBER_AND_PASS_ON                                                                         \
    "player_id, last_notice,"                                                                      \
    "  CASE WHEN has_webhooks OR wants_mail OR has_push THEN pass_notice_on(mailboxes) END"
#define INSERT_NOTICES                                                                             \
    "INSERT INTO notices"                                                                          \
    "  (player_id, id, type, game_id, version, actor_id, reason, detail, tournament_id) "

void notices_add(struct db *db, const struct new_notice *notice, struct rows *added)
{
    static struct statement add_all = {
        DB_WRITES,
        .sql = "WITH box AS ("
               "  UPDATE mailboxes SET last_notice = last_notice + 1"
               "  FROM (SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5),"
               "          unnest($6), unnest($7), unnest($8))"
               "    AS new (player, type, game, version, actor, reason, detail, tournament)"
               "  WHERE player_id = player RETURNING new.*, " NUMBER_AND_PASS_ON ") " INSERT_NOTICES
               "SELECT player_id, last_notice, type, game, version, actor, reason,"
               "  left(detail, 500), tournament FROM box "
               "RETURNING player_id, id"};
    static struct statement add = {
        DB_WRITES,
        .sql = "WITH box AS ("
               "  UPDATE mailboxes SET last_notice = last_notice + 1"
               "  WHERE player_id = $1 RETURNING " NUMBER_AND_PASS_ON ") " INSERT_NOTICES
               "SELECT player_id, last_notice, $2, $3, $4, $5, $6, left($7, 500), $8 FROM box "
               "RETURNING player_id, id",
        .merged = &add_all};

    db_queue(db, &add,
             ARGS(db_int(notice->player), db_text(notice->type), db_text(notice->game),
                  db_int(notice->version), db_id(notice->actor), db_text(notice->reason),
                  db_text(notice->detail), db_text(notice->tournament)),
             added);
}

int64_t notices_added_id(struct rows *added)
{
    return rows_next(added) ? row_int(added, 1) : 0;
}

bool notices_list(struct db *db, int64_t player, int64_t after, int64_t limit, struct rows *rows)
{
    static struct statement list = {
        DB_READS, .sql = "SELECT " NOTICE_COLUMNS " FROM notices_with_names AS notice "
                         "WHERE player_id = $1 AND id > $2 ORDER BY id LIMIT $3"};

    return db_query(db, &list, ARGS(db_int(player), db_int(after), db_int(limit)), rows);
}

bool notices_pending(struct db *db, const struct notice_cursor *cursor, int64_t last, int64_t limit,
                     struct rows *rows)
{
    static struct statement pending = {
        DB_READS,
        .sql = "WITH newest AS ("
               "  SELECT max(id) AS id FROM notices WHERE player_id = $1 AND id > $2 AND id <= $4"
               "  GROUP BY type, game_id, CASE WHEN game_id = '' THEN id END"
               "  ORDER BY 1 DESC LIMIT $5) "
               "SELECT " NOTICE_COLUMNS ","
               "  (1e6 * extract(epoch FROM now() - notice.created_at))::bigint,"
               "  deadline + (SELECT downtime FROM uptime) * interval '1 microsecond',"
               "  actor_id = $1, seen >= notice.version, status = 'open',"
               "  status = 'active' AND turn_player = $1 AND notice.version >= turn_version,"
               "  status = 'open' AND invited,"
               "  EXISTS (SELECT FROM game_players AS guest WHERE guest.game = games.rematch"
               "          AND guest.player = $1 AND guest.invited AND guest.live) "
               "FROM newest"
               "  JOIN notices_with_names AS notice ON player_id = $1 AND notice.id = newest.id"
               "  LEFT JOIN games ON games.id = game_id"
               "  LEFT JOIN game_players ON game = game_id AND player = $1 "
               "WHERE notice.id <> ALL (coalesce($3, '{}')::bigint[]) ORDER BY notice.id"};

    return db_query(db, &pending,
                    ARGS(db_int(cursor->player), db_int(cursor->after), db_text(cursor->sent_early),
                         db_int(last), db_int(limit)),
                    rows);
}

struct pending_notice pending_notice_from_row(const struct rows *rows)
{
    return (struct pending_notice){
        .notice = notice_from_row(rows),
        .age = row_int(rows, NOTICE_COLUMN_COUNT),
        .deadline = row_time(rows, NOTICE_COLUMN_COUNT + 1),
        .is_own_act = row_bool(rows, NOTICE_COLUMN_COUNT + 2),
        .is_seen = row_bool(rows, NOTICE_COLUMN_COUNT + 3),
        .game_is_open = row_bool(rows, NOTICE_COLUMN_COUNT + 4),
        .turn_stands = row_bool(rows, NOTICE_COLUMN_COUNT + 5),
        .invitation_stands = row_bool(rows, NOTICE_COLUMN_COUNT + 6),
        .offer_stands = row_bool(rows, NOTICE_COLUMN_COUNT + 7),
    };
}
