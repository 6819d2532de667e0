/* bastide migrate: runs the built-in migrations that the database has not had. */
#include <stdlib.h>
#include <string.h>

#include "api/base/log.h"
#include "api/base/thread.h"
#include "api/base/time.h"
#include "api/commands/commands.h"
#include "api/embedded.h"
#include "db/migrations.h"

static const char folder[] = "migrations/";

/* How long to keep trying: for a database that is starting too, and for a table that is in use. */
static int64_t patience_for(enum db_failure_kind kind)
{
    if (kind == DB_CONTENDED)
        return MINUTE;
    return kind == DB_UNAVAILABLE || kind == DB_DOUBTFUL ? 3 * SECOND : 0;
}

static bool apply(struct db *db, const char *name, const char *sql)
{
    int64_t start = time_monotonic();
    enum migration_outcome outcome;

    while ((outcome = db_migrate(db, name, sql)) == MIGRATION_FAILED &&
           time_monotonic() - start < patience_for(db_failure(db)->kind))
        thread_sleep(250 * MILLISECOND);

    const struct db_failure *failure = db_failure(db);

    if (outcome == MIGRATION_APPLIED)
        log_event(LOG_INFO, "migrated", "%s", name);
    else if (outcome == MIGRATION_FAILED && failure->kind == DB_UNAVAILABLE)
        (void)fprintf(stderr, "bastide: DATABASE_URL: cannot use the database: %s\n",
                      failure->message);
    else if (outcome == MIGRATION_FAILED)
        (void)fprintf(stderr, "bastide: the migration %s failed: %s\n", name, failure->message);
    return outcome != MIGRATION_FAILED;
}

bool migrate(const struct service *service)
{
    struct db_pool *pool = service_open_pool(service, 0);
    struct db *db = db_acquire(pool);
    bool done = true;

    for (const struct embedded_file *file = embedded_files; done && file->path; file++)
        if (strncmp(file->path, folder, strlen(folder)) == 0)
            done = apply(db, file->path + strlen(folder), file->bytes);
    db_release(db);
    db_pool_close(pool);
    return done;
}

int command_migrate(int argc, char **argv)
{
    struct service service;

    (void)argc, (void)argv;
    if (!service_open(&service))
        return EXIT_FAILURE;

    bool done = migrate(&service);

    service_close(&service);
    if (done)
        puts("The database is up to date.");
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
