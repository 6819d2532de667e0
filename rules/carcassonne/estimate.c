/* A guess at the final scores, for bots. */
#include "rules/carcassonne/scoring.h"

void carcassonne_estimate(const void *state, float *scores)
{
    const struct carcassonne *game = state;
    const struct table *table = &game->table;
    int points[MAX_TILE_SEATS];

    memcpy(points, table->scores, sizeof points);
    if (table->actor != NOBODY)
        carcassonne_score_end(game, &(struct ledger){table, points, NULL});
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] = (float)points[seat];
}
