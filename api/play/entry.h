/* One entry of a game's log: something that happened, and the events that the rules told of it. */
#ifndef API_PLAY_ENTRY_H
#define API_PLAY_ENTRY_H

#include "api/base/arena.h"
#include "api/play/terms.h"
#include "db/value.h"

/* Stored logs know these values by number, so only append. Each has a list of names. */
enum entry_kind {
    ENTRY_CREATE,
    ENTRY_JOIN,
    ENTRY_LEAVE,
    ENTRY_START,
    ENTRY_MOVE,
    ENTRY_UNDO,
    ENTRY_TIMEOUT,
    ENTRY_FORFEIT,
    ENTRY_CANCEL,
    ENTRY_EXPIRE,
    ENTRY_SEAT,
    ENTRY_READY,
    ENTRY_TAKEBACK_REQUEST,
    ENTRY_TAKEBACK_ANSWER,
    ENTRY_TAKEBACK,
    ENTRY_KINDS
};
enum end_reason {
    END_COMPLETED,
    END_FORFEIT,
    END_CANCELLED,
    END_EXPIRED,
    END_MODERATED,
    END_REASONS
};

/* What made a move. VIA_REQUEST is the usual way, and covers the moves of bots too. */
enum via { VIA_REQUEST, VIA_PLAN, VIA_FORCED_MOVE, VIA_SIDE_STEP, VIAS };

extern const char *const entry_kind_names[], *const end_reason_names[], *const via_names[];

struct entry {
    /* What happened. */
    enum entry_kind kind;
    int seat; /* or NOBODY */
    int64_t time;
    struct seat *seats;     /* create: all seats; seat: the one that is changed */
    struct db_slice origin; /* create: the snapshot that a fork starts from */
    struct person person;   /* join, leave */
    move_t move;            /* move */
    bool by_bot;            /* move */
    enum via via;           /* move */
    bool agrees;            /* ready, takeback_answer */
    enum forfeit forfeit;   /* forfeit */

    /* What came of it. */
    int version;
    int undoes; /* undo, takeback and its request: the version of the first move that goes */
    int64_t bank_charged; /* microseconds that it took from its seat's bank, less any increment */
    bool ends_game;
    enum end_reason end_reason; /* for a cancel, its caller may set END_MODERATED */
    struct db_slice events;     /* for recorded_next */

    bool stands;     /* not stored: a replay knows that this move is never undone */
    bool taken_back; /* not stored: a replay knows that a takeback returns to before this move */
};

/* Starts as {0}. */
struct entries {
    struct entry *items;
    size_t count, room;
};

/* How many seats the entry's `seats` has. */
int entry_seat_count(const struct entry *, const struct terms *);

/* Whether a person made this move themselves, there and then. */
static inline bool is_by_hand(const struct entry *move)
{
    return !move->by_bot && move->via == VIA_REQUEST;
}

void entries_add(struct entries *, const struct entry *, struct arena *);

#endif
