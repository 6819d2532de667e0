/* Handing a mail to the operator's mail server. */
#ifndef API_NOTICES_MAIL_SMTP_H
#define API_NOTICES_MAIL_SMTP_H

#include "api/jobs/job.h"
#include "api/notices/mail/mime.h"

struct smtp_result {
    enum {
        SMTP_SENT,
        SMTP_TRY_LATER,       /* a passing failure, or one that the operator must mend */
        SMTP_ADDRESS_REFUSED, /* no mail to this recipient will be taken */
        SMTP_MAIL_REFUSED,    /* this one mail will not be taken */
    } outcome;
    const char *reply; /* the mail server's last line, in printable ASCII */
};

/* Logs any failure. It releases the job's connection to the database, once it has read the mail. */
struct smtp_result smtp_send(struct job *, const struct mail *);

#endif
