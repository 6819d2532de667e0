/* Moves that point at a segment by x, y and spot: making them, reading them and judging them. */
#ifndef RULES_TILES_SPOTS_H
#define RULES_TILES_SPOTS_H

#include "rules/tiles/figures.h"
#include "rules/tiles/laying.h"

#define SPOT_FIELD                                                                                 \
    {                                                                                              \
        "spot", "A spot of the segment, as the tile lies.", FIELD_CHOICE, .choices = spot_choices  \
    }
#define SEGMENT_FIELD                                                                              \
    {                                                                                              \
        "segment", "The segment's index in its tile.", .kind = FIELD_INTEGER                       \
    }

/* The fields of a move such as `place_figure`. `names` gives the kinds of figure. */
#define FIGURE_MOVE_FIELDS(names)                                                                  \
    {                                                                                              \
        {"figure", "The kind of figure.", FIELD_CHOICE, .choice_name = (names)}, X_FIELD, Y_FIELD, \
            SPOT_FIELD                                                                             \
    }

/* Moves of the two forms {x, y, spot} and {figure, x, y, spot}. */
move_t move_at_segment(const struct board *, int type, int segment);
move_t move_figure_to(const struct board *, int type, int kind, int segment);

/* The {x, y, spot} move that names a figure on the board. */
static inline move_t move_at_figure(int type, const struct figure *figure)
{
    return move_make(type, 0, 0, 0, 0) | figure->place;
}

/* The segment that a legal move names with its x in field `x_field`. */
int move_segment(const struct board *, move_t, int x_field);

/* The actor's figure that a legal {figure, x, y, spot} move puts down. */
struct figure move_figure(const struct table *, move_t);

/* The index of the follower that a legal {x, y, spot} move names. */
int move_follower(const struct table *, move_t);

/* These find the segment or follower that a move names, and rewrite the move with the segment's
 * usual spot. They refuse if there is none. check_follower() needs a follower of one of `seats`,
 * and gives its index. */
bool check_segment(const struct board *, move_t *, int x_field, int *segment, struct refusal *why);
bool check_follower(const struct table *, move_t *, seat_set seats, int *index,
                    struct refusal *why);

/* Rules that most games have for a figure. */
bool check_supply(const struct table *, int kind, struct refusal *why);
bool check_on_new_tile(const struct board *, int segment, struct refusal *why);
bool refuse_manned(const struct table *, int segment, struct refusal *why);

static inline bool check_unmanned(const struct table *table, int segment, struct refusal *why)
{
    return !feature_is_manned(&table->board, feature_of(&table->board, segment)) ||
           (why && refuse_manned(table, segment, why));
}

/* These serve as the play() and label() of a move that places a figure. */
void play_place_figure(struct table *, move_t, struct events *);
void label_place_figure(const struct table *, move_t, struct text *);

/* Adds "Do this: seat 1's follower on the road at 1,0 E." for a legal {x, y, spot} move. */
void label_follower(const struct table *, move_t, const char *action, struct text *);

/* Writes x, y, spot and segment. */
void segment_describe(const struct board *, int segment, struct writer *);

/* "the road at 1,0 E" */
struct phrase {
    char chars[64];
} segment_phrase(const struct board *, int segment);

/* "big follower" */
struct phrase figure_phrase(const struct table *, int kind);

#endif
