/* What lies on the table, piece by piece. Drawing reads nothing else, so it names no game. */
#ifndef RULES_CORE_SCENE_H
#define RULES_CORE_SCENE_H

#include <stdbool.h>

struct tile;

enum piece_kind {
    /* On the board, at x and y. */
    PIECE_TILE,   /* tile, turns; `marked` if it was laid last */
    PIECE_PLACE,  /* a square where the drawn tile fits */
    PIECE_GROUND, /* a square of a fixed board; name */
    PIECE_FIGURE, /* name, seat or NOBODY; its `segment`, or -1 and perhaps a place in `text` */
    PIECE_WALL,   /* name, on `side` of the square; seat or NOBODY */
    PIECE_POST,   /* as a wall, but at the corner where `side` begins, going clockwise */

    /* Beside the board: a row, then the pieces that lie in it. */
    PIECE_ROW,     /* `text` is its title; seat, or NOBODY for the middle of the table */
    PIECE_DRAWN,   /* tile; `value` has a bit for each number of turns worth showing */
    PIECE_SPARE,   /* tile, not on the board: discarded, or in a hand */
    PIECE_DIE,     /* `value` is its face, `name` its colour, `text` its number; marked if kept */
    PIECE_CARD,    /* `text` is its rank and `name` its suit, or both NULL if face down; seat */
    PIECE_COUNTER, /* `value` things called `name`, out of `total` if that is not 0 */
    PIECE_CELL,    /* text; rows of cells line up as a sheet; marked for a heading */
};

/* Strings need only last for the call that adds the piece. */
struct piece {
    enum piece_kind kind;
    const char *name, *text;
    int seat;
    int x, y;
    const struct tile *tile;
    int turns; /* quarter turns clockwise */
    int segment, side;
    int value, total;
    bool marked;
};

/* The first member of whatever collects the pieces. Names and scores of seats are not pieces. */
struct scene {
    void (*add)(struct scene *, const struct piece *);
};

#define scene_add(scene, ...) (scene)->add((scene), &(struct piece){.kind = __VA_ARGS__})

#endif
