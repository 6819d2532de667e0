#include "db/channel.h"

#include "db/connection.h"

bool channel_send(struct db *db, const char *const *messages, size_t count)
{
    /* A message means nothing after a crash, so its commit need not wait for a disk. */
    static struct statement notify = {DB_WRITES,
                                      .sql = "SELECT pg_notify('bastide', message),"
                                             "  set_config('synchronous_commit', 'off', true) "
                                             "FROM unnest($1) AS message"};

    return db_query(db, &notify, ARGS(db_texts(messages, count)), NULL);
}

bool channel_join(struct db *db)
{
    if (!db->is_direct)
        connection_drop(db);
    db->is_direct = true;
    return connection_ensure(db) && connection_script(db, "LISTEN bastide", false);
}

void channel_leave(struct db *db)
{
    db->is_direct = false;
    connection_drop(db);
}

int channel_socket(const struct db *db)
{
    return PQsocket(db->link);
}

bool channel_receive(struct db *db, void (*receive)(void *context, char *message), void *context)
{
    if (!PQconsumeInput(db->link))
        return connection_lost(db, false);
    for (PGnotify *note = PQnotifies(db->link); note; note = PQnotifies(db->link)) {
        receive(context, note->extra);
        PQfreemem(note);
    }
    return true;
}
