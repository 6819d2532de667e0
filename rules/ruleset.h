/* The one interface behind which every game stands, and the list of games. */
#ifndef RULES_RULESET_H
#define RULES_RULESET_H

#include "rules/core/dice.h"
#include "rules/core/events.h"
#include "rules/core/field.h"
#include "rules/core/move.h"
#include "rules/core/packing.h"
#include "rules/core/refusal.h"
#include "rules/core/scene.h"
#include "rules/core/seats.h"
#include "rules/core/setup.h"
#include "rules/core/text.h"
#include "rules/core/writer.h"

struct appraiser;
struct tile_set;

/* One turn of a game. Two turns that follow each other differ in their seat or their number. */
struct turn_id {
    int seat; /* whose turn it is, or NOBODY once the game is over */
    int number;
};

/*
 * A state is one flat block of size() bytes, aligned as malloc aligns. It points at constant
 * tables only, so memcpy copies it. Play allocates nothing, and nothing that takes a const state
 * writes to it. A member marked "optional" may be NULL.
 */
struct ruleset {
    const char *name;  /* as in URLs: "high_deck" */
    const char *title; /* as in prose: "High Deck" */
    const char *about;
    int min_seats, max_seats;
    /* The rules under which new games begin. A fix that could make an old game replay differently
     * raises this, and branches on the version in the game's set-up. */
    int rules_version;
    int snapshot_format; /* the format that save() writes; release 1 wrote format 1 */

    /* Declarations. Stored games know options and move types by position: only ever append. */
    const struct field *options;
    const struct move_type *const *move_types;   /* ends with NULL */
    const struct event_type *const *event_types; /* ends with NULL */
    const struct field *state_fields;            /* what describe() writes */
    const struct field *feature_fields;          /* optional: one item of describe_features() */
    const struct tile_set *const *tile_sets;     /* optional; ends with NULL */

    /* Setting up. Optional resolve() sets defaults that depend on other options or on the seats,
     * and refuses what does not go together. Callers use setup_resolve(). */
    bool (*resolve)(struct setup *, struct refusal *why);
    size_t (*size)(const struct setup *);
    void (*start)(void *state, const struct setup *);

    /* Playing. */
    int (*to_act)(const void *state); /* a seat, CHANCE or NOBODY */
    const char *(*phase)(const void *state);
    /* Writes the first `room` legal moves of the seat to act, and returns how many there are. */
    size_t (*moves)(const void *state, move_t *out, size_t room);
    /* Judges a move whose fields are in their declared ranges, for the seat to act. A legal move
     * is rewritten in its usual spelling. `why` may be NULL. */
    bool (*check)(const void *state, move_t *move, struct refusal *why);
    /* Plays a listed or checked move, and cannot fail. `events` may be NULL, here and below. */
    void (*play)(void *state, move_t, struct events *);
    /* Takes one step of luck: a draw, a throw or a deal. No other function sees the dice. */
    void (*chance)(void *state, struct dice *, struct events *);
    /* Optional: whether a move that check() accepted is a listed one in another spelling. */
    bool (*same_move)(const void *state, move_t accepted, move_t listed);

    /* Turns and plans, all optional. turn() says whose turn it is, which need not be the seat to
     * act: every seat moves the dragon in one seat's turn. Callers use ruleset_turn(). */
    struct turn_id (*turn)(const void *state);
    /* Whether it is another seat's turn, and this seat holds something to plan with. */
    bool (*can_look_ahead)(const void *state, int seat);
    /* For such a seat, changes a copy of the state into the one in which its turn begins now. The
     * copy is for moves(), check(), play() and showing to that seat, and is never stored. It may
     * have no legal move. */
    void (*look_ahead)(void *state, int seat);
    /* A fingerprint of the part of the position that a planned turn touches. The state is one in
     * which the turn's first move is legal. While the result is the same, the plan is undisturbed.
     * With a `count` of 0, it is a fingerprint of only what the seat must play with. */
    uint64_t (*surroundings)(const void *state, const move_t *turn, size_t count);

    /* Results. Optional merit() orders the seats where the score alone does not. */
    int (*score)(const void *state, int seat);
    int64_t (*merit)(const void *state, int seat);
    /* Optional: the other seats that win or lose together with this one. */
    seat_set (*partners)(const void *state, int seat);

    /* Secrets. Both are NULL in a game whose state hides nothing. reveals() says whether a legal
     * move shows the mover something hidden, judging only by what the mover may see. redeal()
     * deals anew all that `viewers` may not see, whatever it was before. */
    bool (*reveals)(const void *state, move_t);
    void (*redeal)(void *state, seat_set viewers, struct dice *);
    /* Optional, where only some options bring secrets. Callers use ruleset_has_secrets(). */
    bool (*has_secrets)(const void *state);

    /* Showing. `viewers` is NO_SEATS for a watcher, and ALL_SEATS once the game is finished. */
    void (*describe)(const void *state, seat_set viewers, struct writer *); /* an object's fields */
    void (*scene)(const void *state, seat_set viewers, struct scene *);
    void (*label)(const void *state, move_t, struct text *); /* a legal move as a sentence */
    /* Optional, and together: a list's items, and every seat's score if the game ended now. */
    void (*describe_features)(const void *state, struct writer *);
    void (*scores_if_ended)(const void *state, seat_set viewers, int *scores);

    /* Storing. The caller keeps the format's number beside the bytes. load() gets a state fresh
     * from start() and any format from 1 to `snapshot_format`, and refuses bytes that make no game.
     */
    void (*save)(const void *state, struct packer *);
    bool (*load)(void *state, int format, struct unpacker *);

    /* For bots, all optional: a uniform choice among the legal moves that lists none; a guess at
     * every seat's final score; and, where a game can work that out better than a search, the
     * worth of each of some legal moves as the points by which the mover may expect to lead. */
    move_t (*random_move)(const void *state, struct dice *);
    void (*estimate)(const void *state, float *scores);
    void (*advise)(const void *state, const move_t *moves, size_t count, float *worths);
    /* Optional: a slower guess than estimate(), which weighs the luck to come. A search that cannot
     * look many turns ahead ends in it. */
    void (*forecast)(const void *state, float *scores);
    /* Optional: whether estimate() weighs the rest of this turn, so that trying it out is waste. */
    bool (*foresees)(const void *state);
    const struct appraiser *appraiser; /* optional: what `expert` knows beyond `strong` */
};

/* Every game; ends with NULL. */
extern const struct ruleset *const rulesets[];

/* The ruleset of this name in any letter case, or NULL. */
const struct ruleset *ruleset_find(const char *name);

/* Takes steps of luck until a seat must act or the game is over. */
void ruleset_settle(const struct ruleset *, void *state, struct dice *, struct events *);

/* The present turn. In a game without turn(), a turn lasts for as long as one seat acts. */
static inline struct turn_id ruleset_turn(const struct ruleset *ruleset, const void *state)
{
    return ruleset->turn ? ruleset->turn(state) : (struct turn_id){ruleset->to_act(state), 0};
}

static inline bool same_turn(struct turn_id one, struct turn_id other)
{
    return one.seat == other.seat && one.number == other.number;
}

/* Plays a legal move, and takes no luck. Returns whether the same seat goes on in the same turn
 * without having been shown anything hidden. */
bool ruleset_play_in_turn(const struct ruleset *, void *state, move_t);

static inline bool ruleset_has_secrets(const struct ruleset *ruleset, const void *state)
{
    return ruleset->redeal && (!ruleset->has_secrets || ruleset->has_secrets(state));
}

/* A uniform choice among the legal moves: from their list, or by the quickest way. */
move_t ruleset_pick_listed(const struct ruleset *, const void *state, struct dice *);

static inline move_t ruleset_random_move(const struct ruleset *ruleset, const void *state,
                                         struct dice *dice)
{
    return ruleset->random_move ? ruleset->random_move(state, dice)
                                : ruleset_pick_listed(ruleset, state, dice);
}

/* Those of `seats` seats that play against this one. */
static inline seat_set ruleset_rivals(const struct ruleset *ruleset, const void *state, int seats,
                                      int seat)
{
    seat_set partners = ruleset->partners ? ruleset->partners(state, seat) : NO_SEATS;

    return (seat_only(seats) - 1) & ~seat_only(seat) & ~partners;
}

/* Ranks from 1; ties share a rank. Seats in `forfeited` come last. */
void ruleset_ranks(const struct ruleset *, const void *state, int seats, seat_set forfeited,
                   int *ranks);

#endif
