/* The pieces of a scene, gathered into lists for drawing as text or as SVG. */
#ifndef API_DRAW_SCENE_LISTS_H
#define API_DRAW_SCENE_LISTS_H

#include "api/draw/words.h"

struct pieces {
    struct piece *items;
    size_t count, room;
};

/* Squares of the board, both ends included. */
struct extent {
    int left, top, right, bottom;
};

struct scene_lists {
    struct scene scene;
    struct arena arena;
    struct pieces board, beside;
    struct extent extent; /* of `board`, if that has pieces */
};

/* A row beside the board: its PIECE_ROW, and what lies in it. */
struct row {
    const struct piece *head, *items;
    size_t count;
};

void lists_gather(struct scene_lists *, const struct drawing *);
void lists_clear(struct scene_lists *);

/* The tile on a square, or NULL. */
const struct piece *lists_tile_at(const struct scene_lists *, int x, int y);

/* Whether a piece is a wall and no more: no gate, and nobody on it. */
bool piece_is_bare_wall(const struct piece *);

/* Steps through the rows, from a `row` of {0}. Returns false after the last. */
bool lists_next_row(const struct scene_lists *, struct row *);

bool row_is_sheet(const struct row *);

/* The row's title with the name of its seat. */
const char *row_title(struct scene_lists *, const struct drawing *, const struct row *);

/* Who played a card that lies in the middle of the table, or "". */
const char *card_label(struct scene_lists *, const struct drawing *, const struct row *,
                       const struct piece *card);

enum { MAX_SHEET_COLUMNS = 32 };

/* Rows of cells that follow each other, measured in characters. */
struct sheet {
    int lines, columns;
    int title_width, widths[MAX_SHEET_COLUMNS];
};

struct sheet measure_sheet(struct scene_lists *, const struct drawing *, const struct row *first);

/* Whose things a counter counts. A seat's row may hold another seat's, such as prisoners. */
int counter_owner(const struct row *, const struct piece *counter);

#endif
