/* The declarations of the base game and of all its expansions, gathered into one set of tables. */
#ifndef RULES_CARCASSONNE_DECLARATIONS_H
#define RULES_CARCASSONNE_DECLARATIONS_H

#include "rules/carcassonne/expansion.h"

enum { MAX_EVENT_TYPES = 64, MAX_STATE_FIELDS = 48 };

/* Each table is indexed by the numbers that stored games hold, and ends with a zero entry. */
struct carcassonne_declarations {
    const struct expansion *expansions[MAX_EXPANSIONS + 1];
    struct choice expansion_choices[MAX_EXPANSIONS + 1];
    const struct tile_set *tile_sets[1 + MAX_EXPANSIONS + 1]; /* the base game's comes first */
    struct field options[MAX_OPTIONS + 1];

    const struct expansion_figure *figures[MAX_FIGURE_KINDS];
    struct figure_kind figure_kinds[MAX_FIGURE_KINDS];
    struct field supply_fields[MAX_FIGURE_KINDS + 1];

    const struct move_type *move_types[MAX_MOVE_TYPES + 1];
    const struct expansion *move_owners[MAX_MOVE_TYPES]; /* NULL for the base game's */
    struct step figure_step;

    const struct event_type *event_types[MAX_EVENT_TYPES + 1];
    struct field state_fields[MAX_STATE_FIELDS + 1];
};

/* This is filled in before main() runs, and never changes afterwards. */
extern struct carcassonne_declarations carcassonne_declared;

extern const struct expansion_option carcassonne_base_options[];

/* The names of kinds of tile and of figure, for moves' fields. */
const char *carcassonne_tile_id(int kind);
const char *carcassonne_figure_name(int kind);

#endif
