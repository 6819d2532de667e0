/* What a notice says to a person, and where it leads. */
#ifndef API_NOTICES_TEXT_H
#define API_NOTICES_TEXT_H

#include "api/settings.h"
#include "db/notices.h"

/* Whole sentences, as plain text. They may hold a game's title, which a user wrote. */
const char *notice_text(struct arena *, const struct notice *);

/* The page of its game, or the account page if it is about no game. */
const char *notice_url(struct arena *, const struct settings *, const struct notice *);

#endif
