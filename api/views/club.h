/* Clubs as JSON. */
#ifndef API_VIEWS_CLUB_H
#define API_VIEWS_CLUB_H

#include "db/clubs.h"
#include "rules/core/writer.h"

/* It fills an open object. */
void view_club_summary(struct writer *, const struct club *);

/* `table` has the rows of clubs_table. */
void view_club(struct writer *, const struct club *, struct rows *table);

#endif
