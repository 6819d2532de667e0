/* A game's review as JSON. */
#ifndef API_VIEWS_REVIEW_H
#define API_VIEWS_REVIEW_H

#include "api/reviews/review.h"

/* One object, with the turns that have been reviewed so far. */
void view_review(struct writer *, const struct game *, const struct review *);

#endif
