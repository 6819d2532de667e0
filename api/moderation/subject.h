/* Finding the player, game, message, club or tournament that a report or an act names. */
#ifndef API_MODERATION_SUBJECT_H
#define API_MODERATION_SUBJECT_H

#include "api/play/play.h"
#include "db/reports.h"

enum { MAX_REASON_LENGTH = 500 };

/* What was sent. Each part may be absent, but a message needs its game. */
struct subject_names {
    const char *player, *game;
    int64_t message;
    const char *club, *tournament;
};

struct found_subject {
    struct moderation_subject ids;
    const struct game *game; /* a summary, which holds no position; NULL if none was named */
    const char *message_text;
    const char *name; /* of the club or the tournament */
};

/* Unless a player is named, it is the message's author, the game's creator or the organiser. With
 * `must_be_visible`, what is not the caller's to see is not found. */
bool find_subject(struct play *, const struct subject_names *, bool must_be_visible,
                  struct found_subject *);

#endif
