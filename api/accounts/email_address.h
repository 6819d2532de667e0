/* Which e-mail addresses are taken. */
#ifndef API_ACCOUNTS_EMAIL_ADDRESS_H
#define API_ACCOUNTS_EMAIL_ADDRESS_H

#include <stdbool.h>

enum { MAX_ADDRESS_LENGTH = 254 };

/* Only the plain form in ASCII, so that an address can stand in a header or an SMTP command as it
 * is: no name, comment, quotes or second address. */
bool is_mail_address(const char *);

#endif
