/* What follows from the end of a game: it is counted, its log is packed, and its upkeep stops. */
#ifndef API_CONTESTS_GAME_ENDED_H
#define API_CONTESTS_GAME_ENDED_H

#include "api/jobs/job.h"

/* The job "game_ended", whose subject is a game that has finished or been cancelled. Every last
 * save schedules it. */
struct job_outcome run_game_ended(struct job *);

#endif
