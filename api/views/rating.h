/* Ratings and records as JSON. */
#ifndef API_VIEWS_RATING_H
#define API_VIEWS_RATING_H

#include "db/ratings.h"
#include "db/records.h"
#include "rules/core/writer.h"

/* Ratings and paces are shown to one decimal. */
void write_tenths(struct writer *, const char *key, double value);

/* The rating as it stands today. It fills an open object. */
void view_rating_fields(struct writer *, const struct rating_row *);

/* Wins, draws and losses. It fills an open object. */
void view_record_fields(struct writer *, const struct win_record *);

/* The field "record", from the rows of records_next: each ruleset's, and their sum. */
void view_record(struct writer *, struct rows *records);

#endif
