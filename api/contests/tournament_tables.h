/* Bringing a tournament's games into line with its schedule. */
#ifndef API_CONTESTS_TOURNAMENT_TABLES_H
#define API_CONTESTS_TOURNAMENT_TABLES_H

#include "api/contests/tournament.h"

/* Starts the games that are due, ends those that no longer count or whose player has withdrawn,
 * and opens those of a duplicate round that is over. It stops after a hundred, so that other
 * tournaments get their turn, and `all_done` says that it found nothing to do. */
bool tournament_tend_tables(struct play *, struct tournament *, bool *all_done);

#endif
