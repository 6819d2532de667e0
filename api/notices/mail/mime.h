/* A mail as the bytes of an Internet message: RFC 5322, with MIME. */
#ifndef API_NOTICES_MAIL_MIME_H
#define API_NOTICES_MAIL_MIME_H

#include "api/settings.h"

struct mail {
    const char *to;          /* an address in ASCII */
    const char *subject;     /* UTF-8 */
    const char *text;        /* UTF-8, with \n after each line */
    const char *unsubscribe; /* a URL, or NULL */

    /* The Message-ID is a hash of this. It is the same at every attempt to send one mail, so that
     * mail programs can drop a second copy. */
    const char *identity;
};

struct mail_sender {
    const char *name; /* "" if there is none */
    const char *address, *domain;
};

/* Takes BASTIDE_MAIL_FROM apart. */
struct mail_sender mime_sender(struct arena *, const struct settings *);

/* All in ASCII, with CRLF after each line. */
const char *mime_message(struct arena *, const struct mail_sender *, const struct mail *);

#endif
