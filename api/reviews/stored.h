/* Reviews in the database, and the job that works on them. */
#ifndef API_REVIEWS_STORED_H
#define API_REVIEWS_STORED_H

#include "api/jobs/job.h"
#include "api/play/play.h"
#include "api/reviews/review.h"
#include "api/waking/topic.h"

/* Its keys are games' ids. Its cursors count a review's turns, and one more once it is done. */
extern const struct topic review_topic;

int64_t review_cursor(const struct review *);

/* Refuses with 404 if nobody has asked for the game's review. */
bool review_load(struct play *, const struct game *, struct review *);

/* Refuses a game that is not finished or too long. Asking again does no harm. */
bool review_ask(struct play *, const struct game *);

/* The job "review", whose subject is a game. It saves its work every few seconds and then goes to
 * the back of the queue, so a restart loses little and other players' reviews get their turn. */
struct job_outcome run_review(struct job *);

#endif
