/* What happens to a game with nobody asking: reminders, time-outs and expiry, and what its players'
 * vacations, default orders, blocks and deleted accounts do to it. */
#ifndef API_PLAY_UPKEEP_H
#define API_PLAY_UPKEEP_H

#include "api/jobs/job.h"
#include "api/play/play.h"

/* Does whatever is due, and gives the game as it then stands. */
struct game *play_upkeep(struct play *, const char *id);

/* The job "upkeep", whose subject is a game. */
struct job_outcome run_upkeep(struct job *);

#endif
