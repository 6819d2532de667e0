/* The results of finished games, as rows that SQL can read: one for the game, and one a seat. */
#ifndef API_PLAY_RESULTS_H
#define API_PLAY_RESULTS_H

#include "api/jobs/job.h"
#include "api/play/game.h"

/* Queues the rows of a finished game. It does nothing where they are there already. */
void results_queue(struct db *, struct game *);

/* The job "backfill_results". It writes the rows of the games that had finished before there were
 * any, a batch at a time. */
struct job_outcome run_backfill_results(struct job *);

#endif
