/* The state with which a game begins. Every load starts from it, and setting it up would take as
 * long as the rest of the load. Most games share a few set-ups, so those are kept and copied. */
#ifndef API_PLAY_OPENINGS_H
#define API_PLAY_OPENINGS_H

#include "rules/ruleset.h"

/* These give what the ruleset's size() and start() give. */
size_t opening_size(const struct ruleset *, const struct setup *);
void opening_start(const struct ruleset *, const struct setup *, void *state);

#endif
