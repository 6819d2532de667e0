/* The one table of the types of notice: their names, their sentences, and how channels treat them.
 * To add a type, add it to the enum and give it a row in types.c. */
#ifndef API_NOTICES_TYPES_H
#define API_NOTICES_TYPES_H

#include <stdbool.h>

/* Notices are stored by their type's name, so this order may change. */
enum notice_type {
    NOTICE_YOUR_TURN,
    NOTICE_DEADLINE_NEAR,
    NOTICE_TIMED_OUT,
    NOTICE_INVITED,
    NOTICE_DECLINED,
    NOTICE_READY,
    NOTICE_STARTED,
    NOTICE_FINISHED,
    NOTICE_CANCELLED,
    NOTICE_MESSAGE,
    NOTICE_TAKEBACK,
    NOTICE_REMATCH,
    NOTICE_PLAN_DROPPED,
    NOTICE_SET_ASIDE,
    NOTICE_ORGANISER,
    NOTICE_TOURNAMENT,
    NOTICE_MODERATION,
    NOTICE_MAIL_REFUSED,
    NOTICE_TYPE_COUNT
};

/* What must still be so for a notice to be worth a person's attention. */
enum notice_condition {
    HOLDS_ALWAYS,
    HOLDS_DURING_TURN,   /* the turn that it told of has not ended */
    HOLDS_WHILE_INVITED, /* the invitation has been neither answered nor withdrawn */
    HOLDS_WHILE_OFFERED, /* the same, for the invitation to the game's rematch */
    HOLDS_WHILE_OPEN,    /* the game has neither started nor been cancelled */
    HOLDS_UNTIL_SEEN,    /* the player has not read the game's log up to it */
};

/* In a sentence, {actor} stands for the player who caused the notice, and {game} or else
 * {tournament} for what it is about. */
struct notice_sentence {
    const char *reason; /* NULL fits any reason */
    const char *text;
};

enum { MAX_NOTICE_SENTENCES = 15 };

struct notice_definition {
    const char *name;
    const char *headline; /* a mail's subject, and the title of a push message */

    /* The first that fits is used. One with {actor} fits only a notice that has an actor. */
    struct notice_sentence sentences[MAX_NOTICE_SENTENCES];

    enum notice_condition condition;
    bool mailed, pushed; /* unless the player chooses otherwise; webhooks get every type */
    bool urgent;         /* it is sent during quiet hours too */

    /* The type of another notice that may come with it and tell the same. If one does, that type is
     * this notice's reason, and a person gets only the other. */
    const char *repeats;
};

extern const struct notice_definition notice_types[NOTICE_TYPE_COUNT];

/* Never NULL: a name that only a later release knows gets a definition with a general sentence. */
const struct notice_definition *notice_type_named(const char *name);

/* Whether a notice of this type asks the player for a move or an answer. */
static inline bool notice_awaits_player(const struct notice_definition *type)
{
    return type->condition == HOLDS_DURING_TURN || type->condition == HOLDS_WHILE_INVITED;
}

#endif
