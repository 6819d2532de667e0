#include "api/accounts/absence.h"

#include "api/play/absence.h"

struct job_outcome run_absence(struct job *job)
{
    struct problem problem;

    return play_absence(job->service, job_db(job), job->owner, &problem) ? job_done()
                                                                         : job_failed();
}
