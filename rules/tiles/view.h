/* Writes what every tile game has into a view or a scene. A game adds what is its own. */
#ifndef RULES_TILES_VIEW_H
#define RULES_TILES_VIEW_H

#include "rules/tiles/feature_list.h"
#include "rules/tiles/hands.h"
#include "rules/tiles/spots.h"

extern const struct field laid_tile_fields[], standing_figure_fields[];

/* The state's fields in every tile game, and the events. */
#define TABLE_STATE_FIELDS                                                                         \
    {"drawn", "The tile that is to be laid.", FIELD_STRING, .nullable = true},                     \
        {"tiles_left", "How many tiles are in the bag.", .kind = FIELD_INTEGER},                   \
        {"bag",                                                                                    \
         "How many of each are in the bag or in a hidden hand. Left out if show_bag is false.",    \
         FIELD_INTEGER, FIELD_MAP, .optional = true},                                              \
        {"hands",                                                                                  \
         "With hand: each seat's tiles, each null if it is hidden. The drawn tile is not among "   \
         "them.",                                                                                  \
         FIELD_STRING,                                                                             \
         FIELD_LISTS,                                                                              \
         .optional = true,                                                                         \
         .nullable = true},                                                                        \
        {"discarded", "Tiles that left the game.", FIELD_STRING, .shape = FIELD_LIST},             \
        {"tiles", "The board, in the order of laying.", FIELD_OBJECT, FIELD_LIST,                  \
         .fields = laid_tile_fields},                                                              \
    {                                                                                              \
        "figures", "The figures in play.", FIELD_OBJECT, FIELD_LIST,                               \
            .fields = standing_figure_fields                                                       \
    }

/* `kinds` has an integer field for each kind of figure. */
#define SUPPLY_FIELD(kinds)                                                                        \
    {                                                                                              \
        "supply", "Each seat's figures in hand.", FIELD_OBJECT, FIELD_LIST, .fields = (kinds)      \
    }

#define TABLE_EVENT_TYPES                                                                          \
    &dealt_event, &draw_event, &discard_event, &place_tile_event, &place_figure_event,             \
        &return_figure_event, &pass_event, &tile_score_event, &final_scoring_event

/* A figure that is not in the table's list: one that belongs to nobody, or stands on no segment. */
struct other_figure {
    const char *name;
    int seat;
    int x, y;
    int beside;          /* the segment that it stands by, or -1 */
    const char *quarter; /* the part of the board that it is in, or NULL */
    enum { ON_SQUARE, ON_SIDE, ON_CORNER } stands;
    int side;         /* that it stands on, or at whose beginning */
    const char *look; /* which artwork draws it, if not that of its name */
};

/* Where a game's own pieces are written: to a view if `out` is set, and else to a scene. */
struct piece_output {
    const struct board *board;
    struct writer *out;
    struct scene *scene;
};

void output_add_figure(const struct piece_output *, struct other_figure);

/* The bag is made of `piles`. */
void table_describe(const struct table *, unsigned piles, seat_set viewers, struct writer *);
void table_describe_piles(const struct table *, unsigned piles, seat_set viewers,
                          const char *count_key, const char *kinds_key, struct writer *);

/* A scene is table_scene(), then for each seat table_scene_supply(), which starts the seat's row;
 * a game may add pieces after each. */
void table_scene(const struct table *, unsigned piles, seat_set viewers, struct scene *);
void table_scene_supply(const struct table *, int seat, struct scene *);

#endif
