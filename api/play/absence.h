/* Carrying a player's vacation, their default orders or the end of their account, into their games.
 */
#ifndef API_PLAY_ABSENCE_H
#define API_PLAY_ABSENCE_H

#include "api/jobs/job.h"
#include "api/problem.h"

/* Call it after the change is committed, on a slow worker. Calling it again does no harm. */
bool play_absence(const struct service *, struct db *, int64_t player, struct problem *);

/* The job "absence". A request calls play_absence itself after its commit, and this job repeats the
 * call in case the server died in between. */
struct job_outcome run_absence(struct job *);

#endif
