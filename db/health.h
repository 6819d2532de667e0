/* Whether the database answers. */
#ifndef DB_HEALTH_H
#define DB_HEALTH_H

#include "db/db.h"

bool db_ping(struct db *);

#endif
