/* Bringing a database's schema up to date. Any number of servers may try at once. */
#ifndef DB_MIGRATIONS_H
#define DB_MIGRATIONS_H

#include "db/db.h"

enum migration_outcome { MIGRATION_FAILED, MIGRATION_APPLIED, MIGRATION_ALREADY_APPLIED };

/* Runs `sql` in one transaction, unless a migration of this name has been run. It gives up on a
 * table that stays locked, with DB_CONTENDED, so that it never keeps readers queued for long. */
enum migration_outcome db_migrate(struct db *, const char *name, const char *sql);

#endif
