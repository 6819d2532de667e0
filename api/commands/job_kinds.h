/* Every kind of job that a server runs. */
#ifndef API_COMMANDS_JOB_KINDS_H
#define API_COMMANDS_JOB_KINDS_H

#include "api/jobs/job.h"

extern const struct job_table job_table;

#endif
