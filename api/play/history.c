#include "api/play/history.h"

#include <string.h>
#include <sys/param.h>

#include "api/play/store.h"

enum { ENTRIES_A_BATCH = 1024 };

struct pass {
    struct replay *replay;
    bool foresees; /* it is the first of the replay's two passes */
    replay_check *check;
};

static bool fail_damaged_log(struct problem *problem, const char *cause)
{
    return fail(problem, PROBLEM_HISTORY_UNAVAILABLE, "The game's log is damaged. %s", cause);
}

static bool take_entry(const struct pass *pass, const struct entry *stored, struct play *batch)
{
    struct entry replayed = *stored;
    struct refusal why;

    if (pass->foresees) {
        replay_foresee(pass->replay, stored->kind, stored->undoes);
        return true;
    }
    if (!replay_apply(pass->replay, &replayed, batch->arena, &why))
        return fail_damaged_log(&batch->problem, why.detail);
    return !pass->check ||
           pass->check(pass->replay, stored, &replayed, batch->arena, &batch->problem);
}

/* Only one batch of entries is in memory at a time. */
static bool run_pass(struct play *play, const struct pass *pass, int64_t version)
{
    struct arena scratch = {0};
    struct play batch = {play->service, play->db, .arena = &scratch};
    bool sound = true;

    for (int64_t after = 0; sound && after < version; after += ENTRIES_A_BATCH) {
        struct entries log;

        sound = store_read_log(&batch, pass->replay->source, after,
                               MIN(after + ENTRIES_A_BATCH, version), &log);
        for (size_t i = 0; sound && i < log.count; i++)
            sound = take_entry(pass, &log.items[i], &batch);
        arena_free(&scratch);
    }
    if (!sound)
        play->problem = batch.problem;
    return sound;
}

bool history_replay(struct play *play, struct replay *replay, int64_t version, replay_check *check)
{
    bool sound = run_pass(play, &(struct pass){replay, .foresees = true}, version) &&
                 run_pass(play, &(struct pass){replay, .check = check}, version);

    replay_close(replay);
    return sound && ((replay->game && replay->game->version == version) ||
                     fail_damaged_log(&play->problem, "It has lost its end."));
}

struct game *history_at(struct play *play, struct game *game, int64_t version)
{
    struct replay replay = {.source = game};

    /* The first entry holds the seats, and changes nothing else that a view shows. */
    if (!play_check_readable(play, game) || !history_replay(play, &replay, MAX(version, 1), NULL))
        return NULL;
    replay.game->version = (int)version;
    return replay.game;
}

/* The position is saved again, since a stored snapshot may be in an older format. */
static struct db_slice position_of(struct game *game)
{
    game->snapshot.bytes = NULL;
    return game_has_started(game) ? game_snapshot(game) : (struct db_slice){"", 0};
}

bool history_agrees(struct game *one, struct game *other)
{
    struct db_slice first = position_of(one), second = position_of(other);

    return one->luck_used == other->luck_used && first.length == second.length &&
           memcmp(first.bytes, second.bytes, first.length) == 0;
}
