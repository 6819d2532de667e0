#include "db/notices.h"

struct notice notice_from_row(const struct rows *rows)
{
    return (struct notice){
        .id = row_int(rows, 0),
        .type = row_text(rows, 1),
        .game = row_text(rows, 2),
        .version = row_int(rows, 3),
        .time = row_time(rows, 4),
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
    static struct statement list = {DB_READS,
                                    .sql = "SELECT " NOTICE_COLUMNS " FROM notices "
                                           "WHERE player_id = $1 AND id > $2 ORDER BY id LIMIT $3"};

    return db_query(db, &list, ARGS(db_int(player), db_int(after), db_int(limit)), rows);
}
