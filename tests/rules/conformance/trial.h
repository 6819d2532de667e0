/* One seeded random game under test, and the properties that every ruleset must keep in it. */
#ifndef TESTS_RULES_CONFORMANCE_TRIAL_H
#define TESTS_RULES_CONFORMANCE_TRIAL_H

#include "tests/support/watching.h"

enum { MOST_DRAWN_ITEMS = 24 };

struct trial {
    const struct ruleset *ruleset;
    struct setup setup;
    uint8_t lists[MAX_OPTIONS][MOST_DRAWN_ITEMS]; /* of the set-up */
    uint64_t seed;
    struct dice luck;  /* the game's own */
    struct dice whims; /* for all else that is chosen */
    size_t size;
    void *state;
    json_t *log;   /* the moves so far, as text */
    json_t *owned; /* each seat's figures when they were first counted */
    move_t *moves; /* the legal ones now */
    size_t move_count;
    int redeals_that_differed;
};

/* trial.c */

/* Starts the game of trial->setup, short of its first luck. */
void trial_begin(struct trial *);
void trial_end(struct trial *);
void trial_list_moves(struct trial *);
move_t trial_any_move(struct trial *);
void trial_play(struct trial *, move_t, struct events *);

/* States from malloc. */
void *trial_fresh_state(const struct trial *);
void *trial_copy_state(const struct trial *, const void *state);
bool same_snapshot(const struct ruleset *, const void *state, const void *other);

/* The text of a move, for a message. */
const char *trial_move_text(const struct trial *, move_t);

/* Fails the test, with all that it takes to play the game again. */
#define REQUIRE(trial, condition, ...)                                                             \
    ((condition) ? (void)0 : trial_fail(THIS_LINE, trial, __VA_ARGS__))
_Noreturn void trial_fail(struct source_line, const struct trial *, const char *format, ...)
    PRINTF_LIKE(3, 4);
void require_sentence(const struct trial *, const char *sentence);

/* setups.c */

/* Resolves trial->setup, having drawn at random the options that are not given. Fails if what is
 * given is refused even with all else at its default. */
bool draw_options(struct trial *);

/* How many values a choice, or an integer with a range, may take, and one of them. */
int field_value_count(const struct field *);
int32_t field_nth_value(const struct field *, int index);

/* moves.c */
void require_listed_moves_are_accepted(struct trial *);
void require_other_moves_are_refused(struct trial *);
move_t sample_move(struct trial *); /* well formed, and mostly illegal */

/* showing.c */
void require_declared_events(const struct trial *, const json_t *events);
void require_declared_views(struct trial *);
json_t *scene_as_json(const struct trial *, const void *state, seat_set viewers);

/* storing.c */
void require_setup_reloads(const struct trial *);
void *reloaded(const struct trial *, const void *state);
void require_same_game(const struct trial *, const void *twin);
void require_log_replays(const struct trial *);
void require_damage_is_harmless(struct trial *);

/* secrecy.c: what tells `viewers` something that they may not see, such as "view", or NULL. The
 * first looks at the game as it stands, the second at a move of it and the luck that follows. */
const char *find_leak(struct trial *, seat_set viewers);
const char *find_leak_in_step(struct trial *, seat_set viewers, move_t);

/* A watcher, the seat to act, any seat, or any seats at one device. */
seat_set draw_viewers(struct trial *);

#endif
