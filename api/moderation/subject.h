/* Finding the player, game or message that a report or an act of moderation names. */
#ifndef API_MODERATION_SUBJECT_H
#define API_MODERATION_SUBJECT_H

#include "api/play/play.h"
#include "db/reports.h"

enum { MAX_REASON_LENGTH = 500 };

/* What was sent. Each part may be absent, but a message needs its game. */
struct subject_names {
    const char *player, *game;
    int64_t message;
};

struct found_subject {
    struct moderation_subject ids;
    const struct game *game; /* a summary, which holds no position; NULL if none was named */
    const char *message_text;
};

/* Unless a player is named, it is the message's author or else the game's creator. With
 * `must_be_visible`, a game that is not the caller's to see is not found. */
bool find_subject(struct play *, const struct subject_names *, bool must_be_visible,
                  struct found_subject *);

#endif
