#include "api/commands/job_kinds.h"

#include "api/accounts/sign_in_links.h"
#include "api/contests/game_ended.h"
#include "api/contests/ratings.h"
#include "api/contests/seeks.h"
#include "api/contests/tournament_job.h"
#include "api/jobs/sweep.h"
#include "api/moderation/actions.h"
#include "api/notices/mail/channel.h"
#include "api/notices/push/channel.h"
#include "api/notices/webhooks/channel.h"
#include "api/play/absence.h"
#include "api/play/bots.h"
#include "api/play/results.h"
#include "api/play/upkeep.h"
#include "api/reviews/stored.h"
#include "api/waking/waker.h"
#include "db/uptime.h"

static const struct job_kind kinds[] = {
    {"upkeep", QUEUE_PROMPT, .run = run_upkeep},
    {"absence", QUEUE_CHORES, .run = run_absence},
    {"bot", QUEUE_QUICK, .run = run_bot},
    {"bot_thinking", QUEUE_THINKING, .run = run_bot},
    {"bot_background", QUEUE_BACKGROUND, .run = run_bot},
    {"game_ended", QUEUE_PROMPT, .run = run_game_ended},
    {"ratings", QUEUE_CHORES, .run = run_ratings},
    {"seek", QUEUE_PROMPT, .run = run_seek},
    {"backfill_results", QUEUE_CHORES, .run = run_backfill_results},
    {"review", QUEUE_BACKGROUND, .run = run_review},
    {"webhook", QUEUE_OUTGOING, .run = run_webhook},
    {"push", QUEUE_OUTGOING, .run = run_push},
    {"mail", QUEUE_MAIL, .run = run_mail},
    {"queued_mail", QUEUE_MAIL, .run = run_queued_mail},
    {"sign_in_mail", QUEUE_PROMPT, .run = run_sign_in_mail},
    {"tournament", QUEUE_CHORES, .run = run_tournament},
    {"cancel", QUEUE_CHORES, .run = run_cancel},
    {"sweep", QUEUE_CHORES, .run = run_sweep, .recurring = true},
    {0},
};

/* Should the beat fail, so does the query that follows. */
static void each_second(const struct service *service, struct db *db)
{
    struct beat beat;

    if (uptime_beat(db, &beat))
        waker_note_beat(service->waker, beat);
}

const struct job_table job_table = {kinds, each_second};
