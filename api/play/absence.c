#include "api/play/absence.h"

#include "api/play/upkeep.h"
#include "db/game_players.h"

bool play_absence(const struct service *service, struct db *db, int64_t player,
                  struct problem *problem)
{
    struct rows games;
    bool all_done = true;

    if (!game_players_live_games(db, player, &games))
        return fail_database(problem, db);
    while (rows_next(&games)) {
        struct arena arena = {0};
        struct play play = {service, db, .arena = &arena};
        bool done = play_upkeep(&play, row_text(&games, 0));

        arena_free(&arena);
        if (done)
            continue;
        *problem = play.problem;
        all_done = false;
        if (problem->code != PROBLEM_SERVER_OUTDATED)
            break; /* the database is at fault, and would be for the rest */
    }
    return all_done;
}

struct job_outcome run_absence(struct job *job)
{
    struct problem problem;

    return play_absence(job->service, job_db(job), job->owner, &problem) ? job_done()
                                                                         : job_failed();
}
