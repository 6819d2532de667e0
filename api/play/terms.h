/* All that is settled when a game is created, and the seats that it is created with. */
#ifndef API_PLAY_TERMS_H
#define API_PLAY_TERMS_H

#include "api/base/time.h"
#include "api/play/between_turns.h"
#include "db/orders.h"
#include "rules/bots/bot.h"

enum { SECRET_SIZE = 32, MAX_GAME_NAME_LENGTH = 80, MAX_INCREMENT = 365 * 24 * 60 * 60 };

/* Each list of names is in the order of its enum, and ends with NULL. Stored games know these
 * values by number: only ever append. */
enum visibility { UNLISTED, PUBLIC, PRIVATE, VISIBILITIES };
enum on_timeout { TIMEOUT_BOT_MOVE, TIMEOUT_FORFEIT, ON_TIMEOUTS };
enum seat_status { SEAT_OPEN, SEAT_INVITED, SEAT_PLAYING, SEAT_FORFEITED, SEAT_STATUSES };
enum forfeit { FORFEIT_RESIGNED, FORFEIT_TIMED_OUT, FORFEIT_ACCOUNT_DELETED, FORFEITS };

/* Whether the game that a fork came from is public. Release 1 did not store that. */
enum source_listing { SOURCE_NOT_PUBLIC, SOURCE_PUBLIC, SOURCE_UNKNOWN };

extern const char *const visibility_names[], *const on_timeout_names[];
extern const char *const seat_status_names[], *const forfeit_names[];
extern const char *const side_steps_names[]; /* that standing order, as false and as true */

/* All zero for nobody. Only the id is stored, and names.h fills in the rest. */
struct person {
    int64_t id;
    const char *name;
    const char *display_name; /* may be NULL */
    bool is_bot, is_staff;    /* the account says that a program plays it; it is a moderator's */
};

struct person_list {
    const struct person *items;
    size_t count;
    int64_t changed; /* when any of their names or marks last changed */
};

struct seat {
    enum seat_status status;
    struct person person; /* who holds it, or is invited to */
    bool is_bot;
    enum bot_level level;
    enum forfeit forfeit;
    int score, rank;

    int timeouts;        /* in a row */
    int64_t bank_spent;  /* microseconds; increments can take it below zero */
    int64_t away_until;  /* the end of its holder's vacation, if that stops the clock */
    int64_t ready_until; /* before the start: until when its holder's "ready" counts */

    struct orders orders;
    bool orders_chosen; /* they were given for this game, and are no copy of the player's default */
    struct plan plan;
    struct plan_outcome last_plan;
    struct turn_start last_turn;
};

struct clock_terms {
    int64_t per_turn, bank; /* seconds; a game without a clock has neither */
    int64_t increment;      /* seconds that a seat's bank gains after each of its turns */
    enum on_timeout on_timeout;
    bool vacation;
    bool ready; /* the game starts only when all its people have said that they are ready */
};

struct terms {
    const struct ruleset *ruleset;
    struct setup setup;
    const char *name; /* may be NULL */
    enum visibility visibility;
    struct clock_terms clock;
    bool shuffle_seats, hints, rated;

    struct person creator;
    int64_t created;
    const char *join_code;
    uint8_t secret[SECRET_SIZE];
    int64_t first_luck; /* where in the secret's stream it begins: 0, but for a fork with the same
                           luck */

    const char *tournament; /* its id, or NULL */
    bool sealed;            /* the game begins sealed: see game_is_sealed */

    const char *forked_from; /* a game's id, or NULL */
    enum source_listing source_listing;
    int forked_at; /* its version, or 0 for a rematch */
    bool redeal;   /* a fork's hidden cards are dealt anew at the start */
};

/* How many different people these seats are for. Each open seat counts as one. */
int seats_count_people(const struct seat *, int count);

#endif
