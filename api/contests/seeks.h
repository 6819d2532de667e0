/* Finding an opponent: a seek waits until another has the same terms and a fitting rating. */
#ifndef API_CONTESTS_SEEKS_H
#define API_CONTESTS_SEEKS_H

#include "api/jobs/job.h"
#include "api/play/creation.h"
#include "db/seeks.h"

enum { MAX_SEEKS = 10 };

/* Each end is -1 unless the player has chosen it. */
struct rating_range {
    int64_t min, max;
};

/* Adds the caller's seek for the proposal's ruleset, options, clock and `rated`, in a transaction
 * that holds the lock on their account. If they wait with those terms already, it gives that seek's
 * id. */
bool seek_add(struct play *, struct proposal *, struct rating_range, int64_t *id, bool *added);

/* Pairs a seek if it waits and another fits. It gives the seek as it then stands. */
bool seek_try_pairing(struct play *, int64_t id, struct seek *);

/* Fails if a newer release made the seek. The terms point into it. */
bool seek_terms(const struct seek *, struct terms *);

/* The job "seek", whose subject is a seek's id. It tries again as the range widens, and removes the
 * seek when it has expired. */
struct job_outcome run_seek(struct job *);

#endif
