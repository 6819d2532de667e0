/* Places the sites that stand apart, such as gardens, in the room that the rest of the tile leaves.
 */
#include "api/draw/geometry/grid.h"
#include "api/draw/geometry/planning.h"

enum { FULL_RADIUS = 14, LEAST_RADIUS = 11, CELLS_TO_SHARE = 560, OFF_CENTRE = 24 };

/* A site is best wholly on a ground that is large enough to hold a figure as well. It keeps
 * the tile's middle free for that figure, and the corners for those that stand between tiles. */
static double merit_of(const struct tile_plan *plan, const struct plan_grid *grid, const int *sizes,
                       int cell)
{
    int owner = grid->owners[cell];

    if (owner < 0 || plan->shapes[owner].form == FORM_LINE || plan->shapes[owner].form == FORM_SITE)
        return -INFINITY;
    return fmin(grid->room[cell], FULL_RADIUS + 2) + 4 * (plan->shapes[owner].form == FORM_GROUND) -
           fmax(0, CELLS_TO_SHARE - sizes[owner]) / 25 -
           0.05 * fabs(distance(cell_centre(cell), MIDDLE) - OFF_CENTRE) +
           0.3 * wobble(plan->tile->id, cell);
}

static void place_apart(struct tile_plan *plan, int site)
{
    struct plan_grid grid;
    int sizes[MAX_SEGMENTS] = {0}, best = 0;
    double most = -INFINITY;

    grid_from_plan(&grid, plan);
    for (int cell = 0; cell < CELLS; cell++)
        if (grid.owners[cell] >= 0)
            sizes[grid.owners[cell]]++;
    for (int cell = 0; cell < CELLS; cell++) {
        double merit = merit_of(plan, &grid, sizes, cell);

        if (merit > most) {
            most = merit;
            best = cell;
        }
    }
    plan->shapes[site].centre = cell_centre(best);
    plan->shapes[site].radius = fmax(LEAST_RADIUS, fmin(FULL_RADIUS, grid.room[best]));
}

/* A tower stands where roads meet, in place of their village. */
static bool take_junction(struct tile_plan *plan, int site)
{
    if (!(plan->tile->segments[site].spots & spot_only(SPOT_T)))
        return false;
    for (int i = 0; i < plan->structure_count; i++) {
        if (plan->structures[i].kind != STRUCTURE_JUNCTION)
            continue;
        plan->shapes[site].centre = plan->structures[i].place.at;
        plan->shapes[site].radius = FULL_RADIUS;
        plan->structures[i] = plan->structures[--plan->structure_count];
        return true;
    }
    return false;
}

void plan_sites_apart(struct tile_plan *plan)
{
    for (int i = plan->count - 1; i >= 0; i--)
        if (segment_stands_apart(plan->tile, i) && !take_junction(plan, i))
            place_apart(plan, i);
}
