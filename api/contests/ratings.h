/* Ratings: how a stored one stands today, and the job that rates games. */
#ifndef API_CONTESTS_RATINGS_H
#define API_CONTESTS_RATINGS_H

#include "api/contests/glicko.h"
#include "api/jobs/job.h"
#include "api/play/play.h"
#include "db/ratings.h"

/* A rating whose deviation is greater is provisional. */
enum { PROVISIONAL_DEVIATION = 110 };

/* The rating with the deviation that idleness has added by that time. */
struct glicko rating_at(const struct rating_row *, int64_t time);

static inline bool rating_is_provisional(struct glicko rating)
{
    return rating.deviation > PROVISIONAL_DEVIATION;
}

/* Gives each player's present rating, or a newcomer's. */
bool ratings_find(struct play *, const struct ruleset *, const int64_t *players, size_t count,
                  struct glicko *);

/* The job "ratings", which has no subject. It counts the games that have finished, and takes out
 * the ones that have been annulled. */
struct job_outcome run_ratings(struct job *);

/* Works out all ratings again from the results, in one transaction. It gives the number of games.
 */
bool ratings_recompute(struct play *, int64_t *games);

#endif
