/* Ratings as JSON. */
#ifndef API_VIEWS_RATING_H
#define API_VIEWS_RATING_H

#include "db/ratings.h"
#include "rules/core/writer.h"

/* Ratings and paces are shown to one decimal. */
void write_tenths(struct writer *, const char *key, double value);

/* The rating as it stands today. It fills an open object. */
void view_rating_fields(struct writer *, const struct rating_row *);

#endif
