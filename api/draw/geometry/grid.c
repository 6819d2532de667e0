#include "api/draw/geometry/grid.h"

#include <sys/param.h>

enum { CELL_SIZE = 2, UNCLAIMED = -2, COUNTED = -3 };

/* Half the widths of what is drawn. */
static const double RIM_REACH = 2.6, LINE_REACH = 4.6;

struct point cell_centre(int cell)
{
    int column = cell % GRID, row = cell / GRID;

    return (struct point){(column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE};
}

static int grid_line(double units)
{
    return MAX(0, MIN(GRID - 1, (int)(units / CELL_SIZE)));
}

int cell_at(struct point point)
{
    return grid_line(point.y) * GRID + grid_line(point.x);
}

/* The cell by which a half-edge is known. */
static int cell_of_half(int half)
{
    return cell_at(between(ring_point(half), ring_point(half + 1), half % 2 ? 0.4 : 0.6));
}

static void paint_disc(struct plan_grid *grid, struct point centre, double radius, int owner)
{
    for (int y = grid_line(centre.y - radius); y <= grid_line(centre.y + radius); y++)
        for (int x = grid_line(centre.x - radius); x <= grid_line(centre.x + radius); x++)
            if (distance(cell_centre(y * GRID + x), centre) <= radius)
                grid->owners[y * GRID + x] = (short)owner;
}

static void paint_curves(struct plan_grid *grid, const struct segment_shape *shape, double reach,
                         int owner)
{
    enum { STEPS = 64 };

    for (int i = 0; i < shape->curve_count; i++)
        for (int step = 0; step <= STEPS; step++)
            paint_disc(grid, curve_at(&shape->curves[i], (double)step / STEPS), reach, owner);
}

static void paint_polygon(struct plan_grid *grid, const struct point *points, int count, int owner)
{
    for (int row = 0; row < GRID; row++) {
        double y = cell_centre(row * GRID).y;
        uint64_t inside = 0;

        for (int i = 0; i < count; i++) {
            struct point a = points[i], b = points[(i + 1) % count];

            if ((a.y < y) != (b.y < y)) {
                double x = between(a, b, (y - a.y) / (b.y - a.y)).x / CELL_SIZE;

                inside ^= ~0ULL << lround(fmax(0, fmin(GRID, x)));
            }
        }
        for (int column = 0; column < GRID; column++)
            if (inside >> column & 1)
                grid->owners[row * GRID + column] = (short)owner;
    }
}

static void paint_shapes(struct plan_grid *grid, const struct tile_plan *plan, enum form form)
{
    for (int i = 0; i < plan->count; i++) {
        const struct segment_shape *shape = &plan->shapes[i];
        struct point outline[MAX_OUTLINE];

        if (shape->form != form || i == plan->base)
            continue;
        if (form == FORM_AREA) {
            paint_polygon(grid, outline, shape_outline(shape, outline), i);
            paint_curves(grid, shape, RIM_REACH, NO_SEGMENT);
        } else if (form == FORM_LINE) {
            paint_curves(grid, shape, LINE_REACH, i);
        } else {
            paint_disc(grid, shape->centre, shape->radius, i);
        }
    }
}

/* Gives a cell and all those connected to it to a new owner, and returns how many they are. */
static int flood(struct plan_grid *grid, int start, int owner)
{
    int queue[CELLS], count = 0, old = grid->owners[start];

    grid->owners[start] = (short)owner;
    queue[count++] = start;
    for (int next = 0; next < count; next++) {
        int cell = queue[next], column = cell % GRID;
        int around[] = {cell - GRID, cell + GRID, column ? cell - 1 : -1,
                        column < GRID - 1 ? cell + 1 : -1};

        for (int i = 0; i < 4; i++) {
            if (around[i] >= 0 && around[i] < CELLS && grid->owners[around[i]] == old) {
                grid->owners[around[i]] = (short)owner;
                queue[count++] = around[i];
            }
        }
    }
    return count;
}

static void replace(struct plan_grid *grid, int old, int owner)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (grid->owners[cell] == old)
            grid->owners[cell] = (short)owner;
}

static void claim_largest_rest(struct plan_grid *grid, int owner)
{
    int best = -1, most = 0;

    for (int cell = 0; cell < CELLS; cell++) {
        int size = grid->owners[cell] == UNCLAIMED ? flood(grid, cell, COUNTED) : 0;

        if (size > most) {
            most = size;
            best = cell;
        }
    }
    if (best >= 0)
        flood(grid, best, owner);
    replace(grid, COUNTED, UNCLAIMED);
}

static void claim_grounds(struct plan_grid *grid, const struct tile_plan *plan)
{
    for (int half = 0; half < HALVES; half++) {
        int owner = half_owner(plan->tile, 0, half);

        if (owner >= 0 && grid->owners[cell_of_half(half)] == UNCLAIMED)
            flood(grid, cell_of_half(half), owner);
    }
    for (int i = 0; i < plan->count; i++)
        if (plan->shapes[i].form == FORM_GROUND &&
            plan->tile->segments[i].spots >= spot_only(SPOT_C))
            claim_largest_rest(grid, i);
    replace(grid, UNCLAIMED, NO_SEGMENT);
}

/* One sweep of a chamfer distance transform; `step` is 1 or -1. */
static void sweep(struct plan_grid *grid, int step)
{
    static const int behind[][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

    for (int cell = step > 0 ? 0 : CELLS - 1; cell >= 0 && cell < CELLS; cell += step) {
        for (int i = 0; i < 4; i++) {
            int x = cell % GRID + step * behind[i][0], y = cell / GRID + step * behind[i][1];
            float apart = CELL_SIZE * (i % 2 ? 1.41F : 1);
            bool same = x >= 0 && x < GRID && y >= 0 && y < GRID &&
                        grid->owners[y * GRID + x] == grid->owners[cell];
            float room = same ? grid->room[y * GRID + x] + apart : apart / 2;

            grid->room[cell] = MIN(grid->room[cell], room);
        }
    }
}

void grid_from_plan(struct plan_grid *grid, const struct tile_plan *plan)
{
    for (int cell = 0; cell < CELLS; cell++) {
        grid->owners[cell] = UNCLAIMED;
        grid->room[cell] = GRID * CELL_SIZE;
    }
    paint_shapes(grid, plan, FORM_LINE);
    paint_shapes(grid, plan, FORM_AREA);
    paint_shapes(grid, plan, FORM_SITE);
    paint_polygon(grid, plan->enclosure.corners, plan->enclosure.corner_count, NO_SEGMENT);
    claim_grounds(grid, plan);
    sweep(grid, 1);
    sweep(grid, -1);
}
