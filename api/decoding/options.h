/* Reads a game's options from JSON, by its ruleset's declaration of them. */
#ifndef API_DECODING_OPTIONS_H
#define API_DECODING_OPTIONS_H

#include "api/base/arena.h"
#include "api/http/input.h"
#include "rules/ruleset.h"

/* Marks each option that `json` holds as given; setup_resolve() comes next. An option that is null
 * counts as left out. `pointer` says where `json` is in the body. Lists go into the arena. */
bool decode_options(json_t *json, const char *pointer, const struct ruleset *, struct setup *,
                    struct arena *, struct problem *);

/* Reads one declared value: an option, or a field of a move. */
bool decode_field(json_t *json, const char *pointer, const struct field *, struct option_value *,
                  struct arena *, struct problem *);

#endif
