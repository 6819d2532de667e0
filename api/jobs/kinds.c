#include "api/jobs/job.h"

const struct job_kind job_kinds[] = {
    {0},
};

void jobs_each_second(struct db *db)
{
    (void)db;
}
