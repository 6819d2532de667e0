#include "api/play/history.h"

#include <string.h>
#include <sys/param.h>

#include "api/play/store.h"

enum { ENTRIES_A_BATCH = 1024 };

struct checked_replay {
    struct replay *replay;
    replay_check *check;
};

static bool fail_damaged_log(struct problem *problem, const char *cause)
{
    return fail(problem, PROBLEM_HISTORY_UNAVAILABLE, "The game's log is damaged. %s", cause);
}

bool history_read(struct play *play, const struct game *game, int64_t version, entry_visitor *visit,
                  void *context)
{
    struct arena scratch = {0};
    struct play batch = {play->service, play->db, .arena = &scratch};
    bool sound = true;

    for (int64_t after = 0; sound && after < version; after += ENTRIES_A_BATCH) {
        struct entries log;

        sound = store_read_log(&batch, game, after, MIN(after + ENTRIES_A_BATCH, version), &log);
        for (size_t i = 0; sound && i < log.count; i++)
            sound = visit(context, &log.items[i], &batch);
        arena_free(&scratch);
    }
    if (!sound)
        play->problem = batch.problem;
    return sound;
}

static bool foresee_entry(void *replay, const struct entry *stored, struct play *batch)
{
    (void)batch;
    replay_foresee(replay, stored->kind, stored->undoes);
    return true;
}

static bool apply_entry(void *context, const struct entry *stored, struct play *batch)
{
    const struct checked_replay *checked = context;
    struct entry replayed = *stored;
    struct refusal why;

    if (!replay_apply(checked->replay, &replayed, batch->arena, &why))
        return fail_damaged_log(&batch->problem, why.detail);
    return !checked->check ||
           checked->check(checked->replay, stored, &replayed, batch->arena, &batch->problem);
}

bool history_replay(struct play *play, struct replay *replay, int64_t version, replay_check *check)
{
    bool sound = history_read(play, replay->source, version, foresee_entry, replay) &&
                 history_read(play, replay->source, version, apply_entry,
                              &(struct checked_replay){replay, check});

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
