#include "api/play/store.h"

#include <sys/param.h>

#include "api/base/log.h"
#include "api/jobs/job.h"
#include "api/play/clock.h"
#include "api/play/format.h"
#include "api/play/names.h"
#include "api/play/people.h"
#include "db/game_log.h"
#include "db/game_news.h"

const struct topic game_topic = {"games", games_versions};

bool store_fail_not_found(struct play *play)
{
    return fail(&play->problem, PROBLEM_NOT_FOUND,
                "There is no such game, or it is private and needs the token of one of its seats.");
}

static bool fail_unreadable(struct play *play, const char *id)
{
    log_event(LOG_WARNING, "game_unreadable", "Game %s is from a newer release, or damaged.", id);
    return fail(&play->problem, PROBLEM_SERVER_OUTDATED,
                "This server cannot read the game: a newer release saved it, or it is damaged.");
}

struct game *store_load(struct play *play, const char *id, enum game_depth depth)
{
    struct game_row row;

    if (!play_queried(play, games_load(play->db, id, depth == GAME_WHOLE, &row)))
        return NULL;
    if (!row.id) {
        store_fail_not_found(play);
        return NULL;
    }

    struct game *game;

    if (format_read_game(play->arena, &row, depth == GAME_WHOLE, &game) != READ_OK) {
        fail_unreadable(play, id);
        return NULL;
    }
    game->stored = (struct stored){
        .exists = true,
        .revision = row.revision,
        .turn_version = row.turn_version,
        .awaited = game_awaited(game),
        .alarm = clock_alarm(game),
        .bot_to_act = game_awaits_bot(game),
        .reminded = game->turn.reminded,
        .invited = game_seats_with(game, SEAT_INVITED),
    };
    return game;
}

bool store_read_log(struct play *play, const struct game *game, int64_t after, int64_t until,
                    struct entries *entries)
{
    struct rows runs;

    *entries = (struct entries){0};
    until = MIN(until, game->version);
    if (after >= until)
        return true;
    if (!play_queried(play, game_log_read(play->db, game->id, after, until, &runs)))
        return false;
    while (rows_next(&runs))
        if (format_read_entries(play->arena, &game->terms, row_bytes(&runs, 0), after, until,
                                entries) != READ_OK)
            return fail_unreadable(play, game->id);
    return names_fill_entries(play, game, entries);
}

static void queue_game(struct db *db, struct game *game)
{
    int64_t awaited = game_awaited(game);
    struct game_row row = {
        .id = game->id,
        .status = game_status_names[game->status],
        .version = game->version,
        .revision = game->stored.revision,
        .turn_player = awaited,
        .turn_version = game_turn_is_new(game) ? game->version : game->stored.turn_version,
        .deadline = clock_deadline(game),
        .standing = format_standing(game),
        .snapshot = game_snapshot(game),
    };

    row.trail = format_trail(game);
    if (game->stored.exists) {
        games_save(db, &row, format_new_entries(game));
        return;
    }
    row.ruleset = game->terms.ruleset->name;
    row.name = game->terms.name;
    row.public = game->terms.visibility == PUBLIC;
    row.terms = format_terms(game);
    games_add(db, &row, format_new_entries(game));
}

/* Whether the game's upkeep has work at once: it tidies an ended game's log, and it looks up the
 * vacations and orders of people who have just sat down, and whether their accounts are still
 * there. */
static bool needs_upkeep_now(const struct game *game)
{
    return game_has_ended(game) || game_has_new_entry(game, ENTRY_JOIN) ||
           game_has_new_entry(game, ENTRY_START);
}

/* The upkeep job is due no later than the stored game's alarm, and sets itself again when it finds
 * that it is early. So the usual move, which only puts the alarm off, writes no job. */
static bool queue_jobs(struct db *db, const struct game *game)
{
    int64_t alarm = clock_alarm(game), owner = game->terms.creator.id;
    bool upkeep_now = needs_upkeep_now(game);
    bool bot_now = game_awaits_bot(game) && !game->stored.bot_to_act;

    if (bot_now)
        game_news_schedule(db, game->id, "bot", game->time.now, owner);
    if (upkeep_now)
        game_news_schedule(db, game->id, "upkeep", game->time.now, owner);
    else if (alarm && (!game->stored.alarm || alarm < game->stored.alarm))
        game_news_schedule(db, game->id, "upkeep", clock_to_calendar(game, alarm), owner);
    return bot_now || (upkeep_now && !game_has_ended(game));
}

static bool commit(struct play *play)
{
    if (db_flush_batched(play->db))
        return true;
    if (games_lost_race(play->db))
        return fail(&play->problem, PROBLEM_SERVER_BUSY,
                    "Other changes to the game kept coming first. Try again.");
    if (db_failure(play->db)->kind == DB_DUPLICATE && play->key)
        return fail(&play->problem, PROBLEM_CONFLICT, "The Idempotency-Key has been used.");
    return fail_database(&play->problem, play->db);
}

/* The order of the statements is the order of the locks: the game, its players by id, its jobs. */
bool store_save(struct play *play, struct game *game)
{
    struct waker *waker = play->service->waker;
    struct notice_batch notices;
    struct game_parts parts;

    queue_game(play->db, game);
    if (people_parts(game, &parts))
        game_players_set(play->db, game->id, &parts);
    if (play->key)
        request_keys_add(play->db, play->key, game->id,
                         game->version + 1 - (int64_t)game->new_entries.count, game->version);
    people_notices(game, play->caller.id, &notices);
    notice_batch_queue(&notices, play->db);

    bool awaits_job = queue_jobs(play->db, game);

    if (!commit(play))
        return false;
    announce(waker, &game_topic, game->id, game->version);
    notice_batch_announce(&notices, waker);
    if (awaits_job)
        jobs_wake();
    return true;
}
