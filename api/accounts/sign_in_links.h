/* Making the links that sign a player in once: for another device, or for a mail. */
#ifndef API_ACCOUNTS_SIGN_IN_LINKS_H
#define API_ACCOUNTS_SIGN_IN_LINKS_H

#include "api/jobs/job.h"
#include "api/problem.h"

enum { SIGN_IN_LINK_SECONDS = 15 * 60 };

struct sign_in_link {
    const char *code, *url;
    int64_t expires;
};

bool make_sign_in_link(struct db *, struct arena *, const struct settings *, int64_t player,
                       int64_t seconds, struct sign_in_link *, struct problem *);

/* Has a link mailed to each account that has confirmed the address. All that depends on whether
 * there is one happens in a job, so not even the time of the answer tells a stranger. */
bool ask_for_sign_in_mail(struct db *, const char *address, struct problem *);

/* The job "sign_in_mail", whose subject is the address. */
struct job_outcome run_sign_in_mail(struct job *);

#endif
