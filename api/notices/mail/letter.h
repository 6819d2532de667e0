/* What the mails say. */
#ifndef API_NOTICES_MAIL_LETTER_H
#define API_NOTICES_MAIL_LETTER_H

#include "api/base/arena.h"
#include "api/settings.h"
#include "db/mail.h"

struct letter {
    const char *to, *subject; /* in ASCII */
    const char *text;         /* in UTF-8, with CRLF after each line */
    const char *unsubscribe;  /* a URL, or NULL */
};

struct addressee {
    const char *player; /* their name */
    struct mail_address email;
};

/* A letter lies wholly in the arena. */
struct letter confirmation_letter(struct arena *, const struct settings *,
                                  const struct addressee *);
struct letter reminder_letter(struct arena *, const struct settings *, const struct addressee *,
                              struct rows reminders);

#endif
