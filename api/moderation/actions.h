/* What moderators and the operator do about a player, a game or a message. Each act is recorded,
 * and its player is told. None of them reads a position, a plan or a note. */
#ifndef API_MODERATION_ACTIONS_H
#define API_MODERATION_ACTIONS_H

#include "api/jobs/job.h"
#include "api/moderation/subject.h"
#include "api/notices/batch.h"
#include "db/moderation.h"

enum { DEFAULT_SANCTION_DAYS = 7, MAX_SANCTION_DAYS = 36500 };

enum action_type {
    ACTION_WARN,
    ACTION_MUTE,
    ACTION_UNMUTE,
    ACTION_SUSPEND,
    ACTION_REINSTATE,
    ACTION_RENAME,
    ACTION_REMOVE_DISPLAY_NAME,
    ACTION_REMOVE_MESSAGE,
    ACTION_REMOVE_TITLE,
    ACTION_REMOVE_CLUB_NAME,
    ACTION_REMOVE_TOURNAMENT_NAME,
    ACTION_CANCEL_GAME,
    ACTION_DISMISS,
    ACTION_APPOINT,
    ACTION_DEMOTE,
    ACTION_TYPES
};

extern const char *const action_names[]; /* ends with NULL */

struct action {
    enum action_type type;
    struct subject_names names; /* with a report, they may be left to it */
    int64_t report;             /* which the act closes, or 0 */
    const char *reason;
    int64_t seconds;      /* of a mute or a suspension; 0 means the default */
    const char *new_name; /* of a rename; NULL means a random one */

    /* action_apply fills these in. */
    struct moderation_record record;
    struct notice_batch notices;
};

/* Call it in a transaction. The play's caller is a moderator, or nobody for the operator. */
bool action_apply(struct play *, struct action *);

/* Call it once that transaction is committed, on a slow worker. */
void action_finish(struct play *, struct action *);

/* The job "cancel". action_finish cancels a game itself, and this job repeats that in case the
 * server died in between. */
struct job_outcome run_cancel(struct job *);

#endif
