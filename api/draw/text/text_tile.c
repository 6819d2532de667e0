#include "api/draw/text/text_tile.h"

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

static void fill(struct text_tile *text_tile, const int *cells, int owner)
{
    for (; *cells != END; cells++)
        text_tile->owners[*cells] = owner;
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

static void share_out(struct text_tile *text_tile, const struct tile *tile, int turns)
{
    int middle = middle_owner(tile);

    for (int cell = 0; cell < TEXT_TILE_CELLS; cell++)
        text_tile->owners[cell] = middle;
    for (int half = 0; half < HALVES; half++) {
        int owner = half_owner(tile, turns, half);
        int side = half / 2;

        fill(text_tile, arm_cells[side], owner);
        if (side == EAST || side == WEST) {
            int round_corner = half_owner(tile, turns, half % 2 ? half + 1 : half - 1);

            if (is_area(tile, owner))
                text_tile->owners[arm_cells[side][2]] = middle;
            owner = corner_owner(tile, owner, round_corner);
        }
        fill(text_tile, half_cells[half], owner);
    }
}

static void draw_cell(struct text_tile *text_tile, int cell, int owner, char32_t glyph)
{
    text_tile->owners[cell] = owner;
    text_tile->glyphs[cell] = glyph;
}

static unsigned sides_of(const struct tile *tile, int turns, int segment)
{
    return spots_turned(tile->segments[segment].spots, turns) & ((1U << SIDES) - 1);
}

/* A second bend on a tile cannot pass through the centre, so both swerve round it. */
static void draw_swerve(struct text_tile *text_tile, const struct tile *tile, int turns, int line,
                        struct key *key)
{
    const struct terrain *terrain = tile->segments[line].terrain;
    unsigned sides = sides_of(tile, turns, line);
    int upright = sides & 1U << NORTH ? NORTH : SOUTH, level = sides & 1U << EAST ? EAST : WEST;
    int step = level == EAST ? 1 : -1, edge = arm_cells[upright][0];
    unsigned back = 1U << (upright ^ 2) | 1U << (level ^ 2);

    draw_cell(text_tile, edge, line, line_glyph(key, terrain, sides));
    draw_cell(text_tile, edge + step, line, line_glyph(key, terrain, back));
    draw_cell(text_tile, CENTRE + step, line, line_glyph(key, terrain, sides));
}

static bool is_bend(unsigned sides)
{
    return __builtin_popcount(sides) == 2 && sides % 5 != 0;
}

static void draw_lines(struct text_tile *text_tile, const struct tile *tile, int turns,
                       struct key *key)
{
    int lines[SIDES], bends = 0;
    bool centre_drawn = false;

    for (int side = 0; side < SIDES; side++) {
        int line = lines[side] = line_at(tile, turns, side);

        for (const int *cell = arm_cells[side]; line >= 0 && *cell != END; cell++)
            draw_cell(text_tile, *cell, line,
                      line_glyph(key, tile->segments[line].terrain, 5U << side % 2));
        bends += line >= 0 && is_bend(sides_of(tile, turns, line));
    }
    for (int side = 0; side < SIDES; side++) {
        unsigned sides = lines[side] < 0 ? 0 : sides_of(tile, turns, lines[side]);
        bool runs_on = sides & (sides - 1);

        if (bends == SIDES) {
            draw_swerve(text_tile, tile, turns, lines[side], key);
        } else if (sides && !centre_drawn && !is_area(tile, text_tile->owners[CENTRE])) {
            draw_cell(text_tile, CENTRE, runs_on ? lines[side] : NO_SEGMENT,
                      line_glyph(key, tile->segments[lines[side]].terrain, sides));
            centre_drawn = runs_on;
        } else if (is_bend(sides)) {
            draw_cell(text_tile, CENTRE, lines[side],
                      line_glyph(key, tile->segments[lines[side]].terrain, sides));
        }
    }
}

/* A site takes the centre, with a cell on each side for its figure and its marks. */
static void draw_sites(struct text_tile *text_tile, const struct tile *tile, struct key *key)
{
    int sites[MAX_SEGMENTS], count = 0;

    for (int i = 0; i < tile_segment_count(tile); i++)
        if (segment_form(tile, i) == FORM_SITE && !segment_stands_apart(tile, i))
            sites[count++] = i;
    for (int i = 0; count && i < 3; i++) {
        int site = sites[i * count / 3];

        draw_cell(text_tile, CENTRE + 1 - i, site,
                  terrain_glyph(key, tile->segments[site].terrain));
    }
}

static int cells_of(const struct text_tile *text_tile, int segment)
{
    int count = 0;

    for (int cell = 0; cell < TEXT_TILE_CELLS; cell++)
        count += text_tile->owners[cell] == segment;
    return count;
}

/* A site that stands apart takes two cells side by side, from the segment that has most to spare.
 */
static void draw_site_apart(struct text_tile *text_tile, const struct tile *tile, int site,
                            struct key *key)
{
    static const int pairs[] = {8, 11, 1, 18, 4, 15};
    int best = pairs[0], most = 0;

    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        int owner = text_tile->owners[pairs[i]];

        if (owner < 0 || owner != text_tile->owners[pairs[i] + 1] ||
            segment_form(tile, owner) == FORM_LINE || cells_of(text_tile, owner) <= most)
            continue;
        most = cells_of(text_tile, owner);
        best = pairs[i];
    }
    for (int cell = best; cell <= best + 1; cell++)
        draw_cell(text_tile, cell, site, terrain_glyph(key, tile->segments[site].terrain));
}

void text_tile_draw(struct text_tile *text_tile, const struct tile *tile, int turns,
                    struct key *key)
{
    *text_tile = (struct text_tile){0};
    share_out(text_tile, tile, turns);
    for (int cell = 0; cell < TEXT_TILE_CELLS; cell++) {
        int owner = text_tile->owners[cell];

        if (owner >= 0)
            text_tile->glyphs[cell] = terrain_glyph(key, tile->segments[owner].terrain);
        else if (tile->look || middle_owner(tile) < 0)
            text_tile->glyphs[cell] = key_note(key, "built over", U'█');
    }
    draw_lines(text_tile, tile, turns, key);
    draw_sites(text_tile, tile, key);
    for (int i = 0; i < tile_segment_count(tile); i++)
        if (segment_stands_apart(tile, i))
            draw_site_apart(text_tile, tile, i, key);
}

void text_tile_add(struct text_tile *text_tile, int segment, char32_t glyph)
{
    /* The cells in the order in which marks and figures take them. Those that show no line and no
     * edge come first. */
    static const int order[TEXT_TILE_CELLS] = {12, 8,  2, 18, 4,  16, 9, 11, 10, 1, 19,
                                               5,  15, 0, 6,  14, 20, 3, 17, 7,  13};

    for (int i = 0; i < TEXT_TILE_CELLS; i++) {
        int cell = order[i];

        if (!text_tile->taken[cell] && (segment < 0 || text_tile->owners[cell] == segment)) {
            text_tile->glyphs[cell] = glyph;
            text_tile->taken[cell] = true;
            return;
        }
    }
    if (segment >= 0)
        text_tile_add(text_tile, NO_SEGMENT, glyph);
}

void text_tile_add_marks(struct text_tile *text_tile, const struct tile *tile, struct key *key)
{
    for (int i = 0; i < tile_segment_count(tile); i++)
        for (int m = 0; m < MAX_MARKS && tile->segments[i].marks[m]; m++)
            text_tile_add(text_tile, i, mark_glyph(key, tile->segments[i].marks[m]->name));
    for (int m = 0; m < MAX_TILE_MARKS && tile->marks[m]; m++)
        text_tile_add(text_tile, NO_SEGMENT, mark_glyph(key, tile->marks[m]->name));
}

void text_tile_to_page(const struct text_tile *text_tile, struct page *page, int column, int line)
{
    for (int cell = 0; cell < TEXT_TILE_CELLS; cell++)
        page_put(page, column + cell % TEXT_TILE_WIDTH, line + cell / TEXT_TILE_WIDTH,
                 text_tile->glyphs[cell]);
}
