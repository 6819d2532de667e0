#include "db/invitations.h"

bool invitations_find_invitee(struct db *db, int64_t id, const char *name, int64_t host,
                              const int64_t *guests, size_t guest_count, struct invitee *invitee)
{
    static struct statement find = {
        DB_READS,
        .sql = "SELECT id, name, deleted_at IS NOT NULL,"
               "  EXISTS (SELECT FROM blocks WHERE player_id = id AND blocked_id = $3),"
               "  EXISTS (SELECT FROM blocks WHERE player_id = $3 AND blocked_id = id),"
               "  EXISTS (SELECT FROM blocks WHERE player_id = id AND blocked_id = ANY ($4))"
               "    OR EXISTS (SELECT FROM blocks WHERE player_id = ANY ($4) AND blocked_id = id),"
               "  (SELECT count(*) FROM game_players AS guest"
               "   WHERE guest.player = id AND guest.live AND guest.invited AND EXISTS ("
               "     SELECT FROM game_players AS host"
               "     WHERE host.game = guest.game AND host.player = $3 AND NOT host.invited)) "
               "FROM players WHERE id = (SELECT coalesce($1, player_named($2)))"};
    struct rows rows;

    *invitee = (struct invitee){0};
    if (!db_query(db, &find,
                  ARGS(db_id(id), db_text(name), db_int(host), db_ints(guests, guest_count)),
                  &rows))
        return false;
    if (rows_next(&rows))
        *invitee = (struct invitee){
            .id = row_int(&rows, 0),
            .name = row_text(&rows, 1),
            .deleted = row_bool(&rows, 2),
            .blocks_host = row_bool(&rows, 3),
            .blocked_by_host = row_bool(&rows, 4),
            .blocked_among_guests = row_bool(&rows, 5),
            .invitations = row_int(&rows, 6),
        };
    return true;
}

bool invitations_joining_blocked(struct db *db, const char *game, int64_t player, bool invited,
                                 bool *blocked)
{
    static struct statement find = {
        DB_READS,
        .sql = "SELECT 1 FROM game_players WHERE game = $1 AND NOT (invited AND $3) AND ("
               "  EXISTS (SELECT FROM blocks WHERE player_id = player AND blocked_id = $2)"
               "  OR invited"
               "    AND EXISTS (SELECT FROM blocks WHERE player_id = $2 AND blocked_id = player))"};
    struct rows rows;
    bool found = db_query(db, &find, ARGS(db_text(game), db_int(player), db_bool(invited)), &rows);

    *blocked = found && rows.count > 0;
    return found;
}

bool invitations_blocked(struct db *db, const char *game, struct rows *rows)
{
    static struct statement blocked = {
        DB_READS, .sql = "SELECT DISTINCT guest.player "
                         "FROM game_players AS guest JOIN game_players AS other USING (game) "
                         "WHERE game = $1 AND guest.invited AND ("
                         "  EXISTS (SELECT FROM blocks"
                         "          WHERE player_id = guest.player AND blocked_id = other.player)"
                         "  OR NOT other.invited AND EXISTS ("
                         "    SELECT FROM blocks"
                         "    WHERE player_id = other.player AND blocked_id = guest.player))"};

    return db_query(db, &blocked, ARGS(db_text(game)), rows);
}

void invitations_review(struct db *db, int64_t player, int64_t other, struct rows *games)
{
    static struct statement review = {
        DB_WRITES,
        .sql = "SELECT game, schedule_job('upkeep', game, now(), $1) FROM ("
               "  SELECT game FROM game_players AS own JOIN game_players AS other USING (game)"
               "  WHERE own.player = $1 AND own.live AND other.player = $2 AND other.live"
               "    AND (own.invited OR other.invited) ORDER BY game) AS shared"};

    db_queue(db, &review, ARGS(db_int(player), db_int(other)), games);
}
