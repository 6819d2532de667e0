/* Tournaments as JSON, and their standings as CSV. */
#ifndef API_VIEWS_TOURNAMENT_H
#define API_VIEWS_TOURNAMENT_H

#include "api/base/buffer.h"
#include "api/contests/tournament.h"
#include "db/tournament_actions.h"

/* These two fill an open object. */
void view_tournament_summary(struct writer *, const struct tournament_row *);
void view_organiser_record(struct writer *, const struct organiser_record *);

/* These two take a tournament with its schedule. */
void view_tournament(struct writer *, const struct tournament *, struct rows *organisers,
                     int64_t viewer);
void view_standings_csv(struct buffer *, const struct tournament *);

#endif
