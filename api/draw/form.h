/* What sort of shape each segment of a tile is, and the ring of points round a tile. */
#ifndef API_DRAW_FORM_H
#define API_DRAW_FORM_H

#include "rules/tiles/tile.h"

enum form {
    FORM_GROUND, /* lies between everything else, as a field does */
    FORM_AREA,   /* fills whole edges, as a city does */
    FORM_LINE,   /* leaves through the middle of edges, as a road does */
    FORM_SITE,   /* stands inside the tile, as a cloister does */
};

/* Half-edges count clockwise from NNW, so side s has halves 2s and 2s + 1. */
enum { HALVES = 8, NO_SEGMENT = -1 };

enum form segment_form(const struct tile *, int segment);

/* Whether this is a small site that takes whatever room is left, as a garden or a tower does. No
 * line ends in such a site, or makes way for it. */
bool segment_stands_apart(const struct tile *, int segment);

/* A bit for each side whose middle the segment reaches. */
unsigned segment_sides(const struct segment *);

/* The ground or area on a half-edge of a tile so turned, or NO_SEGMENT. `half` may wrap round. */
int half_owner(const struct tile *, int turns, int half);

/* The line that leaves by a side of a tile so turned, or NO_SEGMENT. */
int line_at(const struct tile *, int turns, int side);

/* Whether either segment says that it borders the other. */
bool segments_border(const struct tile *, int a, int b);

/* The name of the artwork for a terrain. */
const char *terrain_look(const struct terrain *);

#endif
