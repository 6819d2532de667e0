#include "api/play/bots.h"

#include <sodium.h>

#include "api/base/cores.h"
#include "api/play/autoplay.h"
#include "api/play/referee.h"
#include "api/play/store.h"

/* Quick moves are saved together. After this long, other games get their turn. */
#define LONGEST_RUN (50 * MILLISECOND)
enum { MOST_MOVES_A_RUN = 64 };

bool bots_advise(const struct game *game, enum bot_level level, struct advice *advice)
{
    struct thinking thinking = {
        .level = level,
        .budget_ms = BOT_THINK_MS,
        .microseconds = level == BOT_STRONG ? cores_give_way : time_monotonic,
        .threads = level == BOT_STRONG ? 1 + cores_idle() : 1,
        .together = cores_share,
    };

    randombytes_buf(&thinking.seed, sizeof thinking.seed);
    return bot_think(game->terms.ruleset, &game->terms.setup, game->state, &thinking, advice);
}

static bool make_move(struct game *game)
{
    const struct seat *seat = &game->seats[game->turn.seat];
    int64_t began = time_monotonic();
    struct advice advice;

    if (!bots_advise(game, seat->is_bot ? seat->level : BOT_GREEDY, &advice))
        return false;
    game->time.now += time_monotonic() - began; /* the next seat's clock pays for no thought */
    referee_record(game, (struct entry){ENTRY_MOVE, game->turn.seat, .move = advice.moves[0].move,
                                        .by_bot = true});
    autoplay(game);
    return true;
}

static bool make_moves(struct game *game)
{
    int64_t end = time_monotonic() + LONGEST_RUN;

    do {
        if (!make_move(game))
            return false;
    } while (game_awaits_bot(game) && game->new_entries.count < MOST_MOVES_A_RUN &&
             time_monotonic() < end);
    return true;
}

struct job_outcome run_bot(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};
    struct game *game = store_load(&play, job->subject, GAME_WHOLE);

    if (!game)
        return play.problem.code == PROBLEM_NOT_FOUND ? job_done() : job_failed();
    if (!game_awaits_bot(game))
        return job_done();
    job_release_db(job);
    if (!make_moves(game))
        return job_failed();
    play.db = job_db(job);
    if (!store_save(&play, game))
        return play.problem.code == PROBLEM_SERVER_BUSY ? job_again_in(0) : job_failed();
    return game_awaits_bot(game) ? job_again_in(0) : job_done();
}
