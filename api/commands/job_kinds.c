#include "api/jobs/job.h"

#include "api/jobs/sweep.h"
#include "api/notices/mail/mailer.h"
#include "api/notices/webhooks/outbox.h"
#include "api/play/absence.h"
#include "api/play/bots.h"
#include "api/play/upkeep.h"
#include "db/uptime.h"

const struct job_kind job_kinds[] = {
    {"upkeep", LANE_PROMPT, .run = run_upkeep},
    {"absence", LANE_CHORES, .run = run_absence},
    {"bot", LANE_THINKING, .run = run_bot},
    {"webhook", LANE_OUTGOING, .run = run_webhook},
    {"mail", LANE_MAIL, .run = run_mail},
    {"sweep", LANE_CHORES, .run = run_sweep, .recurring = true},
    {0},
};

void jobs_each_second(struct db *db)
{
    uptime_beat(db); /* should it fail, so does the query that follows */
}
