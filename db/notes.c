#include "db/notes.h"

bool notes_read(struct db *db, const char *game, int64_t player, const char **text)
{
    static struct statement read = {
        DB_READS, .sql = "SELECT text FROM notes WHERE game = $1 AND player_id = $2"};
    struct rows rows;

    if (!db_query(db, &read, ARGS(db_text(game), db_int(player)), &rows))
        return false;
    *text = rows_next(&rows) ? row_text(&rows, 0) : "";
    return true;
}

bool notes_write(struct db *db, const char *game, int64_t player, const char *text)
{
    /* The lock on the player keeps a note from outliving an account that is being deleted. */
    static struct statement write = {
        DB_WRITES, .sql = "INSERT INTO notes (game, player_id, text) "
                          "SELECT $1, id, $3 FROM players WHERE id = $2 AND deleted_at IS NULL "
                          "FOR SHARE "
                          "ON CONFLICT (player_id, game) DO UPDATE SET text = excluded.text"};
    static struct statement erase = {DB_WRITES,
                                     .sql = "DELETE FROM notes WHERE game = $1 AND player_id = $2"};

    if (*text)
        return db_query(db, &write, ARGS(db_text(game), db_int(player), db_text(text)), NULL);
    return db_query(db, &erase, ARGS(db_text(game), db_int(player)), NULL);
}
