#include "api/jobs/job.h"

#include "api/jobs/sweep.h"
#include "api/mail/mailer.h"
#include "api/webhooks/outbox.h"

const struct job_kind job_kinds[] = {
    {"webhook", LANE_OUTGOING, .run = run_webhook},
    {"mail", LANE_OUTGOING, .run = run_mail},
    {"sweep", LANE_CHORES, .run = run_sweep, .recurring = true},
    {0},
};

void jobs_each_second(struct db *db)
{
    (void)db;
}
