/* A position as JSON, for a program that plays without a server. */
#ifndef API_ENGINE_POSITION_H
#define API_ENGINE_POSITION_H

#include "api/play/bytes.h"
#include "rules/ruleset.h"

/* In the order of position_parts. */
enum position_part {
    POSITION_STATE = 1 << 0,
    POSITION_FEATURES = 1 << 1,
    POSITION_LABELS = 1 << 2,
    POSITION_EVENTS = 1 << 3,
    POSITION_BOARD = 1 << 4,
    POSITION_SAVED = 1 << 5,
};

extern const char *const position_parts[]; /* their names; ends with NULL */

struct position_view {
    const struct ruleset *ruleset;
    const struct setup *setup;
    const void *state;
    seat_set viewers;
    unsigned parts;
    struct db_slice events; /* as a recorder keeps them */
    uint64_t seed;          /* from which a saved position is dealt anew */
};

/* Writes fields into an open object of a JSON writer. Nothing in them is hidden from the viewers.
 */
void position_write(struct writer *, const struct position_view *, struct arena *);

/* A legal move's fields, label and text, as the fields of an open object. */
void position_write_move(struct writer *, const struct ruleset *, const void *state, move_t);

/* Deals anew, in place, all that the viewers may not see. */
void position_redeal(const struct ruleset *, void *state, seat_set viewers, uint64_t seed);

#endif
