/* Handing a letter to the operator's mail server. */
#ifndef API_NOTICES_MAIL_SMTP_H
#define API_NOTICES_MAIL_SMTP_H

#include "api/jobs/job.h"
#include "api/notices/mail/letter.h"

/* False if it is worth trying again. A letter that is refused for good counts as sent.
 * This releases the job's connection to the database. */
bool send_letter(struct job *, const struct letter *);

#endif
