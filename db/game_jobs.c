#include "db/game_jobs.h"

void game_jobs_schedule(struct db *db, const char *game, const char *kind, int64_t due,
                        int64_t owner)
{
    static struct statement schedule = {DB_WRITES, .sql = "SELECT schedule_job($1, $2, $3, $4)"};

    db_queue(db, &schedule, ARGS(db_text(kind), db_text(game), db_time(due), db_id(owner)), NULL);
}

void game_jobs_check_people(struct db *db, const char *game, int64_t owner, struct rows *scheduled)
{
    static struct statement check = {DB_WRITES,
                                     .sql = "SELECT WHERE schedule_upkeep_for_people($1, $2)"};

    db_queue(db, &check, ARGS(db_text(game), db_id(owner)), scheduled);
}

void game_jobs_remove(struct db *db, const char *game, const char *kind)
{
    static struct statement drop = {DB_WRITES,
                                    .sql = "DELETE FROM jobs WHERE kind = $1 AND subject = $2"};

    db_queue(db, &drop, ARGS(db_text(kind), db_text(game)), NULL);
}
