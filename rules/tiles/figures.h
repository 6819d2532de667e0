/* Figures on the board: putting them there, counting majorities and sending them home. */
#ifndef RULES_TILES_FIGURES_H
#define RULES_TILES_FIGURES_H

#include "rules/tiles/feature.h"
#include "rules/tiles/table.h"

extern const struct event_type place_figure_event, return_figure_event;

/* In the order in which they were placed. */
static inline struct figure *table_figures(const struct table *table)
{
    return space_at(table, table->figures);
}

static inline const struct figure_kind *figure_kind(const struct table *table, int kind)
{
    return &table->game->figure_kinds[kind];
}

static inline bool figure_is_follower(const struct table *table, const struct figure *figure)
{
    return figure_kind(table, figure->kind)->strength > 0;
}

static inline int figure_feature(const struct table *table, const struct figure *figure)
{
    return feature_of(&table->board, figure->segment);
}

/* Puts a figure from its seat's supply on the board. */
void figure_place(struct table *, struct figure, struct events *);

/* Sends one figure home, and tells the game's figure_left(). Later figures move up in the list.
 * `cause` is one word for the event, such as "scored". */
void figure_return(struct table *, int index, const char *cause, struct events *);

/* The same with no event for this figure, for a caller that reports where else it goes. */
void figure_remove(struct table *, int index, struct events *);

/* Sends home the figures on a feature whose kind has its bit in `kinds`. */
void feature_return_figures(struct table *, int feature, unsigned kinds, struct events *);

/* A bit for each kind of figure. */
typedef uint16_t figure_set;

enum { ALL_FIGURE_KINDS = (1 << MAX_FIGURE_KINDS) - 1 };

_Static_assert((figure_set)ALL_FIGURE_KINDS == ALL_FIGURE_KINDS, "figure_set is too narrow");

/* The seats that have figures on one feature, or on several. A new one must be all zeros. */
struct holders {
    uint16_t strength[MAX_TILE_SEATS];
    figure_set kinds[MAX_TILE_SEATS]; /* the kinds of figure that the seat has there */
};

void holders_add_figure(struct holders *, const struct table *, const struct figure *);

/* Adds the figures on a feature, none of which has an index below `first`. */
void holders_add_from(struct holders *, const struct table *, int feature, int first);

static inline void holders_add_feature(struct holders *holders, const struct table *table,
                                       int feature)
{
    holders_add_from(holders, table, feature, 0);
}

/* The seats that are tied for the most followers, if any has one. */
seat_set holders_majority(const struct holders *);

/* Returns the next feature that has figures on it, or -1 after the last. Start with *cursor at 0
 * and `met` cleared. After each call, the feature's first figure is the one before the cursor. */
static inline int next_manned_feature(const struct table *table, struct visited *met, int *cursor)
{
    while (*cursor < table->figure_count) {
        int feature = figure_feature(table, &table_figures(table)[(*cursor)++]);

        if (visit(met, feature))
            return feature;
    }
    return -1;
}

/* A figure's fields in a view or an event. */
extern const struct field figure_fields[];
void figure_describe(const struct table *, const struct figure *, struct writer *);

/* Adds "follower on the road at 1,0 E". */
void figure_to_text(const struct table *, const struct figure *, struct text *);

#endif
