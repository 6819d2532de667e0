#include "db/channel.h"

#include "db/connection.h"

bool channel_send(struct db *db, const char *const *messages, size_t count)
{
    /* A message means nothing after a crash, so its commit need not wait for a disk. */
    static struct statement notify = {
        DB_WRITES,
        .sql = "SELECT pg_notify('bastide', $1), set_config('synchronous_commit', 'off', true)"};

    for (size_t i = 0; i < count; i++)
        db_queue(db, &notify, ARGS(db_text(messages[i])), NULL);
    return db_flush(db);
}

bool channel_join(struct db *db)
{
    db->may_borrow = false; /* the pool's connections may lead to a pooler */
    db->is_direct = true;
    return connection_ensure(db) && connection_script(db, "LISTEN bastide", false);
}

void channel_leave(struct db *db)
{
    connection_drop(db);
}

int channel_socket(const struct db *db)
{
    return PQsocket(db->link->pg);
}

bool channel_receive(struct db *db, void (*receive)(void *context, char *message), void *context)
{
    if (!PQconsumeInput(db->link->pg))
        return connection_lost(db, false);
    for (PGnotify *note = PQnotifies(db->link->pg); note; note = PQnotifies(db->link->pg)) {
        receive(context, note->extra);
        PQfreemem(note);
    }
    return true;
}
