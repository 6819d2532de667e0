/* One entry of a game's log: something that happened, and the events that the rules told of it. */
#ifndef API_PLAY_ENTRY_H
#define API_PLAY_ENTRY_H

#include "api/base/arena.h"
#include "api/play/terms.h"
#include "db/value.h"

/* As in terms.h, these have names, and only ever grow at their end. */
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

extern const char *const entry_kind_names[], *const end_reason_names[];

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
    enum forfeit forfeit;   /* forfeit */

    /* What came of it. */
    int version;
    int undoes; /* undo: the version of the move */
    bool ends_game;
    enum end_reason end_reason; /* for a cancel, its caller may set END_MODERATED */
    struct db_slice events;     /* for recorded_next */

    bool stands; /* not stored: a replay knows that this move is never undone */
};

/* Starts as {0}. */
struct entries {
    struct entry *items;
    size_t count, room;
};

/* How many seats the entry's `seats` has. */
int entry_seat_count(const struct entry *, const struct terms *);

void entries_add(struct entries *, const struct entry *, struct arena *);

#endif
