/* Reads the body that asks for a new game. */
#ifndef API_DECODING_PROPOSAL_H
#define API_DECODING_PROPOSAL_H

#include "api/http/input.h"
#include "api/play/creation.h"

bool decode_new_game(struct request *, struct proposal *, struct problem *);

/* Sets the terms' ruleset, or refuses /ruleset with the nearest name. */
bool decode_ruleset(const char *name, struct terms *, struct problem *);

/* Changes a proposed rematch by what the body says. `at` is -1 unless the body gives it. */
bool decode_fork(struct request *, struct proposal *, int64_t *at, struct problem *);

/* Reads the game that a seek asks for, which has no seats yet. `range` is left to the caller. */
bool decode_seek(struct request *, struct proposal *, json_t **range, struct problem *);

/* Reads whom a seat is to be given to. An invitation has only a name. */
bool decode_holder(struct request *, struct seat *holder, struct problem *);

#endif
