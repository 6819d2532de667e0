/* What the mails about notices and addresses say. */
#ifndef API_NOTICES_MAIL_COMPOSE_H
#define API_NOTICES_MAIL_COMPOSE_H

#include "api/notices/mail/mime.h"
#include "db/mail.h"
#include "db/notices.h"

struct addressee {
    const char *name; /* the player's */
    struct mail_address email;
};

/* The mail that asks a player to confirm their address. */
struct mail compose_confirmation(struct arena *, const struct settings *, const struct addressee *);

/* One mail for several notices, which are given oldest first. */
struct mail compose_digest(struct arena *, const struct settings *, const struct addressee *,
                           const struct pending_notice *, size_t count);

#endif
