/* Which types of notice a player gets by which channel. */
#ifndef API_NOTICES_CHOICES_H
#define API_NOTICES_CHOICES_H

#include "api/base/arena.h"
#include "api/notices/types.h"

enum channel_id { CHANNEL_MAIL, CHANNEL_PUSH, CHANNEL_WEBHOOK, CHANNEL_COUNT };

extern const char *const channel_names[CHANNEL_COUNT];

struct notice_choices {
    bool sent[CHANNEL_COUNT][NOTICE_TYPE_COUNT];
};

/* The defaults, with what the player has stored laid over them. `json` may be NULL. */
struct notice_choices choices_from_json(const char *json);

/* Holds only what differs from the defaults, so that a type added later gets its own default. */
const char *choices_to_json(struct arena *, const struct notice_choices *);

bool choices_allow(const struct notice_choices *, enum channel_id, const char *type);

#endif
