/* A game as the service holds it for one request or job: the rules' state, with its seats, its
 * clock and its terms. */
#ifndef API_PLAY_GAME_H
#define API_PLAY_GAME_H

#include "api/play/entry.h"
#include "db/uptime.h"

enum { MAX_UNDO = 8 };

#define OPEN_GAME_LIFE (14 * DAY)

/* "Ready" counts for so long, so that no game starts on a word that was given hours ago. */
#define READY_LIFE (300 * SECOND)

enum game_status { GAME_OPEN, GAME_ACTIVE, GAME_FINISHED, GAME_CANCELLED, GAME_STATUSES };

extern const char *const game_status_names[]; /* ends with NULL */

/* The stretch of play that one run of a clock covers. It ends when another seat must act, and also
 * when the rules begin another turn: a step in another seat's turn and the seat's own turn are two.
 */
struct turn {
    int seat; /* NOBODY unless the game is active; CHANCE where a preview stopped */
    const char *phase;
    bool timed_out; /* so a bot finishes it */
    bool reminded;

    /* Not stored: the seat ran out of time in the turn just before. In release 1 the bot went on
     * into this one, and a replay must allow for that. */
    bool follows_timeout;

    /* The turn has taken `used` microseconds, plus the time since `runs_from`. During a vacation
     * that lies in the future. */
    int64_t used, runs_from;
};

/* The moves that can be undone, the oldest first, each with the position before it. */
struct trail {
    int count;
    struct trail_step {
        int version;
        struct db_slice snapshot;
    } steps[MAX_UNDO];
};

/* How the stored row stands, so that a save can tell what is new. */
struct stored {
    bool exists;
    int64_t revision, turn_version;
    int64_t awaited, alarm;
    bool awaited_changed; /* since the load, even if that person is awaited again by now */
    bool bot_to_act, reminded;
    seat_set invited;
};

struct game {
    struct arena *arena; /* holds all that the game points to */
    const char *id;
    struct terms terms;
    struct service_time time; /* the present */

    enum game_status status;
    enum end_reason end_reason;
    int version;
    int64_t updated;
    struct seat seats[MAX_SEATS];
    struct person_list people; /* the creator, and those who were seated or invited at the load */
    const char *rematch;       /* the id of the game's rematch, or NULL */
    struct turn turn;
    uint64_t luck_used; /* how many words of the secret's stream are used */

    /* The stored game is damaged beyond repair. It has no position, and can only be cancelled. */
    bool set_aside;

    /* What a tournament has done to it. */
    bool unsealed;
    int64_t paused_until; /* no clock runs while this lies ahead */

    /* For takebacks; see turn_starts.h. */
    bool turn_has_start;              /* the rules' present turn is its owner's `last_turn` */
    struct turn_start replaced_start; /* what that was before, in case its first move is undone */
    struct takeback takeback;
    int takebacks; /* how many have been made */
    const struct checkpoint *checkpoints;

    /* A game that is loaded as a summary has no state or snapshot, and only its trail's count. */
    void *state;
    struct db_slice snapshot; /* the state as bytes, or none if it has changed since */
    struct trail trail;

    struct entries new_entries; /* what this request or job has added to the log */
    bool changed;               /* there is something to save, in the log or not */
    bool has_shown;  /* one of the new entries turned a card, or led to luck or to the end */
    bool is_offered; /* it is a new rematch, and its guests get a notice of the offer */
    struct stored stored;

    /* A view of this version has not always been the same, as after the start of a vacation. */
    bool amended;
    int64_t downtime_at_update; /* more downtime moves the deadline */

    enum { GAME_LIVE, GAME_PREVIEW, GAME_PAST, GAME_AUDIT } mode; /* the last two are replays */
    bool disclosed; /* the stored game is finished, so nothing is secret any more */
};

/* Whom an answer is for. Where several people share one device and one account, a request names a
 * seat, and then sees and acts as if the player's other seats were a stranger's. */
struct viewer {
    int64_t player;    /* 0 for a stranger */
    seat_set left_out; /* the seats that this request is not for */
};

/* A game at version 0, with its seats, and with `origin` as its position if that has bytes. NULL
 * if they make no position. */
struct game *game_new(struct arena *, const char *id, const struct terms *, const struct seat *,
                      struct db_slice origin);

/* Loads a snapshot into the state, and fails if the bytes are no position. */
bool game_restore(struct game *, struct db_slice snapshot);
struct db_slice game_snapshot(struct game *);

static inline int game_seat_count(const struct game *game)
{
    return game->terms.setup.seats;
}

size_t game_state_size(const struct game *);

static inline bool game_has_clock(const struct game *game)
{
    return game->terms.clock.per_turn || game->terms.clock.bank;
}

/* Whether there is a position to show. */
static inline bool game_has_started(const struct game *game)
{
    return (game->status == GAME_ACTIVE || game->status == GAME_FINISHED) && !game->set_aside;
}

static inline bool game_has_ended(const struct game *game)
{
    return game->status == GAME_FINISHED || game->status == GAME_CANCELLED;
}

/* Other tables are still playing with the same luck. Until they are done, only the game's own
 * players see it, and its end discloses nothing. */
static inline bool game_is_sealed(const struct game *game)
{
    return game->terms.sealed && !game->unsealed;
}

/* Whether drawing it, or listing its features, is work for a slow worker. */
bool game_is_large(const struct game *);

seat_set game_seats_with(const struct game *, enum seat_status);

/* The seats in which a person plays, and has not forfeited. */
seat_set game_seats_of_people(const struct game *);

/* Whether every seat is taken, and which of them the start still waits for to be ready. */
bool game_is_full(const struct game *);
seat_set game_seats_not_ready(const struct game *);

/* The seats that a player holds, forfeited or not, and those that they are invited to. `player` is
 * 0 for a stranger, here and below. */
seat_set game_seats_of(const struct game *, int64_t player);
seat_set game_invitations_of(const struct game *, int64_t player);

/* Whether the player has a seat or an invitation, or created the game. */
bool game_involves(const struct game *, int64_t player);
bool game_is_visible_to(const struct game *, int64_t player);

/* The seats that the viewer acts for, and those whose secrets the viewer may see. */
seat_set game_seats_for(const struct game *, struct viewer);
seat_set game_viewers_of(const struct game *, struct viewer);

/* The person who must move, or 0. */
int64_t game_awaited(const struct game *);
bool game_awaits(const struct game *, int64_t player);
bool game_awaits_viewer(const struct game *, struct viewer);
bool game_awaits_bot(const struct game *);

/* Whether the person who must move has come to do so since the load. */
bool game_turn_is_new(const struct game *);

/* Whether the seat to act does so in another seat's turn. Only a whole game can tell. */
bool game_is_side_step(const struct game *);

/* Whether every view of this version has been the same as it is now, so that a copy is still good.
 */
bool game_view_is_unchanged(const struct game *);

bool game_has_new_entry(const struct game *, enum entry_kind);

/* Whether a legal move shows the mover something hidden. */
bool game_move_reveals(const struct game *, move_t);

/* The legal moves of the seat to act. */
const move_t *game_legal_moves(const struct game *, size_t *count);

#endif
