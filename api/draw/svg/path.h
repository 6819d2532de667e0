/* The shapes of a tile's plan as SVG path data. */
#ifndef API_DRAW_SVG_PATH_H
#define API_DRAW_SVG_PATH_H

#include "api/base/buffer.h"
#include "api/draw/geometry/plan.h"

/* A line's course or an area's rim, open. */
void path_add_curves(struct buffer *, const struct segment_shape *);

/* An area's whole outline, closed. */
void path_add_area(struct buffer *, const struct segment_shape *);

#endif
