/* What a ruleset shows, as jansson values that the caller owns. */
#ifndef TESTS_SUPPORT_WATCHING_H
#define TESTS_SUPPORT_WATCHING_H

#include "rules/ruleset.h"
#include "tests/support/json.h"

/* Appends to `list` each event that `viewers` may see, with its `type` and `text`. */
struct event_log {
    struct events events;
    json_t *list;
    seat_set viewers;
    const struct event_type *const *declared;
    json_t *event; /* the one that is open */
    bool seen;
    struct json_tree tree;
};

struct events *event_log_in(struct event_log *, const struct ruleset *, seat_set viewers,
                            json_t *list);

json_t *state_as_json(const struct ruleset *, const void *state, seat_set viewers);
json_t *features_as_json(const struct ruleset *, const void *state);
json_t *setup_as_json(const struct ruleset *, const struct setup *);
json_t *move_as_json_text(const struct ruleset *, move_t, bool with_hidden);

/* All legal moves, and the state's snapshot, in memory from malloc. */
move_t *all_moves(const struct ruleset *, const void *state, size_t *count);
struct packer snapshot_of(const struct ruleset *, const void *state);

#endif
