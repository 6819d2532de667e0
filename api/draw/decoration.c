/* Finds places on a tile for what a player must see: structures, sites, figures and marks. */
#include "api/draw/decoration.h"

#include "api/draw/draw.h"

enum { FIGURE_RADIUS = 12, LANDMARK_RADIUS = 18, ANY_GROUND = -2, ANYWHERE = -3 };

/* Keeps later things off a disc. */
static void decoration_reserve(struct decoration *room, struct point at, double radius)
{
    for (int cell = 0; cell < CELLS; cell++)
        room->free[cell] =
            fminf(room->free[cell], (float)(distance(cell_centre(cell), at) - radius));
}

void decoration_add(struct decoration *room, struct prop prop)
{
    struct layout *layout = room->layout;

    prop.scale = prop.scale > 0 ? prop.scale : 1;
    if (prop.sprite && layout->prop_count < MAX_PROPS)
        layout->props[layout->prop_count++] = prop;
}

static void add_in_sight(struct decoration *room, struct prop prop)
{
    decoration_add(room, prop);
    if (prop.sprite)
        decoration_reserve(room, prop.at, prop.sprite->radius * (prop.scale > 0 ? prop.scale : 1));
}

static bool belongs(const struct decoration *room, int cell, int segment)
{
    int owner = room->grid.owners[cell];

    if (segment >= 0 || owner < 0)
        return owner == segment;
    return segment == ANYWHERE ? room->plan->shapes[owner].form != FORM_LINE
                               : room->plan->shapes[owner].form == FORM_GROUND;
}

/* The cell of a segment where a disc fits best: within it, clear of others, and near a point. */
static int best_cell(const struct decoration *room, int segment, double radius, struct point near,
                     double pull)
{
    int best = cell_at(near);
    double most = -INFINITY;

    for (int cell = 0; cell < CELLS; cell++) {
        if (!belongs(room, cell, segment))
            continue;
        double inside = room->grid.room[cell];
        double merit = 1.6 * fmin(inside, radius) + 0.15 * fmin(inside, 2 * radius) +
                       fmin(room->free[cell], radius) - pull * distance(cell_centre(cell), near);

        if (merit > most) {
            most = merit;
            best = cell;
        }
    }
    return best;
}

static struct prop sign_for(const struct mark *mark)
{
    const struct sprite *sprite = sprite_of("mark", mark->name);

    return (struct prop){.sprite = sprite ? sprite : sprite_find("plain-mark"),
                         .initial_of = sprite ? NULL : mark->name,
                         .layer = LAYER_SIGN};
}

static void add_structure(struct decoration *room, const struct structure *structure,
                          bool *mark_placed)
{
    const struct layout *layout = room->layout;
    const struct terrain_art *art = layout->arts[structure->line];
    struct prop prop = {.layer = LAYER_STANDING, .at = structure->place.at};

    if (structure->kind == STRUCTURE_END && room->plan->tile->marks[0]) {
        prop = sign_for(room->plan->tile->marks[0]);
        prop.at = structure->place.at;
        *mark_placed = true;
    } else {
        if (structure->kind == STRUCTURE_GATE)
            art = structure->area >= 0 ? layout->arts[structure->area]
                                       : terrain_art_find(layout->mural->like);
        prop.sprite = sprite_find(art->structures[structure->kind]);
    }
    if (structure->kind == STRUCTURE_BRIDGE || structure->kind == STRUCTURE_TUNNEL) {
        prop.layer = LAYER_FLAT;
        prop.way = structure->place.way;
    }
    add_in_sight(room, prop);
}

static void add_site(struct decoration *room, int site)
{
    const struct terrain_art *art = room->layout->arts[site];
    const struct segment_shape *shape = &room->plan->shapes[site];
    const struct sprite *sprite = sprite_find(art->site ? art->site : "plain-site");
    struct prop prop = {.sprite = sprite,
                        .layer = art->flat ? LAYER_FLAT : LAYER_STANDING,
                        .at = shape->centre,
                        .scale = shape->radius / sprite->radius};

    if (segment_stands_apart(room->plan->tile, site))
        add_in_sight(room, prop);
    else
        decoration_add(room, prop);
}

/* A tile that has no ground, as an abbey has none, is covered by the picture of its mark. */
static bool add_cover(struct decoration *room)
{
    const struct mark *mark = room->plan->tile->marks[0];

    if (room->plan->base >= 0 || !mark)
        return false;
    decoration_add(
        room, (struct prop){.sprite = sign_for(mark).sprite, .layer = LAYER_FLAT, .at = MIDDLE});
    return true;
}

static bool has_bridge(const struct tile_plan *plan, int line)
{
    for (int i = 0; i < plan->structure_count; i++)
        if (plan->structures[i].kind == STRUCTURE_BRIDGE && plan->structures[i].line == line)
            return true;
    return false;
}

/* A mark of a line lies on it if it is small, and else beside it. */
static void add_mark(struct decoration *room, int segment, struct prop prop)
{
    const struct segment_shape *shape = segment >= 0 ? &room->plan->shapes[segment] : NULL;
    double radius = prop.sprite->radius;
    bool on_line = shape && shape->form == FORM_LINE, beside = on_line && radius > 8;
    struct point near =
        on_line ? curve_at(shape->curves, has_bridge(room->plan, segment) ? 0.2 : 0.5) : MIDDLE;
    int cell = best_cell(room, beside ? ANY_GROUND : segment, radius, near, beside ? 0.3 : 0.02);

    prop.at = cell_centre(cell);
    if (!on_line || beside)
        prop.scale = fmax(0.7, fmin(1, (room->grid.room[cell] + 3) / radius));
    add_in_sight(room, prop);
}

/* Landmarks choose their places before the figures, and smaller marks after them. */
static void add_marks(struct decoration *room, bool landmarks, bool with_tile_mark)
{
    const struct tile *tile = room->plan->tile;

    for (int i = 0; i <= room->plan->count; i++) {
        bool of_tile = i == room->plan->count;

        for (int m = of_tile && !with_tile_mark; m < (of_tile ? MAX_TILE_MARKS : MAX_MARKS); m++) {
            const struct mark *mark = of_tile ? tile->marks[m] : tile->segments[i].marks[m];

            if (mark && (sign_for(mark).sprite->radius >= LANDMARK_RADIUS) == landmarks)
                add_mark(room, of_tile ? ANYWHERE : i, sign_for(mark));
        }
    }
}

/* How far a point is from where any rim bulges out, up to a figure's size. */
static double clear_of_rims(const struct tile_plan *plan, struct point at)
{
    double least = FIGURE_RADIUS + 4;

    for (int i = 0; i < plan->count; i++)
        for (int c = 0; plan->shapes[i].form == FORM_AREA && c < plan->shapes[i].curve_count; c++)
            least = fmin(least, distance(at, plan->shapes[i].curves[c].points[CURVE_APEX]));
    return least;
}

static struct point choose_anchor(const struct decoration *room, int segment)
{
    const struct segment_shape *shape = &room->plan->shapes[segment];
    bool marked = room->plan->tile->segments[segment].marks[0];

    if (segment_stands_apart(room->plan->tile, segment))
        return shape->centre;
    if (shape->form == FORM_SITE)
        return along(shape->centre, (struct point){0, shape->radius}, marked ? -0.6 : 0.3);
    if (shape->form != FORM_LINE)
        return cell_centre(best_cell(room, segment, FIGURE_RADIUS + 2, MIDDLE, 0.02));
    struct point best = curve_at(shape->curves, 0.5);
    double most = -INFINITY;

    for (int percent = 16; percent <= 84; percent += 2) {
        struct point at = curve_at(shape->curves, percent / 100.0);
        double merit = fmin(room->free[cell_at(at)], FIGURE_RADIUS) - 0.05 * fabs(percent - 49.0) +
                       fmin(50 - fmax(fabs(at.x - 50), fabs(at.y - 50)), FIGURE_RADIUS) +
                       clear_of_rims(room->plan, at) / 2;

        if (room->grid.owners[cell_at(at)] == segment && merit > most) {
            most = merit;
            best = at;
        }
    }
    return best;
}

/* The middle of the tile, moved well inside an enclosure. */
static struct point choose_tile_anchor(const struct enclosure *enclosure)
{
    enum { INSET = 38 };
    struct point low = enclosure->corners[0], high = low;

    if (!enclosure->corner_count)
        return MIDDLE;
    for (int i = 1; i < enclosure->corner_count; i++) {
        low = (struct point){fmin(low.x, enclosure->corners[i].x),
                             fmin(low.y, enclosure->corners[i].y)};
        high = (struct point){fmax(high.x, enclosure->corners[i].x),
                              fmax(high.y, enclosure->corners[i].y)};
    }
    return (struct point){fmax(low.x + INSET, fmin(high.x - INSET, MIDDLE.x)),
                          fmax(low.y + INSET, fmin(high.y - INSET, MIDDLE.y))};
}

/* Lines go first, as they have the least choice. */
static void choose_anchors(struct decoration *room)
{
    static const enum form order[] = {FORM_SITE, FORM_LINE, FORM_AREA, FORM_GROUND};
    struct layout *layout = room->layout;

    for (size_t f = 0; f < sizeof order / sizeof *order; f++) {
        for (int i = 0; i < room->plan->count; i++) {
            if (room->plan->shapes[i].form != order[f])
                continue;
            layout->anchors[i] = choose_anchor(room, i);
            decoration_reserve(room, layout->anchors[i], FIGURE_RADIUS - 2);
        }
    }
    layout->anchor = choose_tile_anchor(&room->plan->enclosure);
}

static void clear_reservations(struct decoration *room)
{
    for (int cell = 0; cell < CELLS; cell++)
        room->free[cell] = TILE_SIZE;
}

void layout_decorate(struct layout *layout)
{
    struct decoration room = {.layout = layout, .plan = &layout->plan};
    bool mark_placed = add_cover(&room);

    grid_from_plan(&room.grid, room.plan);
    clear_reservations(&room);
    for (int i = 0; i < room.plan->count; i++)
        if (room.plan->shapes[i].form == FORM_SITE)
            add_site(&room, i);
    for (int i = 0; i < room.plan->structure_count; i++)
        add_structure(&room, &room.plan->structures[i], &mark_placed);
    add_marks(&room, true, !mark_placed);
    choose_anchors(&room);
    add_marks(&room, false, !mark_placed);
    add_scenery(&room);
}
