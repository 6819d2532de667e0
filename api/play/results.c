#include "api/play/results.h"

#include "api/play/format.h"
#include "api/play/store.h"
#include "db/game_results.h"

enum { GAMES_A_BATCH = 500 };

/* Between batches, this leaves the database to the players. */
static const double pause_seconds = 0.05;

void results_queue(struct db *db, const struct game *game)
{
    int64_t players[MAX_SEATS], scores[MAX_SEATS], ranks[MAX_SEATS];
    const char *bots[MAX_SEATS], *forfeits[MAX_SEATS];

    for (int i = 0; i < game_seat_count(game); i++) {
        const struct seat *seat = &game->seats[i];

        players[i] = seat->person.id;
        bots[i] = seat->is_bot ? bot_levels[seat->level].name : NULL;
        scores[i] = seat->score;
        ranks[i] = seat->rank;
        forfeits[i] = seat->status == SEAT_FORFEITED ? forfeit_names[seat->forfeit] : NULL;
    }
    game_results_add(db, &(struct game_result){
                             .game = game->id,
                             .creator = game->terms.creator.id,
                             .end_reason = end_reason_names[game->end_reason],
                             .ended = game->updated,
                             .seats = (size_t)game_seat_count(game),
                             .players = players,
                             .bots = bots,
                             .scores = scores,
                             .ranks = ranks,
                             .forfeits = forfeits,
                         });
}

struct job_outcome run_game_ended(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};
    bool lacks;

    if (!game_results_lack(play.db, job->subject, &lacks))
        return job_failed();
    if (!lacks)
        return job_done();

    const struct game *game = store_load(&play, job->subject, GAME_SUMMARY);

    if (game && !game->set_aside)
        results_queue(play.db, game);
    return game && db_flush(play.db) ? job_done() : job_failed();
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
    if (!db_flush(db))
        return job_failed();
    return last ? job_again_in(pause_seconds) : job_done();
}
