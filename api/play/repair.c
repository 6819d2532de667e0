#include "api/play/repair.h"

#include <sys/param.h>

#include "api/base/log.h"
#include "api/notices/batch.h"
#include "api/play/clock.h"
#include "api/play/history.h"
#include "api/play/store.h"

atomic_int games_rebuilt, games_set_aside;

/* The standing was read, so the clocks go on as they are. */
static bool take_position(struct game *game, struct game *replayed)
{
    if (replayed->luck_used != game->luck_used || replayed->turn.seat != game->turn.seat)
        return false;
    game->state = replayed->state;
    game->snapshot = game_snapshot(replayed);
    game->trail.count = 0;
    return true;
}

/* The log holds no clocks, so the turn starts again and every bank is full. */
static void take_everything(struct game *game, struct game *replayed)
{
    replayed->mode = GAME_LIVE;
    replayed->time = game->time;
    replayed->stored = game->stored;
    *game = *replayed;
    clock_start(game);
}

/* It fails with PROBLEM_HISTORY_UNAVAILABLE or PROBLEM_GAME_UNREADABLE if the log is no help. */
static bool rebuild(struct play *play, struct game *game, enum read_result damage)
{
    if (damage == READ_BAD_TERMS)
        return fail(&play->problem, PROBLEM_GAME_UNREADABLE, "Its terms are damaged.");

    struct game *replayed = history_at(play, game, game->version);

    if (!replayed)
        return false;
    if (replayed->status != game->status ||
        (damage == READ_BAD_POSITION && !take_position(game, replayed)))
        return fail(&play->problem, PROBLEM_GAME_UNREADABLE, "Its log leads to another position.");
    if (damage == READ_BAD_STANDING)
        take_everything(game, replayed);
    return true;
}

static bool set_aside(struct play *play, const struct game *game)
{
    struct notice_batch notices = {play->arena, .game = game->id, .version = game->version};
    struct problem cause = play->problem;

    for (size_t i = 0; i < game->people.count && !game_has_ended(game); i++)
        notice_batch_add(&notices,
                         (struct due_notice){game->people.items[i].id, .type = NOTICE_SET_ASIDE});
    games_keep_damaged(play->db, game->id);
    games_mark_set_aside(play->db, game->id, game->stored.revision);
    notice_batch_queue(&notices, play->db);
    if (!store_commit(play))
        return false;
    notice_batch_announce(&notices, play->service->waker);
    games_set_aside++;
    log_event(LOG_ERROR, "game_set_aside", "Game %s is set aside. %s", game->id, cause.detail);
    return true;
}

bool repair_game(struct play *play, struct game *game, enum read_result damage)
{
    if (!rebuild(play, game, damage))
        return (play->problem.code == PROBLEM_HISTORY_UNAVAILABLE ||
                play->problem.code == PROBLEM_GAME_UNREADABLE) &&
               set_aside(play, game);
    games_keep_damaged(play->db, game->id);
    if (!store_rewrite(play, game))
        return false;
    games_rebuilt++;
    log_event(LOG_WARNING, "game_rebuilt", "Game %s was damaged, and is rebuilt from its log.",
              game->id);
    return true;
}

/* The game becomes private, as nothing says any longer who may watch it. */
static void default_terms(struct game *game)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    int people = (int)game->people.count;

    game->terms = (struct terms){
        .ruleset = ruleset,
        .setup.seats = MIN(MAX(people, ruleset->min_seats), ruleset->max_seats),
        .name = game->terms.name,
        .visibility = PRIVATE,
        .creator = people ? game->people.items[0] : (struct person){-1, .name = ""},
        .created = game->time.now,
        .join_code = "",
    };
    setup_resolve(ruleset, &game->terms.setup, NULL);
    game->disclosed = false;
}

/* The creator takes a seat last, since they have a part in the game without one. */
static void default_standing(struct game *game)
{
    const struct person *creator = &game->terms.creator;
    int taken = 0;

    *game = (struct game){
        .arena = game->arena,
        .id = game->id,
        .terms = game->terms,
        .time = game->time,
        .status = game->status,
        .end_reason = game->status == GAME_CANCELLED ? END_CANCELLED : END_COMPLETED,
        .version = game->version,
        .updated = game->terms.created,
        .people = game->people,
        .stored = game->stored,
    };
    for (size_t i = 0; i < game->people.count && taken < game_seat_count(game); i++)
        if (game->people.items[i].id != creator->id)
            game->seats[taken++] = (struct seat){SEAT_PLAYING, .person = game->people.items[i]};
    if (taken < game_seat_count(game))
        game->seats[taken] = (struct seat){SEAT_PLAYING, .person = *creator};
}

void repair_salvage(struct game *game, enum read_result damage)
{
    if (damage == READ_BAD_TERMS)
        default_terms(game);
    if (damage == READ_BAD_TERMS || damage == READ_BAD_STANDING)
        default_standing(game);
    game->set_aside = game->amended = true;
    game->turn = (struct turn){.seat = NOBODY};
    game->trail.count = 0;
    game->snapshot = (struct db_slice){0};
}
