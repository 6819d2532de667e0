/* What a game is started from: its number of seats and the value of each option. */
#ifndef RULES_CORE_SETUP_H
#define RULES_CORE_SETUP_H

#include "rules/core/packing.h"
#include "rules/core/refusal.h"
#include "rules/core/writer.h"

enum { MAX_OPTIONS = 32, MAX_LISTED = 8192 };

struct ruleset;

/* A boolean, an integer, a choice's index or a set's mask. For a list, its length. */
struct option_value {
    bool given;
    int32_t value;
    const uint8_t *list; /* the choices of a list that was given; its caller keeps them alive */
};

struct setup {
    int seats;
    struct option_value options[MAX_OPTIONS]; /* in the order of the ruleset's options */
    /* The rules under which the game began. setup_resolve() replaces 0 with the present ones. */
    int rules_version;
};

/* Fills in the options that were not given, or refuses with what would be right. The caller has
 * checked each given value against its field. */
bool setup_resolve(const struct ruleset *, struct setup *, struct refusal *why);

/* Writes every option of a resolved set-up as an object's fields. */
void setup_describe(const struct ruleset *, const struct setup *, struct writer *);

/* A resolved set-up as bytes, and back. Its lists point into the bytes that were loaded. Options
 * added to the ruleset since the save take their defaults. The caller stores the rules version. */
void setup_save(const struct ruleset *, const struct setup *, struct packer *);
bool setup_load(const struct ruleset *, int rules_version, struct setup *, struct unpacker *);

#endif
