/* What happens to a stored game that cannot be read. It is rebuilt from its log. If that fails too,
 * it is set aside: its players are told, its jobs end, and it can only be cancelled. */
#ifndef API_PLAY_REPAIR_H
#define API_PLAY_REPAIR_H

#include <stdatomic.h>

#include "api/play/format.h"
#include "api/play/play.h"

/* How often this process has done each, for the metrics. */
extern atomic_int games_rebuilt, games_set_aside;

/* Takes a game that was loaded whole, as far as it could be read, and saves the outcome. */
bool repair_game(struct play *, struct game *, enum read_result damage);

/* Makes such a game fit to be shown and cancelled. Defaults stand in for what was not read. */
void repair_salvage(struct game *, enum read_result damage);

#endif
