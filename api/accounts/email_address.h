/* Which e-mail addresses are taken. */
#ifndef API_ACCOUNTS_EMAIL_ADDRESS_H
#define API_ACCOUNTS_EMAIL_ADDRESS_H

#include "api/base/arena.h"
#include "api/problem.h"

enum { MAX_ADDRESS_LENGTH = 254 };

/* Gives the plain form of what a player typed as /email. A domain such as mühle.example becomes
 * its name in the DNS, xn--mhle-0ra.example. */
bool read_mail_address(struct arena *, const char *typed, const char **address, struct problem *);

#endif
