/* Walls along the sides of squares: naming them in moves, and showing them. */
#ifndef RULES_TILES_WALLS_H
#define RULES_TILES_WALLS_H

#include "rules/tiles/view.h"

/* A wall is named by the square on its inner side, and the side of that square. */
struct wall {
    int x, y, side;
};

#define SIDE_FIELD                                                                                 \
    {                                                                                              \
        "side", "The side of that square.", FIELD_CHOICE, .choices = side_choices                  \
    }

extern const struct field wall_fields[];

#define WALLS_FIELD                                                                                \
    {                                                                                              \
        "walls", "Every wall, by the square inside it.", FIELD_OBJECT, FIELD_LIST,                 \
            .fields = wall_fields                                                                  \
    }

static inline bool same_wall(struct wall a, struct wall b)
{
    return a.x == b.x && a.y == b.y && a.side == b.side;
}

/* Moves of the form {x, y, side}. */
static inline move_t move_at_wall(int type, struct wall wall)
{
    return move_make(type, wall.x, wall.y, wall.side, 0);
}

static inline struct wall move_wall(move_t move)
{
    return (struct wall){move_field(move, 0), move_field(move, 1), move_field(move, 2)};
}

/* The tile inside a wall, which must be there. */
const struct laid *wall_tile(const struct board *, struct wall);

/* Writes x, y and side. */
void wall_describe(struct wall, struct writer *);

/* "1,0 E" */
struct phrase wall_phrase(struct wall);

/* Takes a wall into a view's list or a scene. In a scene, walls go before what stands on them. */
void output_add_wall(const struct piece_output *, struct wall, bool is_gate);

#endif
