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
    /* For each member of struct expansion, by MEMBER_INDEX(), a bit for each expansion that has it.
     */
    unsigned with_member[sizeof(struct expansion) / sizeof(void *)];

    const struct expansion_figure *figures[MAX_FIGURE_KINDS];
    figure_set follower_kinds, cornered_kinds;
    struct figure_kind figure_kinds[MAX_FIGURE_KINDS];
    struct field supply_fields[MAX_FIGURE_KINDS + 1];

    const struct move_type *move_types[MAX_MOVE_TYPES + 1];
    const struct expansion *move_owners[MAX_MOVE_TYPES]; /* NULL for the base game's */
    unsigned extra_moves;
    struct step figure_step;

    const struct event_type *event_types[MAX_EVENT_TYPES + 1];
    struct field state_fields[MAX_STATE_FIELDS + 1];
};

/* This is filled in before main() runs, and never changes afterwards. */
extern struct carcassonne_declarations carcassonne_declared;

#define MEMBER_INDEX(member) (offsetof(struct expansion, member) / sizeof(void *))

/* Runs its statement for each expansion that has its bit in `ids`. */
#define FOR_EACH_EXPANSION(expansion, ids)                                                         \
    for (unsigned rest_ = (ids), go_on_ = 1; rest_ && go_on_; rest_ &= rest_ - 1)                  \
        for (const struct expansion *(expansion) =                                                 \
                 (go_on_ = 0, carcassonne_declared.expansions[__builtin_ctz(rest_)]);              \
             !go_on_; go_on_ = 1)

/* A bit for each expansion in play that has this function, and a loop over them. */
#define EXPANSIONS_WITH(game, hook)                                                                \
    ((game)->in_play & carcassonne_declared.with_member[MEMBER_INDEX(hook)])
#define FOR_EACH_HOOK(expansion, game, hook)                                                       \
    FOR_EACH_EXPANSION (expansion, EXPANSIONS_WITH(game, hook))

extern const struct expansion_option carcassonne_base_options[];

/* The names of kinds of tile and of figure, for moves' fields. */
const char *carcassonne_tile_id(int kind);
const char *carcassonne_figure_name(int kind);

/* Whether a deck may hold a kind of tile. */
bool carcassonne_check_deck_tile(const struct setup *, int kind, struct refusal *why);

#endif
