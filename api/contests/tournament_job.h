/* Running a tournament: collecting results, pairing rounds, and starting and ending games. All of
 * it follows from what is stored, so it may be done twice, or by two servers at once. */
#ifndef API_CONTESTS_TOURNAMENT_JOB_H
#define API_CONTESTS_TOURNAMENT_JOB_H

#include "api/contests/tournament.h"
#include "api/jobs/job.h"

/* Under its lock: seeds the entrants and pairs the first round, or refuses if they are too few. */
bool tournament_begin(struct play *, struct tournament *);

/* Does one job's worth of what is due. A request calls it after its commit, so that its answer
 * shows the games. A failure there is none of the request's, since it has scheduled the job too. */
void tournament_run_now(const struct play *, const char *id);

/* The job "tournament", whose subject is a tournament. */
struct job_outcome run_tournament(struct job *);

#endif
