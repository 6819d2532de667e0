#include "api/contests/game_ended.h"

#include "api/contests/pace.h"
#include "api/play/results.h"
#include "api/play/store.h"
#include "db/game_jobs.h"
#include "db/game_log.h"
#include "db/ratings.h"
#include "db/tournament_games.h"

/* Nobody waits to see an unrated game counted. After this pause one job counts all that have ended
 * meanwhile. */
enum { UNRATED_DELAY_MS = 200 };

/* The results are missing only if release 1 finished the game. A damaged log costs only the pace.
 */
static bool count_finished_game(struct play *play, struct game *game)
{
    results_queue(play->db, game);
    if (!pace_queue(play, game) && play->problem.code != PROBLEM_GAME_UNREADABLE)
        return false;
    ratings_schedule(play->db, game->terms.rated ? 0 : UNRATED_DELAY_MS);
    return true;
}

struct job_outcome run_game_ended(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};
    struct game *game = store_load(&play, job->subject, GAME_SUMMARY);

    if (!game)
        return play.problem.code == PROBLEM_NOT_FOUND ? job_done() : job_failed();
    /* This comes first, because all endings share the lock on the job "ratings". */
    game_log_compact(play.db, game->id);
    if (game->status == GAME_FINISHED && !game->set_aside && !count_finished_game(&play, game))
        return job_failed();
    game_jobs_remove(play.db, game->id, "upkeep");
    if (!db_flush(play.db))
        return job_failed();
    return !game->terms.tournament || tournament_games_note_end(play.db, game->id) ? job_done()
                                                                                   : job_failed();
}
