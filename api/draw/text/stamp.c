#include "api/draw/text/stamp.h"

#include "api/draw/form.h"

/*  0  1  2  3  4  5  6
 *  7  8  9 10 11 12 13
 * 14 15 16 17 18 19 20 */
enum { CENTRE = 10, END = -1 };

static const int half_cells[HALVES][3] = {
    {1, 2, END},   {4, 5, END},   {6, END},  {20, END},
    {18, 19, END}, {15, 16, END}, {14, END}, {0, END},
};

/* From the middle of each side towards the centre. */
static const int arm_cells[SIDES][4] = {{3, END}, {13, 12, 11, END}, {17, END}, {7, 8, 9, END}};

static void fill(struct stamp *stamp, const int *cells, int owner)
{
    for (; *cells != END; cells++)
        stamp->owners[*cells] = owner;
}

static bool is_area(const struct tile *tile, int segment)
{
    return segment >= 0 && segment_form(tile, segment) == FORM_AREA;
}

/* What lies in the middle: a segment inside the tile, or else the one on most half-edges. */
static int middle_owner(const struct tile *tile)
{
    int best = NO_SEGMENT, most = 0;

    for (int i = 0; i < tile_segment_count(tile); i++) {
        const struct segment *segment = &tile->segments[i];
        int sides = __builtin_popcount(segment_sides(segment));
        int weight = __builtin_popcount(segment->spots) + __builtin_popcount(segment->borders);

        if (segment_form(tile, i) == FORM_LINE || segment_form(tile, i) == FORM_SITE)
            continue;
        if (segment->spots >= spot_only(SPOT_C))
            weight = 2 * SPOTS;
        else if (sides > 1)
            weight += SPOTS;
        if (weight > most) {
            most = weight;
            best = i;
        }
    }
    return best;
}

/* A corner cell shows the ground beside an area, and stays blank between two areas. */
static int corner_owner(const struct tile *tile, int own, int other)
{
    if (!is_area(tile, own) || own == other)
        return own;
    return is_area(tile, other) ? NO_SEGMENT : other;
}

static void share_out(struct stamp *stamp, const struct tile *tile, int turns)
{
    int middle = middle_owner(tile);

    for (int cell = 0; cell < STAMP_CELLS; cell++)
        stamp->owners[cell] = middle;
    for (int half = 0; half < HALVES; half++) {
        int owner = half_owner(tile, turns, half);
        int side = half / 2;

        fill(stamp, arm_cells[side], owner);
        if (side == EAST || side == WEST) {
            int round_corner = half_owner(tile, turns, half % 2 ? half + 1 : half - 1);

            if (is_area(tile, owner))
                stamp->owners[arm_cells[side][2]] = middle;
            owner = corner_owner(tile, owner, round_corner);
        }
        fill(stamp, half_cells[half], owner);
    }
}

static void draw_cell(struct stamp *stamp, int cell, int owner, char32_t glyph)
{
    stamp->owners[cell] = owner;
    stamp->glyphs[cell] = glyph;
}

static unsigned sides_of(const struct tile *tile, int turns, int segment)
{
    return spots_turned(tile->segments[segment].spots, turns) & ((1U << SIDES) - 1);
}

/* A second bend on a tile cannot pass through the centre, so both swerve round it. */
static void draw_swerve(struct stamp *stamp, const struct tile *tile, int turns, int line,
                        struct key *key)
{
    const struct terrain *terrain = tile->segments[line].terrain;
    unsigned sides = sides_of(tile, turns, line);
    int upright = sides & 1U << NORTH ? NORTH : SOUTH, level = sides & 1U << EAST ? EAST : WEST;
    int step = level == EAST ? 1 : -1, edge = arm_cells[upright][0];
    unsigned back = 1U << (upright ^ 2) | 1U << (level ^ 2);

    draw_cell(stamp, edge, line, line_glyph(key, terrain, sides));
    draw_cell(stamp, edge + step, line, line_glyph(key, terrain, back));
    draw_cell(stamp, CENTRE + step, line, line_glyph(key, terrain, sides));
}

static bool is_bend(unsigned sides)
{
    return __builtin_popcount(sides) == 2 && sides % 5 != 0;
}

static void draw_lines(struct stamp *stamp, const struct tile *tile, int turns, struct key *key)
{
    int lines[SIDES], bends = 0;
    bool centre_drawn = false;

    for (int side = 0; side < SIDES; side++) {
        int line = lines[side] = line_at(tile, turns, side);

        for (const int *cell = arm_cells[side]; line >= 0 && *cell != END; cell++)
            draw_cell(stamp, *cell, line,
                      line_glyph(key, tile->segments[line].terrain, 5U << side % 2));
        bends += line >= 0 && is_bend(sides_of(tile, turns, line));
    }
    for (int side = 0; side < SIDES; side++) {
        unsigned sides = lines[side] < 0 ? 0 : sides_of(tile, turns, lines[side]);
        bool runs_on = sides & (sides - 1);

        if (bends == SIDES) {
            draw_swerve(stamp, tile, turns, lines[side], key);
        } else if (sides && !centre_drawn && !is_area(tile, stamp->owners[CENTRE])) {
            draw_cell(stamp, CENTRE, runs_on ? lines[side] : NO_SEGMENT,
                      line_glyph(key, tile->segments[lines[side]].terrain, sides));
            centre_drawn = runs_on;
        } else if (is_bend(sides)) {
            draw_cell(stamp, CENTRE, lines[side],
                      line_glyph(key, tile->segments[lines[side]].terrain, sides));
        }
    }
}

/* A site takes the centre, with a cell on each side for its figure and its marks. */
static void draw_sites(struct stamp *stamp, const struct tile *tile, struct key *key)
{
    int sites[MAX_SEGMENTS], count = 0;

    for (int i = 0; i < tile_segment_count(tile); i++)
        if (segment_form(tile, i) == FORM_SITE)
            sites[count++] = i;
    for (int i = 0; count && i < 3; i++) {
        int site = sites[i * count / 3];

        draw_cell(stamp, CENTRE + 1 - i, site, terrain_glyph(key, tile->segments[site].terrain));
    }
}

void stamp_cut(struct stamp *stamp, const struct tile *tile, int turns, struct key *key)
{
    *stamp = (struct stamp){0};
    share_out(stamp, tile, turns);
    for (int cell = 0; cell < STAMP_CELLS; cell++) {
        int owner = stamp->owners[cell];

        if (owner >= 0)
            stamp->glyphs[cell] = terrain_glyph(key, tile->segments[owner].terrain);
        else if (tile->look)
            stamp->glyphs[cell] = key_note(key, "built over", U'█');
    }
    draw_lines(stamp, tile, turns, key);
    draw_sites(stamp, tile, key);
}

void stamp_add(struct stamp *stamp, int segment, char32_t glyph)
{
    /* Cells that tell nothing of how lines run or edges match come first. */
    static const int order[STAMP_CELLS] = {12, 8,  2, 18, 4,  16, 9, 11, 10, 1, 19,
                                           5,  15, 0, 6,  14, 20, 3, 17, 7,  13};

    for (int i = 0; i < STAMP_CELLS; i++) {
        int cell = order[i];

        if (!stamp->taken[cell] && (segment < 0 || stamp->owners[cell] == segment)) {
            stamp->glyphs[cell] = glyph;
            stamp->taken[cell] = true;
            return;
        }
    }
    if (segment >= 0)
        stamp_add(stamp, NO_SEGMENT, glyph);
}

void stamp_add_marks(struct stamp *stamp, const struct tile *tile, struct key *key)
{
    for (int i = 0; i < tile_segment_count(tile); i++)
        for (int m = 0; m < MAX_MARKS && tile->segments[i].marks[m]; m++)
            stamp_add(stamp, i, mark_glyph(key, tile->segments[i].marks[m]->name));
    if (tile->mark)
        stamp_add(stamp, NO_SEGMENT, mark_glyph(key, tile->mark->name));
}

void stamp_press(const struct stamp *stamp, struct page *page, int column, int line)
{
    for (int cell = 0; cell < STAMP_CELLS; cell++)
        page_put(page, column + cell % STAMP_WIDTH, line + cell / STAMP_WIDTH, stamp->glyphs[cell]);
}
