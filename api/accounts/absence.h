/* The job that carries a vacation or a deletion into a player's games. The request does so itself
 * after its commit; this makes sure of it should the server die in between. */
#ifndef API_ACCOUNTS_ABSENCE_H
#define API_ACCOUNTS_ABSENCE_H

#include "api/jobs/job.h"

struct job_outcome run_absence(struct job *);

#endif
