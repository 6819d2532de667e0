#include "db/personal_data.h"

/* Each is in an order in which new rows come last, so that reading by offset repeats none. */
static struct section {
    const char *name;
    struct statement read;
} sections[] = {
    {"account",
     {DB_READS,
      .sql = "SELECT to_json(item) FROM ("
             "  SELECT id, name, display_name, is_bot AS bot, role, preferences, email_notices,"
             "    password_hash IS NOT NULL AS has_password, vacation_until, muted_until,"
             "    suspended_until, orders_forced_moves, orders_side_steps, created_at AS created"
             "  FROM players WHERE id = $1"
             "  OFFSET $2 LIMIT $3) AS item"}},
    {"former_names",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT name FROM reserved_names WHERE player_id = $1 ORDER BY name"
                       "  OFFSET $2 LIMIT $3) AS item"}},
    {"email",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT address, status, refusal FROM mail_addresses WHERE player_id = $1"
                       "  OFFSET $2 LIMIT $3) AS item"}},
    {"tokens",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT id, label, scope, created_at AS created, used_at AS last_used,"
                       "    expires_at AS expires FROM tokens WHERE player_id = $1 ORDER BY id"
                       "  OFFSET $2 LIMIT $3) AS item"}},
    {"vacations",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT began_at AS began, ends_at AS ends FROM vacations"
                       "  WHERE player_id = $1 ORDER BY began_at"
                       "  OFFSET $2 LIMIT $3) AS item"}},
    {"blocks",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT name FROM blocks JOIN players ON id = blocked_id"
                       "  WHERE player_id = $1 ORDER BY id"
                       "  OFFSET $2 LIMIT $3) AS item"}},
    {"games",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT games.id, ruleset, name, status, seated, invited, seen"
                       "  FROM game_players JOIN games ON games.id = game"
                       "  WHERE player = $1 ORDER BY game_players.number"
                       "  OFFSET $2 LIMIT $3) AS item"}},
    {"results",
     {DB_READS,
      .sql = "SELECT to_json(item) FROM ("
             "  SELECT game, seat, score, rank, forfeit, ended_at AS ended FROM seat_results"
             "  WHERE player = $1 ORDER BY ended_at, number, seat OFFSET $2 LIMIT $3) AS item"}},
    {"ratings",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT ruleset, rating, deviation, volatility, games FROM ratings"
                       "  WHERE player = $1 ORDER BY ruleset OFFSET $2 LIMIT $3) AS item"}},
    {"rating_changes",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT game, ruleset, before, after FROM rating_changes"
                       "  WHERE player = $1 ORDER BY sequence OFFSET $2 LIMIT $3) AS item"}},
    {"paces",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT public, turns, log_seconds, timeouts FROM player_paces"
                       "  WHERE player = $1 ORDER BY public OFFSET $2 LIMIT $3) AS item"}},
    {"seeks",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT id, ruleset, game, created_at AS created FROM seeks"
                       "  WHERE player = $1 ORDER BY id OFFSET $2 LIMIT $3) AS item"}},
    {"clubs",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT id, name, organiser, joined_at AS joined"
                       "  FROM club_members JOIN clubs ON id = club"
                       "  WHERE player = $1 ORDER BY joined_at, id OFFSET $2 LIMIT $3) AS item"}},
    {"tournaments",
     {DB_READS,
      .sql =
          "SELECT to_json(item) FROM ("
          "  SELECT id, name, organiser = $1 AS organiser, player IS NOT NULL AS joined, withdrawn"
          "  FROM tournaments LEFT JOIN tournament_players ON (tournament, player) = (id, $1)"
          "  WHERE organiser = $1 OR player = $1 ORDER BY number OFFSET $2 LIMIT $3) AS item"}},
    {"tournament_actions",
     {DB_READS, .sql =
                    "SELECT to_json(item) FROM ("
                    "  SELECT tournament, type, game, seconds, reason, created_at AS time"
                    "  FROM tournament_actions"
                    "  WHERE $1 IN (player, organiser) ORDER BY id OFFSET $2 LIMIT $3) AS item"}},
    {"notes",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT game, text FROM notes WHERE player_id = $1 ORDER BY game"
                       "  OFFSET $2 LIMIT $3) AS item"}},
    {"messages",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT game_id AS game, id, text, created_at AS time FROM messages"
                       "  WHERE player_id = $1 ORDER BY created_at, game_id, id"
                       "  OFFSET $2 LIMIT $3) AS item"}},
    {"notices",
     {DB_READS,
      .sql = "SELECT to_json(item) FROM ("
             "  SELECT id, type, game_id AS game, version, reason, detail, created_at AS time,"
             "    tournament_id AS tournament"
             "  FROM notices WHERE player_id = $1 ORDER BY id"
             "  OFFSET $2 LIMIT $3) AS item"}},
    {"webhooks",
     {DB_READS, .sql =
                    "SELECT to_json(item) FROM ("
                    "  SELECT id, url, format, disabled_reason, created_at AS created FROM webhooks"
                    "  WHERE player_id = $1 ORDER BY id"
                    "  OFFSET $2 LIMIT $3) AS item"}},
    {"push_subscriptions",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT id, endpoint, created_at AS created FROM push_subscriptions"
                       "  WHERE player_id = $1 ORDER BY id OFFSET $2 LIMIT $3) AS item"}},
    {"notice_settings",
     {DB_READS, .sql = "SELECT to_json(item) FROM ("
                       "  SELECT choices, quiet_from, quiet_until, time_zone FROM notice_settings"
                       "  WHERE player_id = $1 OFFSET $2 LIMIT $3) AS item"}},
    {"reports",
     {DB_READS,
      .sql = "SELECT to_json(item) FROM ("
             "  SELECT reports.id, name AS player, game_id AS game, message_id AS message, reason,"
             "    club_id AS club, tournament_id AS tournament,"
             "    reports.created_at AS time, closed_at AS closed"
             "  FROM reports LEFT JOIN players ON players.id = player_id"
             "  WHERE reporter_id = $1 ORDER BY reports.id"
             "  OFFSET $2 LIMIT $3) AS item"}},
    {"moderation",
     {DB_READS, .sql =
                    "SELECT to_json(item) FROM ("
                    "  SELECT type, game_id AS game, message_id AS message, reason, removed, until,"
                    "    club_id AS club, tournament_id AS tournament,"
                    "    created_at AS time FROM moderation_actions"
                    "  WHERE player_id = $1 AND type <> 'dismiss' ORDER BY id"
                    "  OFFSET $2 LIMIT $3) AS item"}},
};

const char *personal_data_section(size_t section)
{
    return section < sizeof sections / sizeof *sections ? sections[section].name : NULL;
}

bool personal_data_read(struct db *db, size_t section, int64_t player, int64_t offset,
                        int64_t limit, struct rows *rows)
{
    return db_query(db, &sections[section].read,
                    ARGS(db_int(player), db_int(offset), db_int(limit)), rows);
}

void personal_data_erase(struct db *db, int64_t player)
{
    static struct statement steps[] = {
        {DB_WRITES, .sql = "DELETE FROM messages WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM tokens WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM pending_recovery_codes WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM sign_in_links WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM authorization_codes WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM blocks WHERE player_id = $1 OR blocked_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM notes WHERE player_id = $1"},
        {DB_WRITES, .sql = "SELECT leave_all_clubs($1)"},
        /* Nobody could start these. Their job tells the entrants. */
        {DB_WRITES, .sql = "WITH cancelled AS ("
                           "  UPDATE tournaments SET status = 'cancelled', version = version + 1"
                           "  WHERE organiser = $1 AND status = 'open'"
                           "    AND club IS NULL AND starts_at IS NULL RETURNING id) "
                           "SELECT schedule_job('tournament', id, now(), $1) FROM cancelled"},
        {DB_WRITES, .sql = "DELETE FROM tournament_players USING tournaments "
                           "WHERE player = $1 AND id = tournament AND status = 'open'"},
        {DB_WRITES, .sql = "DELETE FROM vacations WHERE player_id = $1"},
        {DB_WRITES, .sql = "DELETE FROM reports WHERE reporter_id = $1"},
        {DB_WRITES, .sql = "UPDATE reserved_names SET player_id = NULL WHERE player_id = $1"},
        {DB_WRITES, .sql = "UPDATE players SET display_name = NULL, password_hash = NULL,"
                           "  recovery_hash = NULL, preferences = '{}', vacation_until = NULL,"
                           "  role = NULL, deleted_at = now() WHERE id = $1"},
    };

    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        db_queue(db, &steps[i], ARGS(db_int(player)), NULL);
}
