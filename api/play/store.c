#include "api/play/store.h"

#include <sys/param.h>

#include "api/base/log.h"
#include "api/jobs/job.h"
#include "api/play/clock.h"
#include "api/play/format.h"
#include "api/play/names.h"
#include "api/play/people.h"
#include "api/play/repair.h"
#include "api/play/results.h"
#include "db/game_jobs.h"
#include "db/game_log.h"

const struct topic game_topic = {"games", games_versions};

bool store_fail_not_found(struct play *play)
{
    return fail(&play->problem, PROBLEM_NOT_FOUND,
                "There is no such game, or it is private and needs the token of one of its seats.");
}

static bool fail_unread(struct play *play, const char *id, enum read_result result)
{
    static const char *const parts[] = {[READ_BAD_TERMS] = "terms are",
                                        [READ_BAD_STANDING] = "standing is",
                                        [READ_BAD_POSITION] = "position is",
                                        [READ_BAD_LOG] = "log is"};

    if (result != READ_NEWER)
        return fail(&play->problem, PROBLEM_GAME_UNREADABLE, "The game's stored %s damaged.",
                    parts[result]);
    log_event(LOG_WARNING, "game_unreadable", "Game %s is from a newer release.", id);
    return fail(&play->problem, PROBLEM_SERVER_OUTDATED,
                "This server cannot read the game, because a newer release saved it.");
}

/* Gives as much of the game as can be read, or NULL if it is missing or from a newer release. */
static struct game *read_game(struct play *play, const char *id, enum game_depth depth,
                              enum read_result *result)
{
    struct game_row row;
    struct game *game;

    if (!play_queried(play, games_load(play->db, id, depth == GAME_WHOLE, &row)))
        return NULL;
    if (!row.id) {
        store_fail_not_found(play);
        return NULL;
    }
    *result = format_read_game(play->arena, &row, depth == GAME_WHOLE, &game);
    if (*result == READ_NEWER) {
        fail_unread(play, id, *result);
        return NULL;
    }
    game->set_aside = row.set_aside;
    game->stored =
        (struct stored){.exists = true, .revision = row.revision, .turn_version = row.turn_version};
    return game;
}

static void note_how_stored(struct game *game)
{
    struct stored *stored = &game->stored;

    stored->awaited = game_awaited(game);
    stored->alarm = clock_alarm(game);
    stored->bot_to_act = game_awaits_bot(game);
    stored->reminded = game->turn.reminded;
    stored->invited = game_seats_with(game, SEAT_INVITED);
}

/* If another request repairs the game first, that is as good. */
static struct game *read_repaired(struct play *play, const char *id, enum read_result *result)
{
    struct game *game = read_game(play, id, GAME_WHOLE, result);

    if (!game || *result == READ_OK || game->set_aside)
        return game;
    if (!repair_game(play, game, *result) && play->problem.code != PROBLEM_SERVER_BUSY)
        return NULL;
    return read_game(play, id, GAME_WHOLE, result);
}

/* Release 1 did not store whether a fork came from a public game. Only a public fork must know. */
static bool find_source_listing(struct play *play, struct terms *terms)
{
    bool public;

    if (terms->source_listing != SOURCE_UNKNOWN || !terms->forked_from ||
        terms->visibility != PUBLIC)
        return true;
    if (!play_queried(play, games_is_public(play->db, terms->forked_from, &public)))
        return false;
    terms->source_listing = public ? SOURCE_PUBLIC : SOURCE_NOT_PUBLIC;
    return true;
}

struct game *store_load(struct play *play, const char *id, enum game_depth depth)
{
    enum read_result result;
    struct game *game = read_game(play, id, depth, &result);

    if (game && result != READ_OK && !game->set_aside)
        game = read_repaired(play, id, &result);
    if (!game)
        return NULL;
    if (game->set_aside) {
        repair_salvage(game, result);
        game_restore(game, game->snapshot);
    } else if (result != READ_OK) {
        fail_unread(play, id, result);
        return NULL;
    }
    note_how_stored(game);
    return find_source_listing(play, &game->terms) ? game : NULL;
}

struct game *store_load_unrepaired(struct play *play, const char *id)
{
    enum read_result result;
    struct game *game = read_game(play, id, GAME_WHOLE, &result);

    if (!game || game->set_aside)
        return game;
    return result == READ_OK || fail_unread(play, id, result) ? game : NULL;
}

bool store_read_log(struct play *play, const struct game *game, int64_t after, int64_t until,
                    struct entries *entries)
{
    enum read_result result = READ_OK;
    struct rows rows;

    *entries = (struct entries){0};
    until = MIN(until, game->version);
    if (after >= until)
        return true;
    if (!play_queried(play, game_log_read(play->db, game->id, after, until, &rows)))
        return false;
    while (result == READ_OK && rows_next(&rows))
        result = format_read_entries(play->arena, &game->terms, row_bytes(&rows, 0), after, until,
                                     entries);
    db_free_rows(play->db, &rows);
    return result == READ_OK ? names_fill_entries(play, game, entries)
                             : fail_unread(play, game->id, result);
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
    row.terms = format_terms(game->arena, &game->terms);
    games_add(db, &row, format_new_entries(game));
}

/* People who have just sat down, or been invited, may bring a vacation, orders or a block. */
static bool has_new_people(const struct game *game)
{
    return !game_has_ended(game) &&
           (!game->stored.exists || game_has_new_entry(game, ENTRY_JOIN) ||
            game_has_new_entry(game, ENTRY_START) || game_has_new_entry(game, ENTRY_SEAT));
}

static bool newly_awaits_bot(const struct game *game)
{
    return game_awaits_bot(game) && !game->stored.bot_to_act;
}

/* The upkeep job is due no later than the stored game's alarm, and sets itself again when it finds
 * that it is early. So the usual move, which only puts the alarm off, writes no job. */
static void queue_jobs(struct db *db, const struct game *game)
{
    int64_t alarm = clock_alarm(game), owner = game->terms.creator.id;

    if (newly_awaits_bot(game))
        game_jobs_schedule(db, game->id, "bot", game->time.now, owner);
    if (alarm && (!game->stored.alarm || alarm < game->stored.alarm))
        game_jobs_schedule(db, game->id, "upkeep", clock_to_calendar(game, alarm), owner);
}

bool store_commit(struct play *play)
{
    if (db_flush_batched(play->db))
        return true;
    if (games_lost_race(play->db))
        return fail(&play->problem, PROBLEM_SERVER_BUSY,
                    "Other changes to the game kept coming first. Try again.");
    if (games_id_taken(play->db)) {
        fail(&play->problem, PROBLEM_CONFLICT, "A game with that id exists.");
        return fail_because(&play->problem, "exists");
    }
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
    struct rows upkeep = {0};

    if (game->status != GAME_CANCELLED && !play_check_readable(play, game))
        return false;
    queue_game(play->db, game);
    if (game->status == GAME_FINISHED && game->new_entries.count)
        results_queue(play->db, game);
    if (people_parts(game, &parts))
        game_players_set(play->db, game->id, &parts);
    if (play->key)
        request_keys_add(play->db, play->key, game->id,
                         game->version + 1 - (int64_t)game->new_entries.count, game->version);
    people_notices(game, play->caller.id, &notices);
    notice_batch_queue(&notices, play->db);
    queue_jobs(play->db, game);
    if (has_new_people(game))
        game_jobs_check_people(play->db, game->id, game->terms.creator.id, &upkeep);
    if (!store_commit(play))
        return false;
    announce(waker, &game_topic, game->id, game->version);
    notice_batch_announce(&notices, waker);
    /* An open game's upkeep can wait for the runner's next poll. */
    if (newly_awaits_bot(game) || (upkeep.count > 0 && game->status == GAME_ACTIVE))
        jobs_wake();
    return true;
}

bool store_rewrite(struct play *play, struct game *game)
{
    game->stored.awaited = game_awaited(game); /* the turn is still the same one */
    game->amended = true;
    queue_game(play->db, game);
    queue_jobs(play->db, game);
    return store_commit(play);
}
