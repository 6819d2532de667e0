/* The assertions here fail as the program starts, if two expansions have taken the same number. */
#include "rules/carcassonne/declarations.h"

#include <assert.h>

#include "rules/carcassonne/turn.h"
#include "rules/tiles/decks.h"

#define EXPANSION(name) extern const struct expansion name##_expansion;
#include "rules/carcassonne/expansions/list.h"
#undef EXPANSION

static const struct expansion *const listed[] = {
#define EXPANSION(name) &name##_expansion,
#include "rules/carcassonne/expansions/list.h"
#undef EXPANSION
};

struct carcassonne_declarations carcassonne_declared;

const char *carcassonne_tile_id(int kind)
{
    return tile_id_in(carcassonne_declared.tile_sets, kind);
}

const char *carcassonne_figure_name(int kind)
{
    return kind < MAX_FIGURE_KINDS ? carcassonne_declared.figure_kinds[kind].name : NULL;
}

static void declare_figures(struct carcassonne_declarations *all,
                            const struct expansion_figure *figure)
{
    for (; figure && figure->name; figure++) {
        assert(figure->kind < MAX_FIGURE_KINDS && !all->figures[figure->kind]);
        all->figures[figure->kind] = figure;
        all->figure_kinds[figure->kind] = (struct figure_kind){figure->name, figure->strength,
                                                               figure->strength_on, figure->corner};
        all->follower_kinds |= (figure->strength > 0) << figure->kind;
        all->cornered_kinds |= (figure->corner != NULL) << figure->kind;
        all->supply_fields[fields_count(all->supply_fields)] = (struct field){
            figure->name, figure->about, FIELD_INTEGER, .optional = figure->kind != FOLLOWER};
    }
}

static void declare_moves(struct carcassonne_declarations *all, const struct expansion_move *move,
                          const struct expansion *owner)
{
    for (; move && move->rule; move++) {
        assert(move->type < MAX_MOVE_TYPES && !all->move_types[move->type]);
        all->move_types[move->type] = &move->rule->type;
        all->move_owners[move->type] = owner;
        all->extra_moves |= (unsigned)move->is_extra << move->type;
        all->figure_step.move_types |= (unsigned)move->in_figure_phase << move->type;
    }
}

static void declare_options(struct carcassonne_declarations *all,
                            const struct expansion_option *option)
{
    for (; option && option->field.name; option++) {
        assert(option->index < MAX_OPTIONS && !all->options[option->index].name);
        all->options[option->index] = option->field;
    }
}

static void declare_events(struct carcassonne_declarations *all,
                           const struct event_type *const *event)
{
    size_t count = 0;

    while (all->event_types[count])
        count++;
    for (; event && *event; event++) {
        assert(count < MAX_EVENT_TYPES);
        all->event_types[count++] = *event;
    }
}

static void declare_state_fields(struct carcassonne_declarations *all, const struct field *field)
{
    for (size_t count = fields_count(all->state_fields); field && field->name; field++) {
        assert(count < MAX_STATE_FIELDS);
        all->state_fields[count++] = *field;
    }
}

static void declare_base_game(struct carcassonne_declarations *all)
{
    static const struct move_rule place_tile_rule = PLACE_TILE_RULE(carcassonne_tile_id);
    static const struct expansion_figure figures[] = {
        {FOLLOWER, "follower", "Followers.", .strength = 1}, {0}};
    static const struct expansion_move moves[] = {
        {MOVE_PLACE_TILE, .rule = &place_tile_rule},
        {MOVE_PLACE_FIGURE, &carcassonne_place_figure_rule, .in_figure_phase = true},
        {MOVE_PASS, &pass_rule, .in_figure_phase = true},
        {0},
    };
    static const struct event_type *const events[] = {TABLE_EVENT_TYPES, NULL};
    static const struct field state_fields[] = {
        TABLE_STATE_FIELDS, SUPPLY_FIELD(carcassonne_declared.supply_fields), {0}};

    all->tile_sets[0] = &carcassonne_base_tiles;
    all->figure_step = carcassonne_figure_step;
    declare_figures(all, figures);
    declare_moves(all, moves, NULL);
    declare_options(all, carcassonne_base_options);
    declare_events(all, events);
    declare_state_fields(all, state_fields);
}

/* Reads the expansion as an array of pointers, which is right for the members that are functions.
 */
static void note_members(struct carcassonne_declarations *all, const struct expansion *expansion)
{
    static const char absent[sizeof(void *)];

    for (size_t i = 0; i < sizeof *expansion / sizeof absent; i++)
        if (memcmp((const char *)expansion + i * sizeof absent, absent, sizeof absent) != 0)
            all->with_member[i] |= 1U << expansion->id;
}

static void declare_expansion(struct carcassonne_declarations *all,
                              const struct expansion *expansion)
{
    all->expansions[expansion->id] = expansion;
    all->expansion_choices[expansion->id] =
        (struct choice){expansion->tiles.name, expansion->about};
    all->tile_sets[1 + expansion->id] = &expansion->tiles;
    note_members(all, expansion);
    declare_figures(all, expansion->figures);
    declare_moves(all, expansion->moves, expansion);
    declare_options(all, expansion->options);
    declare_events(all, expansion->events);
    declare_state_fields(all, expansion->state_fields);
}

__attribute__((constructor)) static void declare_all(void)
{
    enum { COUNT = sizeof listed / sizeof(const struct expansion *) };
    unsigned piles = ONLY_MAIN_PILE;

    _Static_assert((int)COUNT <= MAX_EXPANSIONS, "raise MAX_EXPANSIONS");
    declare_base_game(&carcassonne_declared);
    for (int id = 0; id < COUNT; id++) {
        assert(listed[id]->id == id && !(listed[id]->piles & piles));
        piles |= listed[id]->piles;
        declare_expansion(&carcassonne_declared, listed[id]);
    }
    for (int id = 0; id < COUNT; id++)
        if (listed[id]->make_tiles)
            listed[id]->make_tiles();
    assert(piles <= ALL_PILES && !carcassonne_tile_id(MAX_KINDS));
}
