#include "api/notices/mail/mailer.h"

#include "api/base/time.h"
#include "api/notices/mail/smtp.h"
#include "db/mailboxes.h"
#include "db/players.h"

static struct job_outcome ask_to_confirm(struct job *job, const struct addressee *to)
{
    struct letter letter = confirmation_letter(job->arena, &job->service->settings, to);
    const char *code = arena_string(job->arena, to->email.confirm_code);

    return send_letter(job, &letter) && mail_note_asked(job_db(job), code) ? job_done()
                                                                           : job_failed();
}

static int64_t longest_wait(struct rows reminders)
{
    struct reminder reminder;
    int64_t longest = 0;

    while (mail_next_reminder(&reminders, &reminder))
        if (reminder.waited > longest)
            longest = reminder.waited;
    return longest;
}

/* The delay spares those who are playing just now, and lets several turns share a mail. */
static struct job_outcome remind(struct job *job, const struct addressee *to)
{
    const struct settings *settings = &job->service->settings;
    struct rows reminders;
    int64_t last_notice;

    if (!mailboxes_last_notice(job_db(job), job->owner, &last_notice) ||
        !mail_reminders(job_db(job), job->owner, last_notice, &reminders))
        return job_failed();
    if (reminders.count > 0) {
        int64_t early = settings->mail_delay * SECOND - longest_wait(reminders);

        if (early > 0)
            return job_again_in((double)early / SECOND);

        struct letter letter = reminder_letter(job->arena, settings, to, reminders);

        if (!send_letter(job, &letter))
            return job_failed();
    }
    return mailboxes_note_mailed(job_db(job), job->owner, last_notice) ? job_done() : job_failed();
}

struct job_outcome run_mail(struct job *job)
{
    struct account account;
    struct addressee to;

    if (!job->service->settings.smtp_url)
        return job_done();
    if (!players_load(job_db(job), job->owner, &account) ||
        !mail_load(job_db(job), job->owner, &to.email))
        return job_failed();
    to.player = account.name;
    if (to.email.to_be_asked)
        return ask_to_confirm(job, &to);
    return to.email.confirmed ? remind(job, &to) : job_done();
}
