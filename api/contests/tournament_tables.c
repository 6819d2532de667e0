#include "api/contests/tournament_tables.h"

#include <sodium.h>

#include "api/contests/pairing/progress.h"
#include "api/play/change.h"
#include "api/play/creation.h"
#include "api/play/seating.h"

enum { GAMES_A_RUN = 100 };

struct table_work {
    const struct tournament *tournament;
    const struct terms *terms;
    const struct pairing *pairing;
    const struct pairing_game *game;
};

enum table_task { TASK_NONE, TASK_START, TASK_END, TASK_OPEN };

static const struct entrant *entrant_in_seat(const struct table_work *work, int seat)
{
    return &work->tournament->schedule
                .entrants[work->pairing->sides[(seat + work->game->number) % 2]];
}

static bool counts(const struct table_work *work)
{
    return work->game->outcome == OUTCOME_OPEN && work->tournament->status == GAME_ACTIVE;
}

static enum table_task task_for(const struct table_work *work)
{
    const struct tournament_game *row = work->game->stored;

    if (!row->exists)
        return counts(work) ? TASK_START : TASK_NONE;
    if (row->is_live && (!counts(work) || entrant_in_seat(work, 0)->withdrawn ||
                         entrant_in_seat(work, 1)->withdrawn))
        return TASK_END;
    return row->sealed && !round_is_closed(&work->tournament->schedule, work->pairing->round)
               ? TASK_OPEN
               : TASK_NONE;
}

/* A keyed hash, so that the secret of one round, once it is shown, gives away no other. */
static const uint8_t *shared_secret(struct arena *arena, const struct table_work *work)
{
    struct db_slice key = work->tournament->row.secret;
    uint8_t occasion[] = {(uint8_t)work->pairing->round, (uint8_t)work->game->number};
    uint8_t *secret = arena_alloc(arena, SECRET_SIZE);

    crypto_generichash(secret, SECRET_SIZE, occasion, sizeof occasion, key.bytes, key.length);
    return secret;
}

static bool start_game(struct play *play, const struct table_work *work)
{
    const struct tournament_row *row = &work->tournament->row;
    struct proposal proposal = {*work->terms, .clock_chosen = true, .id = work->game->stored->id};
    struct terms *terms = &proposal.terms;

    for (int seat = 0; seat < 2; seat++)
        proposal.seats[seat] =
            (struct seat){SEAT_PLAYING, .person.id = entrant_in_seat(work, seat)->player};
    if (work->game->shares_luck)
        proposal.secret = shared_secret(play->arena, work);
    if (!terms->name)
        terms->name = arena_format(play->arena, "%s, round %d", row->name, work->pairing->round);

    /* A creator may see a closed game, so that must not be the organiser, who may be playing. */
    terms->creator.id = proposal.seats[0].person.id;
    if (terms->visibility == PUBLIC && work->game->stored->sealed)
        terms->visibility = UNLISTED; /* a list of public games would show its scores */
    terms->tournament = row->id;
    terms->sealed = work->game->stored->sealed;
    return play_arrange(play, &proposal) || play->problem.code == PROBLEM_CONFLICT;
}

static bool end_game(struct play *play, struct game *game, const void *argument)
{
    const struct table_work *work = argument;
    bool gone[] = {entrant_in_seat(work, 0)->withdrawn, entrant_in_seat(work, 1)->withdrawn};

    (void)play;
    if (game_has_ended(game))
        return true;
    if (!counts(work) || game->set_aside || gone[0] == gone[1])
        seating_cancel(game, END_CANCELLED);
    else
        seating_forfeit(game, gone[1], FORFEIT_RESIGNED);
    return true;
}

static bool open_game(struct play *play, const char *id)
{
    struct game *game = store_load(play, id, GAME_WHOLE);

    if (!game)
        return false;
    game->unsealed = true;
    return (game->set_aside || store_rewrite(play, game)) &&
           play_queried(play, tournament_games_note_opened(play->db, id));
}

static bool do_task(const struct play *shared, enum table_task task, const struct table_work *work)
{
    struct arena arena = {0};
    struct play play = {shared->service, shared->db, .arena = &arena};
    const char *id = work->game->stored->id;
    bool done;

    if (task == TASK_START)
        done = start_game(&play, work);
    else if (task == TASK_END)
        done = play_change(&play, store_load(&play, id, GAME_WHOLE), end_game, work);
    else
        done = open_game(&play, id);
    arena_free(&arena);
    return done;
}

bool tournament_tend_tables(struct play *play, struct tournament *tournament, bool *all_done)
{
    const struct schedule *schedule = &tournament->schedule;
    struct terms terms;
    int done = 0, failed = 0;

    if (!tournament_read_terms(play, &tournament->row, &terms))
        return false;
    for (int i = 0; i < schedule->pairing_count && done + failed < GAMES_A_RUN; i++) {
        for (int number = 0; number < schedule->pairings[i].game_count; number++) {
            struct table_work work = {tournament, &terms, &schedule->pairings[i],
                                      &schedule->pairings[i].games[number]};
            enum table_task task = task_for(&work);

            /* One game that fails does not hold up the other tables. */
            if (task != TASK_NONE)
                ++*(do_task(play, task, &work) ? &done : &failed);
        }
    }
    *all_done = done == 0;
    if (done > 0 && tournaments_touch(play->db, tournament->row.id, &tournament->row.version))
        tournament_announce(play, tournament);
    return done > 0 || failed == 0;
}
