/* The channel that mails notices, and the jobs that send all other mail. */
#ifndef API_NOTICES_MAIL_CHANNEL_H
#define API_NOTICES_MAIL_CHANNEL_H

#include "api/jobs/job.h"

/* Sends the job's owner the mail that asks them to confirm their address, or else their notices. */
struct job_outcome run_mail(struct job *);

/* The job's subject is the id of a mail in db/mail_queue.h. */
struct job_outcome run_queued_mail(struct job *);

#endif
