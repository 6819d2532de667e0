/* A piece that belongs to nobody and walks from tile to tile. It never enters a tile twice in one
 * walk. */
#ifndef RULES_TILES_WALK_H
#define RULES_TILES_WALK_H

#include "rules/tiles/view.h"

enum { LONGEST_WALK = 6 };

struct walk {
    int at;                       /* a tile, or NO_TILE while the piece is off the board */
    int steps;                    /* taken in this walk */
    uint16_t trail[LONGEST_WALK]; /* the tile that it left with each */
};

/* How a game's piece walks. Its move is {x, y}. */
struct walker {
    const char *name; /* after "the" in a sentence */
    int move_type;
    /* Optional: a rule of the game's own on where it may go. */
    bool (*may_enter)(const struct table *, int tile, struct refusal *why);
};

extern const struct field walked_square_fields[];

/* Writes a tile's x and y. */
void square_describe(const struct board *, int tile, struct writer *);

/* The tile that an {x, y} move names, or NO_TILE. */
static inline int move_tile(const struct board *board, move_t move)
{
    return board_tile_at(board, move_field(move, 0), move_field(move, 1));
}

static inline bool walk_has_left(const struct walk *walk, int tile)
{
    for (int i = 0; i < walk->steps; i++)
        if (walk->trail[i] == tile)
            return true;
    return false;
}

static inline void walk_step(struct walk *walk, int tile)
{
    walk->trail[walk->steps++] = (uint16_t)walk->at;
    walk->at = tile;
}

/* These three need the piece to be on the board. */
bool walk_can_go_on(const struct table *, const struct walker *, const struct walk *);
void walk_list(const struct table *, const struct walker *, const struct walk *,
               struct move_list *);
bool walk_check(const struct table *, const struct walker *, const struct walk *, move_t,
                struct refusal *why);

/* A list of the squares of this walk, from the first to the present one. */
void walk_describe(const struct board *, const struct walk *, const char *key, struct writer *);

/* `most_steps` is 0 outside a walk; within one, the piece must be on the board. */
void walk_save(const struct walk *, struct packer *);
void walk_load(struct walk *, const struct board *, int most_steps, struct unpacker *);

#endif
