#include "api/draw/layout.h"

#include <pthread.h>
#include <stdlib.h>

#include "api/base/arena.h"
#include "api/draw/draw.h"

enum { BUCKETS = 509 };

struct kept {
    struct kept *next;
    struct layout layout;
};

static struct enclosure enclosure_seen_from(const struct mural *mural, struct point corner)
{
    struct enclosure enclosure = mural->enclosure;

    for (int i = 0; i < MAX_ENCLOSURE_POINTS; i++) {
        enclosure.corners[i] = towards(corner, enclosure.corners[i]);
        enclosure.gates[i] = towards(corner, enclosure.gates[i]);
    }
    return enclosure;
}

static void lay_out(struct layout *layout, const struct tile *tile)
{
    struct enclosure enclosure = {0};

    layout->mural = mural_of(tile->look, &layout->mural_corner);
    if (layout->mural)
        enclosure = enclosure_seen_from(layout->mural, layout->mural_corner);
    plan_tile(&layout->plan, tile, &enclosure);
    for (int i = 0; i < layout->plan.count; i++)
        layout->arts[i] = terrain_art_of(tile->segments[i].terrain, layout->plan.shapes[i].form);
    layout_decorate(layout);
}

const struct layout *layout_of(const struct tile *tile)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct kept *buckets[BUCKETS];
    struct kept **link = &buckets[(uintptr_t)tile / sizeof *tile % BUCKETS];

    pthread_mutex_lock(&lock);
    while (*link && (*link)->layout.plan.tile != tile)
        link = &(*link)->next;
    if (!*link) {
        *link = calloc(1, sizeof **link);
        if (!*link) {
            pthread_mutex_unlock(&lock);
            out_of_memory();
        }
        lay_out(&(*link)->layout, tile);
    }
    const struct layout *layout = &(*link)->layout;

    pthread_mutex_unlock(&lock);
    return layout;
}

struct point layout_anchor(const struct layout *layout, int segment)
{
    return segment >= 0 && segment < layout->plan.count ? layout->anchors[segment] : layout->anchor;
}

const struct terrain_art *layout_rim(const struct layout *layout, int area)
{
    const struct terrain_art *own = layout->arts[area], *base = layout->arts[layout->plan.base];

    return base->rank > own->rank ? base : own;
}

struct anchor tile_anchor(const struct tile *tile, int segment)
{
    struct point at = layout_anchor(layout_of(tile), segment);

    return (struct anchor){(int)lround(at.x), (int)lround(at.y)};
}
