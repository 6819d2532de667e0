/* Games, tiles and pieces as text and as SVG. Drawing names no game: it reads scenes, and picks
 * artwork by the names of terrains, marks and figures. */
#ifndef API_DRAW_DRAW_H
#define API_DRAW_DRAW_H

#include "rules/ruleset.h"
#include "rules/tiles/tile.h"

struct buffer;

/* A tile is this many units square, with 0,0 at its north-west corner. */
enum { TILE_SIZE = 100 };

struct drawn_seat {
    const char *name; /* "ada", "bot:greedy" or "open" */
    const char *note; /* may be NULL: "rank 1", "forfeited", "invited" */
};

/* One view of a game. Strings are UTF-8, and may be users' own. */
struct drawing {
    const struct ruleset *ruleset;
    const void *state; /* NULL before the start */
    seat_set viewers;
    const char *name;   /* the game's own; may be NULL */
    const char *status; /* "open", "active", "finished" or "cancelled" */
    bool active;        /* whether the state's seat to act is awaited */
    long version;

    int seat_count;
    struct drawn_seat seats[MAX_SEATS];
    seat_set yours;

    const char *const *news; /* sentences on the last moves, oldest first */
    size_t news_count;
    const move_t *moves; /* the legal ones, if the viewer is to act */
    size_t move_count;
};

/* Each of these appends to `out`. */
void draw_board_text(const struct drawing *, struct buffer *out);
void draw_board_svg(const struct drawing *, struct buffer *out);

/* A tile after some quarter turns clockwise, with its buildings and signs upright. */
void draw_tile_svg(const struct tile *, int turns, struct buffer *out);

/* Every tile of a ruleset, with its id and count. */
void draw_tile_sheet_svg(const struct ruleset *, struct buffer *out);

/* A figure, or any other piece by its name in a scene, in the middle of a clear tile-sized
 * square. `seat` may be NOBODY. A name that has no artwork of its own gets a plain pawn. */
void draw_piece_svg(const char *name, int seat, struct buffer *out);

/* Where a figure stands on a segment of an unrotated tile, in units. With segment -1, where one
 * stands that is on the tile as a whole. */
struct anchor {
    int x, y;
};

struct anchor tile_anchor(const struct tile *, int segment);

/* Appends the shape of a segment of an unrotated tile as SVG path data. Returns true for a line to
 * stroke, and false for an outline to fill. */
bool draw_segment_path(const struct tile *, int segment, struct buffer *out);

#endif
