#include "db/reviews.h"

void reviews_add(struct db *db, const char *game)
{
    static struct statement add = {
        DB_WRITES, .sql = "INSERT INTO reviews (game) VALUES ($1) ON CONFLICT DO NOTHING"};

    db_queue(db, &add, ARGS(db_text(game)), NULL);
}

bool reviews_load(struct db *db, const char *game, bool *found, struct db_slice *review)
{
    static struct statement load = {DB_READS, .sql = "SELECT review FROM reviews WHERE game = $1"};
    struct rows rows;

    if (!db_query(db, &load, ARGS(db_text(game)), &rows))
        return false;
    *found = rows_next(&rows);
    *review = *found ? row_bytes(&rows, 0) : (struct db_slice){0};
    return true;
}

bool reviews_save(struct db *db, const char *game, int64_t from, int64_t to, struct db_slice review)
{
    static struct statement save = {
        DB_WRITES,
        .sql = "UPDATE reviews SET progress = $3, review = $4 WHERE game = $1 AND progress = $2"};

    return db_query(
        db, &save,
        ARGS(db_text(game), db_int(from), db_int(to), db_bytes(review.bytes, review.length)), NULL);
}

bool reviews_cursors(struct db *db, const char *const *games, size_t count, struct rows *rows)
{
    static struct statement cursors = {
        DB_READS, .sql = "SELECT game, progress FROM reviews WHERE game = ANY ($1)"};

    return db_query(db, &cursors, ARGS(db_texts(games, count)), rows);
}
