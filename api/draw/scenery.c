/* Fills the room that is left with towers, houses, trees and the like. */
#include "api/draw/decoration.h"

/* Whether a sprite keeps its distance from the props so far. Signs are given all their room. */
static bool is_clear(const struct layout *layout, struct point at, double radius, double spacing)
{
    for (int i = 0; i < layout->prop_count; i++) {
        const struct prop *prop = &layout->props[i];
        double apart = radius + prop->sprite->radius * prop->scale;

        if (distance(prop->at, at) <
            apart * (prop->layer == LAYER_SIGN ? fmax(spacing, 0.9) : spacing))
            return false;
    }
    return true;
}

static void stand(struct decoration *room, const struct sprite *sprite, struct point at)
{
    decoration_add(room, (struct prop){.sprite = sprite, .layer = LAYER_STANDING, .at = at});
}

static bool lies_open(const struct decoration *room, int area, struct point at, double radius)
{
    int owner = room->grid.owners[cell_at(at)];

    return (owner < 0 || owner == area) && fmax(fabs(at.x - 50), fabs(at.y - 50)) < 50 - radius;
}

static void add_posts(struct decoration *room, int area)
{
    const struct terrain_art *art = layout_rim(room->layout, area);
    const struct segment_shape *shape = &room->plan->shapes[area];
    const struct sprite *post = sprite_find(art->post);

    for (int i = 0; post && i < shape->curve_count; i++) {
        const struct curve *curve = &shape->curves[i];
        double span = distance(curve->points[CURVE_START], curve->points[CURVE_END]);
        int count = (int)lround(art->posts * span / 100);

        for (int n = 0; n < count; n++) {
            struct point at = curve_at(curve, (n + 0.55) / (count + 0.1));

            if (lies_open(room, area, at, post->radius) &&
                is_clear(room->layout, at, post->radius, 0.6))
                stand(room, post, at);
        }
    }
}

/* Both tiles at an edge draw the same sprites at the same places, and so hide the edge. */
static void add_seams(struct decoration *room, int area)
{
    const struct sprite *seam = sprite_find(room->layout->arts[area]->seam);

    for (int half = 0; seam && half < HALVES; half++)
        if (half_owner(room->plan->tile, 0, half) == area)
            stand(room, seam,
                  between(ring_point(half), ring_point(half + 1), half % 2 ? 0.26 : 0.74));
}

static int cells_of(const struct plan_grid *grid, int segment)
{
    int count = 0;

    for (int cell = 0; cell < CELLS; cell++)
        count += grid->owners[cell] == segment;
    return count;
}

/* Tries the cells in a scrambled order, each with the next sprite that the tile's dice give. */
static void strew(struct decoration *room, int segment)
{
    enum { STRIDE = 1069 }; /* shares no factor with CELLS */
    const struct scatter *scatter = &room->layout->arts[segment]->scatter;
    const char *id = room->plan->tile->id;
    const struct sprite *sprites[MAX_SCATTERED];
    int kinds = 0, start = (int)((wobble(id, segment) + 1) * CELLS / 2);
    int left = (int)lround((double)scatter->most * cells_of(&room->grid, segment) / CELLS);

    for (; kinds < MAX_SCATTERED && scatter->sprites[kinds]; kinds++)
        sprites[kinds] = sprite_find(scatter->sprites[kinds]);
    for (int i = 0; kinds && left > 0 && i < CELLS; i++) {
        int cell = (start + i * STRIDE) % CELLS;
        const struct sprite *sprite = sprites[(int)((wobble(id, cell) + 1) * kinds / 2)];

        if (room->grid.owners[cell] == segment && room->grid.room[cell] >= sprite->radius &&
            is_clear(room->layout, cell_centre(cell), sprite->radius, scatter->spacing)) {
            stand(room, sprite, cell_centre(cell));
            left--;
        }
    }
}

void add_scenery(struct decoration *room)
{
    for (int i = 0; i < room->plan->count; i++) {
        add_seams(room, i);
        if (room->plan->shapes[i].form == FORM_AREA)
            add_posts(room, i);
    }
    for (int i = 0; i < room->plan->count; i++)
        strew(room, i);
}
