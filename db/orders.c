#include "db/orders.h"

bool orders_load_default(struct db *db, int64_t player, struct orders *orders)
{
    static struct statement load = {
        DB_READS,
        .sql = "SELECT orders_forced_moves, orders_side_steps FROM players WHERE id = $1"};
    struct rows rows;

    *orders = (struct orders){0};
    if (!db_query(db, &load, ARGS(db_int(player)), &rows))
        return false;
    if (rows_next(&rows))
        *orders = (struct orders){row_bool(&rows, 0), row_bool(&rows, 1)};
    return true;
}

static struct db_value if_given(bool given, bool value)
{
    return given ? db_bool(value) : db_null(DB_BOOL);
}

void orders_change_default(struct db *db, int64_t player, const struct orders_change *change)
{
    static struct statement update = {
        DB_WRITES, .sql = "UPDATE players "
                          "SET orders_forced_moves = coalesce($2, orders_forced_moves),"
                          "    orders_side_steps = coalesce($3, orders_side_steps) "
                          "WHERE id = $1"};

    db_queue(db, &update,
             ARGS(db_int(player), if_given(change->given.forced_moves, change->to.forced_moves),
                  if_given(change->given.side_steps, change->to.side_steps)),
             NULL);
}
