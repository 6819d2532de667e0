/* The job that sends one player the mail that they are owed, if they still are. */
#ifndef API_NOTICES_MAIL_MAILER_H
#define API_NOTICES_MAIL_MAILER_H

#include "api/jobs/job.h"

struct job_outcome run_mail(struct job *);

#endif
