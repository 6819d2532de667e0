#include "api/play/results.h"

#include <limits.h>
#include <sys/param.h>

#include "api/play/format.h"
#include "db/game_results.h"
#include "db/ratings.h"

enum { GAMES_A_BATCH = 500 };

/* Between batches, this leaves the database to the players. */
static const double pause_seconds = 0.05;

/* A summary has no position, but who is whose partner is settled from the start. */
static void find_teams(struct game *game, int64_t *teams)
{
    const struct ruleset *ruleset = game->terms.ruleset;

    if (ruleset->partners && !game->state)
        game_restore(game, (struct db_slice){0});
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        seat_set partners = ruleset->partners ? ruleset->partners(game->state, seat) : NO_SEATS;

        teams[seat] = __builtin_ctz(partners | seat_only(seat));
    }
}

/* A seat has no outcome without a rival, or if its player also sat on another side. */
static const char *outcome_of(const struct game *game, const int64_t *teams, int own)
{
    const struct seat *seats = game->seats;
    int best_rival = INT_MAX;

    for (int other = 0; other < game_seat_count(game); other++) {
        bool same_player = seats[own].person.id && seats[other].person.id == seats[own].person.id;

        if (same_player && (teams[other] != teams[own] || other < own))
            return NULL;
        if (teams[other] != teams[own])
            best_rival = MIN(best_rival, seats[other].rank);
    }
    if (best_rival == INT_MAX)
        return NULL;
    if (seats[own].rank == best_rival)
        return "draw";
    return seats[own].rank < best_rival ? "win" : "loss";
}

void results_queue(struct db *db, struct game *game)
{
    int64_t players[MAX_SEATS], scores[MAX_SEATS], ranks[MAX_SEATS], teams[MAX_SEATS];
    const char *bots[MAX_SEATS], *forfeits[MAX_SEATS], *outcomes[MAX_SEATS];

    find_teams(game, teams);
    for (int i = 0; i < game_seat_count(game); i++) {
        const struct seat *seat = &game->seats[i];

        players[i] = seat->person.id;
        bots[i] = seat->is_bot ? bot_levels[seat->level].name : NULL;
        scores[i] = seat->score;
        ranks[i] = seat->rank;
        outcomes[i] = outcome_of(game, teams, i);
        forfeits[i] = seat->status == SEAT_FORFEITED ? forfeit_names[seat->forfeit] : NULL;
    }
    game_results_add(db, &(struct game_result){
                             .game = game->id,
                             .creator = game->terms.creator.id,
                             .end_reason = end_reason_names[game->end_reason],
                             .ended = game->updated,
                             .rated = game->terms.rated,
                             .seats = (size_t)game_seat_count(game),
                             .players = players,
                             .bots = bots,
                             .scores = scores,
                             .ranks = ranks,
                             .forfeits = forfeits,
                             .teams = teams,
                             .outcomes = outcomes,
                         });
}

/* A game that cannot be read here gets a job of its own, whose load repairs it. */
static void backfill_game(struct job *job, const struct game_row *row)
{
    struct game *game;

    if (format_read_game(job->arena, row, false, &game) == READ_OK)
        results_queue(job_db(job), game);
    else
        game_results_schedule(job_db(job), row->id);
}

struct job_outcome run_backfill_results(struct job *job)
{
    struct db *db = job_db(job);
    const char *last = NULL;
    struct rows rows;

    if (!game_results_backfill_batch(db, GAMES_A_BATCH, &rows))
        return job_failed();
    while (rows_next(&rows)) {
        struct game_row row = game_from_row(&rows);

        backfill_game(job, &row);
        last = row.id;
    }
    game_results_backfill_advance(db, last);
    ratings_schedule(db, 0);
    if (!db_flush(db))
        return job_failed();
    return last ? job_again_in(pause_seconds) : job_done();
}
