#include "db/messages.h"

bool messages_list(struct db *db, const char *game, int64_t reader, int64_t after, int64_t limit,
                   struct rows *rows, int64_t *last)
{
    static struct statement count = {DB_READS,
                                     .sql = "SELECT last_message FROM talks WHERE game_id = $1"};
    static struct statement list = {
        DB_READS,
        .sql = "SELECT messages.id, name, text, messages.created_at, players.id, display_name,"
               "  is_bot, role = 'moderator' "
               "FROM messages JOIN players ON players.id = player_id "
               "WHERE game_id = $1 AND messages.id > $3 AND deleted_at IS NULL AND NOT EXISTS ("
               "  SELECT FROM blocks WHERE blocks.player_id = $2 AND blocked_id = players.id) "
               "ORDER BY messages.id LIMIT $4"};
    struct rows counter;

    db_queue(db, &count, ARGS(db_text(game)), &counter);
    if (!db_query(db, &list, ARGS(db_text(game), db_int(reader), db_int(after), db_int(limit)),
                  rows))
        return false;
    *last = rows_next(&counter) ? row_int(&counter, 0) : 0;
    return true;
}

bool messages_next(struct rows *rows, struct message *message)
{
    if (!rows_next(rows))
        return false;
    *message = (struct message){
        .id = row_int(rows, 0),
        .player = row_text(rows, 1),
        .text = row_text(rows, 2),
        .time = row_time(rows, 3),
        .author = row_int(rows, 4),
        .display_name = row_text(rows, 5),
        .bot_account = row_bool(rows, 6),
        .staff = row_bool(rows, 7),
    };
    return true;
}

bool messages_load(struct db *db, const char *game, int64_t id, struct message *message)
{
    struct rows rows;
    int64_t last;

    if (!messages_list(db, game, 0, id - 1, 1, &rows, &last))
        return false;
    if (!messages_next(&rows, message) || message->id != id)
        *message = (struct message){0};
    return true;
}

void messages_remove(struct db *db, const char *game, int64_t id)
{
    static struct statement remove = {DB_WRITES,
                                      .sql = "DELETE FROM messages WHERE game_id = $1 AND id = $2"};

    db_queue(db, &remove, ARGS(db_text(game), db_int(id)), NULL);
}

bool messages_add(struct db *db, const char *game, int64_t author, struct message *message,
                  int most)
{
    static struct statement add = {
        DB_WRITES, .sql =
                       "WITH counted AS ("
                       "  INSERT INTO talks AS talk (game_id, last_message) VALUES ($1, 1)"
                       "  ON CONFLICT (game_id) DO UPDATE SET last_message = talk.last_message + 1"
                       "  WHERE talk.last_message < $4 RETURNING last_message) "
                       "INSERT INTO messages (game_id, id, player_id, text) "
                       "SELECT $1, last_message, $2, $3 FROM counted RETURNING id, created_at"};
    struct rows rows;

    if (!db_query(db, &add,
                  ARGS(db_text(game), db_int(author), db_text(message->text), db_int(most)), &rows))
        return false;
    message->id = rows_next(&rows) ? row_int(&rows, 0) : 0;
    message->time = message->id ? row_time(&rows, 1) : 0;
    return true;
}

bool messages_readers(struct db *db, const char *game, int64_t author, struct rows *rows)
{
    static struct statement readers = {
        DB_READS,
        .sql =
            "SELECT player FROM game_players WHERE game = $1 AND seated AND player <> $2"
            "  AND NOT EXISTS (SELECT FROM blocks WHERE player_id = player AND blocked_id = $2)"};

    return db_query(db, &readers, ARGS(db_text(game), db_int(author)), rows);
}

bool messages_cursors(struct db *db, const char *const *games, size_t count, struct rows *rows)
{
    static struct statement cursors = {
        DB_READS, .sql = "SELECT game_id, last_message FROM talks WHERE game_id = ANY ($1)"};

    return db_query(db, &cursors, ARGS(db_texts(games, count)), rows);
}
