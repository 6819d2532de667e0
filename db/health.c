#include "db/health.h"

bool db_ping(struct db *db)
{
    static struct statement ping = {DB_READS, .sql = "SELECT 1"};

    return db_query(db, &ping, NO_ARGS, NULL);
}
