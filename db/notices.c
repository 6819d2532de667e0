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
    };
}

void notices_add(struct db *db, const struct new_notices *notices, struct rows *ids)
{
    static struct statement add = {
        DB_WRITES, .sql = "SELECT add_notices($1, $2::integer, $3, $4, $5, $6, $7)"};
    size_t count = notices->count;

    db_queue(db, &add,
             ARGS(db_text(notices->game), db_int(notices->version),
                  db_ints(notices->players, count), db_texts(notices->types, count),
                  db_ints(notices->actors, count), db_texts(notices->reasons, count),
                  db_texts(notices->details, count)),
             ids);
}

bool notices_list(struct db *db, int64_t player, int64_t after, int64_t limit, struct rows *rows)
{
    static struct statement list = {
        DB_READS,
        .sql =
            "SELECT id, type, game_id, version, created_at, reason, detail, actor, ruleset, title "
            "FROM notices_with_names "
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
               "SELECT notice.id, type, game_id, notice.version, notice.created_at, reason, detail,"
               "  actor, notice.ruleset, notice.title,"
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
