/* The tasks of `bastide admin` that concern ratings. */
#include "api/commands/admin.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/contests/ratings.h"
#include "api/play/results.h"
#include "api/play/store.h"

bool admin_annul_game(struct admin *admin)
{
    struct play *play = &admin->play;
    struct game *game = store_load(play, admin->words[0], GAME_SUMMARY);

    if (!game)
        return false;
    if (game->status != GAME_FINISHED)
        return fail(&play->problem, PROBLEM_GAME_NOT_FINISHED,
                    "The game is %s, so it has no result to annul.",
                    game_status_names[game->status]);
    if (!game->set_aside)
        results_queue(play->db, game); /* in case the backfill has not come to it */
    ratings_annul(play->db, game->id);
    if (!play_queried(play, db_flush(play->db)))
        return false;
    puts("The game is annulled. A running server takes it out of the ratings.");
    return true;
}

bool admin_recompute_ratings(struct admin *admin)
{
    int64_t games;

    if (!ratings_recompute(&admin->play, &games))
        return false;
    printf("%" PRId64 " game%s rated.\n", games, games == 1 ? "" : "s");
    return true;
}
