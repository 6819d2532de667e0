/* A review as it is stored. The bytes begin with the number of their format. */
#ifndef API_REVIEWS_REVIEW_FORMAT_H
#define API_REVIEWS_REVIEW_FORMAT_H

#include "api/reviews/review.h"

/* Both use the game's arena. No bytes stand for a review that has not begun. */
struct db_slice review_format_write(const struct game *, const struct review *);
bool review_format_read(struct db_slice, const struct game *, struct review *);

#endif
