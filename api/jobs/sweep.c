#include "api/jobs/sweep.h"

#include "db/sweep.h"

enum { SWEEP_SECONDS = 3600 };

struct job_outcome run_sweep(struct job *job)
{
    for (struct sweep sweep = {0}; !sweep.done; job_release_db(job)) {
        if (job_interrupted(job))
            return job_again_in(0);
        if (!sweep_step(job_db(job), &sweep))
            return job_failed();
    }
    return job_again_in(SWEEP_SECONDS);
}
