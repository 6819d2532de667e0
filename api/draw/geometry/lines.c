/* Plans the courses of lines, the places of sites, and the structures where lines end or cross.
 * Things that no ground passes between are drawn touching, so the picture separates just those
 * grounds that the rules separate. */
#include "api/draw/geometry/planning.h"

enum { SITE_RADIUS = 21, SMALL_SITE_RADIUS = 17, MAX_RIMS = 4 };

struct rim {
    int area;
    struct rim_span gap;
    struct curve *curve;
};

static unsigned sides_of(const struct tile_plan *plan, int segment)
{
    return segment_sides(&plan->tile->segments[segment]);
}

static int first_point(const struct tile_plan *plan, int segment)
{
    return 2 * __builtin_ctz(sides_of(plan, segment)) + 1;
}

static bool is_line(const struct tile_plan *plan, int segment, bool runs_on)
{
    return plan->shapes[segment].form == FORM_LINE &&
           (__builtin_popcount(sides_of(plan, segment)) > 1) == runs_on;
}

static bool is_main_site(const struct tile_plan *plan, int segment)
{
    return plan->shapes[segment].form == FORM_SITE && !segment_stands_apart(plan->tile, segment);
}

static struct waypoint entering(int point)
{
    return (struct waypoint){ring_point(point), heading(ring_point(point), MIDDLE)};
}

static void add_structure(struct tile_plan *plan, struct structure structure)
{
    if (plan->structure_count < MAX_STRUCTURES)
        plan->structures[plan->structure_count++] = structure;
}

static void add_curve(struct tile_plan *plan, int line, struct curve curve)
{
    struct segment_shape *shape = &plan->shapes[line];

    if (shape->curve_count < MAX_CURVES)
        shape->curves[shape->curve_count++] = curve;
}

/* Returns the middle of the room that is left by areas which lie on a single edge. */
static struct point hub(const struct tile_plan *plan, double push)
{
    struct point hub = MIDDLE;

    for (int i = 0; i < plan->count; i++)
        if (plan->shapes[i].form == FORM_AREA && __builtin_popcount(sides_of(plan, i)) == 1)
            hub = along(hub, entering(first_point(plan, i)).way, push);
    return hub;
}

static struct point apex(const struct rim *rim)
{
    return rim->curve->points[CURVE_APEX];
}

static bool rims_meet(struct rim_span a, struct rim_span b)
{
    return (a.from + a.halves) % HALVES == b.from || (b.from + b.halves) % HALVES == a.from;
}

/* Finds the rims that a line or site at a ring point must reach. Of each chain of areas that touch
 * at corners it takes one rim: the largest area's, or else the farthest. */
static int rims_to_reach(struct tile_plan *plan, int point, struct rim rims[MAX_RIMS])
{
    int count = 0;

    for (int area = 0; area < plan->count; area++) {
        struct segment_shape *shape = &plan->shapes[area];

        for (int i = 0; shape->form == FORM_AREA && i < shape->curve_count; i++) {
            struct rim rim = {area, shape->gaps[i], &shape->curves[i]};
            int slot = 0;

            if (!gap_holds(rim.gap, point) || !plan_links_segment(plan, point, area))
                continue;
            while (slot < count && !rims_meet(rims[slot].gap, rim.gap))
                slot++;
            if (slot == count)
                rims[count++] = rim;
            else if (rim.gap.halves < rims[slot].gap.halves ||
                     (rim.gap.halves == rims[slot].gap.halves &&
                      (rim.gap.from + 7) % 8 == (point ^ 4)))
                rims[slot] = rim;
        }
    }
    return count;
}

static void stretch_rims(struct tile_plan *plan, int point, struct point to, double short_by)
{
    struct rim rims[MAX_RIMS];
    int count = rims_to_reach(plan, point, rims);

    for (int i = 0; i < count; i++) {
        const struct point *points = rims[i].curve->points;

        if (distance(apex(&rims[i]), to) > short_by)
            *rims[i].curve =
                curve_arch(points[CURVE_START], along(to, heading(to, apex(&rims[i])), short_by),
                           points[CURVE_END], 0.11);
    }
}

/* The site that a line ends in: one that it borders, or else one at the centre spot. */
static int site_of(const struct tile_plan *plan, int line)
{
    for (int i = 0; i < plan->count; i++)
        if (is_main_site(plan, i) && (segments_border(plan->tile, i, line) ||
                                      plan->tile->segments[i].spots & spot_only(SPOT_C)))
            return i;
    return NO_SEGMENT;
}

static void place_site(struct tile_plan *plan, int site)
{
    struct segment_shape *shape = &plan->shapes[site];
    struct point pull = {0, 0}, aside = {0, 0};
    bool shared = false;

    for (int i = 0; i < plan->count; i++) {
        if (is_line(plan, i, false) && site_of(plan, i) == site)
            pull = along(pull, entering(first_point(plan, i)).way, -1);
        if (is_line(plan, i, true))
            aside = rightwards(entering(first_point(plan, i)).way);
        shared |= i != site && is_main_site(plan, i);
    }

    bool crossed = aside.x || aside.y;

    if (!pull.x && !pull.y)
        pull = aside;
    shape->radius = shared || crossed ? SMALL_SITE_RADIUS : SITE_RADIUS;
    shape->centre = along(hub(plan, 0), pull, shared ? 19 : crossed ? -27 : 0);
    if (!pull.x && !pull.y)
        shape->centre = hub(plan, 11);
    for (int i = 0; i < plan->count; i++) {
        const struct segment_shape *area = &plan->shapes[i];

        for (int g = 0; area->form == FORM_AREA && g < area->curve_count; g++) {
            struct point inwards = entering(area->gaps[g].from + 1).way;
            bool faces = pull.x * inwards.x + pull.y * inwards.y < 0;

            if (area->gaps[g].halves == 2 && (faces || (!pull.x && !pull.y)))
                shape->centre = along(shape->centre, inwards, faces ? -13 : 12);
        }
    }
}

static void run_to_site(struct tile_plan *plan, int line, int site)
{
    int point = first_point(plan, line);
    const struct segment_shape *shape = &plan->shapes[site];
    struct waypoint from = entering(point);

    add_curve(
        plan, line,
        curve_joining(from, (struct waypoint){shape->centre, heading(from.at, shape->centre)}));
    stretch_rims(plan, point, shape->centre, shape->radius - 9);
}

/* A line that ends here along with others gets a part of the rim to itself. */
static void run_to_rim(struct tile_plan *plan, int line, struct waypoint from,
                       const struct rim *rim, double share)
{
    struct waypoint gate = {curve_at(rim->curve, share), rightwards(curve_way(rim->curve, share))};

    add_curve(plan, line, curve_joining(from, gate));
    add_structure(plan, (struct structure){STRUCTURE_GATE, line, rim->area, gate});
}

static void run_to_enclosure(struct tile_plan *plan, int line)
{
    struct waypoint from = entering(first_point(plan, line));
    const struct enclosure *enclosure = &plan->enclosure;
    struct point gate = enclosure->gates[0];

    for (int i = 1; i < enclosure->gate_count; i++)
        if (distance(from.at, enclosure->gates[i]) < distance(from.at, gate))
            gate = enclosure->gates[i];
    struct waypoint to = {gate, heading(along(from.at, from.way, 30), gate)};

    add_curve(plan, line, curve_joining(from, to));
    add_structure(plan, (struct structure){STRUCTURE_GATE, line, NO_SEGMENT, to});
}

static void run_to_hub(struct tile_plan *plan, int line)
{
    struct waypoint from = entering(first_point(plan, line));
    struct point way = along(from.way, rightwards(from.way), 0.45 * wobble(plan->tile->id, line));

    add_curve(plan, line, curve_joining(from, (struct waypoint){hub(plan, 7), way}));
}

/* Counts the lines that end together with this one, itself included, and how many of them come
 * before it. */
static int companions(const struct tile_plan *plan, int line, const struct rim *rim, int *before)
{
    int point = first_point(plan, line), count = 0;

    *before = 0;
    for (int i = 0; i < plan->count; i++) {
        if (!is_line(plan, i, false) || site_of(plan, i) >= 0 ||
            !plan_links_segment(plan, point, i) ||
            (rim && !gap_holds(rim->gap, first_point(plan, i))))
            continue;
        count++;
        *before += i < line;
    }
    return count;
}

/* The rim of the area round the corner from a line, if the grounds on both sides of the line border
 * that area. The line must then run to it, whatever other lines end on the tile. */
static bool finds_own_rim(struct tile_plan *plan, int point, struct rim *rim)
{
    const struct tile *tile = plan->tile;
    int grounds[] = {half_owner(tile, 0, point - 1), half_owner(tile, 0, point)};
    int areas[] = {half_owner(tile, 0, point - 2), half_owner(tile, 0, point + 1)};

    for (int i = 0; i < 2; i++) {
        if (areas[i] < 0 || plan->shapes[areas[i]].form != FORM_AREA ||
            plan->shapes[areas[i]].curve_count != 1 || plan->shapes[areas[i]].gaps[0].halves != 6 ||
            !segments_border(tile, grounds[0], areas[i]) ||
            !segments_border(tile, grounds[1], areas[i]))
            continue;
        *rim =
            (struct rim){areas[i], plan->shapes[areas[i]].gaps[0], plan->shapes[areas[i]].curves};
        return true;
    }
    return false;
}

/* Lines that end together meet at a junction, with lanes on to any rims. Where grounds do not say
 * what they border, nothing needs the junction, and each line runs to the rim by itself. */
static void end_line(struct tile_plan *plan, int line)
{
    int point = first_point(plan, line), before;
    struct rim rims[MAX_RIMS];
    int rim_count = rims_to_reach(plan, point, rims);
    int count = companions(plan, line, rim_count ? rims : NULL, &before);
    bool apart = rim_count == 1 && rims[0].gap.halves == 4;

    if (rim_count && (count == 1 || apart)) {
        double share = count == 1 ? 0.5 : point == (rims[0].gap.from + 1) % HALVES ? 0.33 : 0.67;

        run_to_rim(plan, line, entering(point), rims, share);
    } else if (rim_count && finds_own_rim(plan, point, rims)) {
        run_to_rim(plan, line, entering(point), rims,
                   (rims[0].gap.from + 1) % HALVES == point ? 0.38 : 0.62);
    } else if (plan->enclosure.gate_count) {
        run_to_enclosure(plan, line);
    } else {
        struct point at = hub(plan, 7);

        run_to_hub(plan, line);
        if (before)
            return;
        add_structure(plan, (struct structure){count > 1 ? STRUCTURE_JUNCTION : STRUCTURE_END,
                                               line,
                                               NO_SEGMENT,
                                               {at, entering(point).way}});
        for (int i = 0; i < rim_count; i++)
            run_to_rim(plan, line, (struct waypoint){at, heading(at, apex(&rims[i]))}, &rims[i],
                       0.5);
    }
}

/* Whether an area lies across a straight line, from one side of the tile to the other. */
static bool lies_under_area(const struct tile_plan *plan, int line)
{
    unsigned sides = sides_of(plan, line);

    for (int i = 0; sides % 5 == 0 && i < plan->count; i++)
        if (plan->shapes[i].form == FORM_AREA && i != plan->base &&
            sides_of(plan, i) == (sides ^ 15))
            return true;
    return false;
}

/* A line that parts two grounds stays in sight as far as the area's rim. */
static void dive(struct tile_plan *plan, int line, int point)
{
    bool to_rim = lies_under_area(plan, line) &&
                  half_owner(plan->tile, 0, point - 1) != half_owner(plan->tile, 0, point);
    struct waypoint from = entering(point);
    struct waypoint mouth = {along(from.at, from.way, to_rim ? 25 : 13), from.way};

    add_curve(plan, line, curve_joining(from, mouth));
    add_structure(plan, (struct structure){STRUCTURE_TUNNEL, line, NO_SEGMENT, mouth});
}

/* Where a line passes the middle of the tile: clear of areas and sites, and never quite straight.
 */
static struct waypoint passing(const struct tile_plan *plan, int line, int first, int last)
{
    struct point from = ring_point(first), to = ring_point(last), way = heading(from, to);
    double sway = wobble(plan->tile->id, line);
    struct point at = hub(plan, 7);

    if (last - first != 4)
        return (struct waypoint){between(MIDDLE, between(from, to, 0.5), 0.5 + 0.06 * sway), way};
    for (int i = 0; i < plan->count; i++) {
        if (is_main_site(plan, i))
            return (struct waypoint){along(MIDDLE, heading(plan->shapes[i].centre, MIDDLE), 11),
                                     way};
        if (i != line && plan->shapes[i].form == FORM_LINE)
            return (struct waypoint){at, way};
    }
    return (struct waypoint){at, along(way, rightwards(way), copysign(0.35, sway) + 0.15 * sway)};
}

static void run_through(struct tile_plan *plan, int line)
{
    unsigned sides = sides_of(plan, line);
    int first = first_point(plan, line), before;

    for (int last = first + 2; last < HALVES; last += 2) {
        struct waypoint to = {ring_point(last), heading(MIDDLE, ring_point(last))};

        if (!(sides >> last / 2 & 1))
            continue;
        if (!plan_links(plan, first, last) || lies_under_area(plan, line)) {
            dive(plan, line, first);
            dive(plan, line, last);
            continue;
        }
        struct waypoint via = passing(plan, line, first, last);

        add_curve(plan, line, curve_through(entering(first), via, to));
        if (!companions(plan, line, NULL, &before))
            stretch_rims(plan, first, via.at, 2);
    }
}

/* A bridge carries one line over another: one that ends here over one that runs on, or else the
 * earlier segment over the later. */
static void bridge(struct tile_plan *plan, int over, int under)
{
    enum { STEPS = 40 };
    const struct curve *upper = plan->shapes[over].curves, *lower = plan->shapes[under].curves;
    struct structure structure = {.kind = STRUCTURE_BRIDGE, .line = over, .area = under};
    double least = 3;

    for (int i = 1; i < STEPS; i++) {
        struct point at = curve_at(upper, (double)i / STEPS);

        for (int j = 1; j < STEPS; j++) {
            double apart = distance(at, curve_at(lower, (double)j / STEPS));

            if (apart < least) {
                least = apart;
                structure.place = (struct waypoint){at, curve_way(upper, (double)i / STEPS)};
            }
        }
    }
    if (least < 3)
        add_structure(plan, structure);
}

void plan_lines(struct tile_plan *plan)
{
    for (int i = 0; i < plan->count; i++)
        if (is_main_site(plan, i))
            place_site(plan, i);
    for (int i = 0; i < plan->count; i++) {
        if (is_line(plan, i, true))
            run_through(plan, i);
        else if (is_line(plan, i, false) && site_of(plan, i) >= 0)
            run_to_site(plan, i, site_of(plan, i));
        else if (is_line(plan, i, false))
            end_line(plan, i);
    }
    for (int under = 0; under < plan->count; under++)
        for (int over = 0; over < plan->count && is_line(plan, under, true); over++)
            if (is_line(plan, over, false) || (over < under && is_line(plan, over, true)))
                bridge(plan, over, under);
}
