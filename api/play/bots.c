#include "api/play/bots.h"

#include <sodium.h>
#include <string.h>

#include "api/base/cores.h"
#include "api/play/autoplay.h"
#include "api/play/referee.h"
#include "api/play/store.h"
#include "db/game_jobs.h"

/* Quick moves are saved together. After this long, other games get their turn. */
#define LONGEST_RUN (50 * MILLISECOND)
enum { MOST_MOVES_A_RUN = 64 };

bool bots_advise(const struct game *game, enum bot_level level, struct advice *advice)
{
    struct thinking thinking = {
        .level = level,
        .budget_ms = BOT_THINK_MS,
        .microseconds = bot_searches(level) ? cores_give_way : time_monotonic,
        .threads = bot_searches(level) ? 1 + cores_idle() : 1,
        .together = cores_share,
    };

    randombytes_buf(&thinking.seed, sizeof thinking.seed);
    return bot_think(game->terms.ruleset, &game->terms.setup, game->state, &thinking, advice);
}

static enum bot_level level_to_act(const struct game *game)
{
    const struct seat *seat = &game->seats[game->turn.seat];

    return seat->is_bot ? seat->level : BOT_GREEDY;
}

/* The person whose seat comes next, or 0 if only bots are playing. */
static int64_t person_waiting(const struct game *game)
{
    for (int i = 0; i < game_seat_count(game); i++) {
        const struct seat *seat = &game->seats[(game->turn.seat + i) % game_seat_count(game)];

        if (seat->person.id && seat->status == SEAT_PLAYING)
            return seat->person.id;
    }
    return 0;
}

/* Each kind has its own threads. So a quick bot never waits for one that thinks, and no person
 * waits for a game of bots alone. */
static const char *job_kind_for(const struct game *game)
{
    if (!person_waiting(game))
        return "bot_background";
    return bot_searches(level_to_act(game)) ? "bot_thinking" : "bot";
}

static bool is_job_for(const struct job *job, const struct game *game)
{
    return game_awaits_bot(game) && strcmp(job_kind_for(game), job->kind) == 0;
}

static bool make_move(struct game *game)
{
    int64_t began = time_monotonic();
    struct advice advice;

    if (!bots_advise(game, level_to_act(game), &advice))
        return false;
    game->time.now += time_monotonic() - began; /* the next seat's clock pays for no thought */
    referee_record(game, (struct entry){ENTRY_MOVE, game->turn.seat, .move = advice.moves[0].move,
                                        .by_bot = true});
    autoplay(game);
    return true;
}

static bool make_moves(const struct job *job, struct game *game)
{
    int64_t end = time_monotonic() + LONGEST_RUN;

    do {
        if (!make_move(game))
            return false;
    } while (is_job_for(job, game) && game->new_entries.count < MOST_MOVES_A_RUN &&
             time_monotonic() < end);
    return true;
}

static struct job_outcome hand_on(struct job *job, const struct game *game)
{
    if (!game_awaits_bot(game))
        return job_done();
    if (is_job_for(job, game))
        return job_again_in(0);

    int64_t person = person_waiting(game);

    game_jobs_schedule(job_db(job), game->id, job_kind_for(game), game->time.now,
                       person ? person : game->terms.creator.id);
    return db_flush(job_db(job)) ? job_done() : job_failed();
}

struct job_outcome run_bot(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};
    struct game *game = store_load(&play, job->subject, GAME_WHOLE);

    if (!game)
        return play.problem.code == PROBLEM_NOT_FOUND ? job_done() : job_failed();
    if (!is_job_for(job, game))
        return hand_on(job, game);
    job_release_db(job);
    if (!make_moves(job, game))
        return job_failed();
    play.db = job_db(job);
    if (!store_save(&play, game))
        return play.problem.code == PROBLEM_SERVER_BUSY ? job_again_in(0) : job_failed();
    return hand_on(job, game);
}
