#include "api/notices/mail/channel.h"

#include <stdlib.h>
#include <sys/param.h>

#include "api/notices/batch.h"
#include "api/notices/channel.h"
#include "api/notices/mail/compose.h"
#include "api/notices/mail/smtp.h"
#include "db/mail_queue.h"
#include "db/mailboxes.h"
#include "db/players.h"

/* Mail waits for as long as the mail server fails, and should go soon after it is mended. */
enum { LONGEST_MAIL_PAUSE = 240 };

static struct job_outcome try_again(const struct job *job, int attempts)
{
    return job_again_in(
        job_interrupted(job) ? 0 : (double)MIN(delivery_pause(attempts, 0), LONGEST_MAIL_PAUSE));
}

/* Stops mail to an address, and tells the player by their other channels. */
static bool record_refusal(struct job *job, const char *address, const char *reply)
{
    struct notice_batch notices = {.arena = job->arena};
    struct db *db = job_db(job);
    struct account account;
    bool was_new;

    db_begin(db);
    if (!players_lock(db, job->owner, &account) ||
        !mail_note_refusal(db, job->owner, address, reply, &was_new))
        return false;
    mailboxes_refresh(db, job->owner);
    if (was_new)
        notice_batch_add(
            &notices, (struct due_notice){
                          job->owner, NOTICE_MAIL_REFUSED,
                          .detail = arena_format(job->arena, "The mail server said: %s", reply)});
    notice_batch_queue(&notices, db);
    if (!db_commit(db))
        return false;
    notice_batch_announce(&notices, job->service->waker);
    return true;
}

/* Whether the mail needs no further attempt. */
static bool send_mail(struct job *job, const struct mail *mail)
{
    struct smtp_result result = smtp_send(job, mail);

    if (result.outcome == SMTP_ADDRESS_REFUSED)
        return record_refusal(job, mail->to, result.reply);
    return result.outcome != SMTP_TRY_LATER;
}

static struct job_outcome send_to_player(struct job *job, const struct addressee *to,
                                         const struct mail *mail)
{
    int attempts = send_mail(job, mail) ? 0 : to->email.attempts + 1;

    if (attempts != to->email.attempts) /* should this fail, only the next pause is wrong */
        (void)mail_note_attempts(job_db(job), job->owner, attempts);
    return attempts ? try_again(job, attempts) : job_done();
}

static bool load_addressee(struct job *job, struct addressee *to)
{
    struct account account;

    if (!players_load(job_db(job), job->owner, &account) ||
        !mail_load(job_db(job), job->owner, &to->email))
        return false;
    to->name = arena_string(job->arena, account.name);
    to->email.address = arena_string(job->arena, to->email.address);
    to->email.confirm_code = arena_string(job->arena, to->email.confirm_code);
    to->email.unsubscribe_code = arena_string(job->arena, to->email.unsubscribe_code);
    return true;
}

static bool load_address(struct job *job, struct destination *to)
{
    struct addressee *addressee = arena_alloc(job->arena, sizeof *addressee);
    struct mail_cursor cursor;

    if (!mailboxes_mail_cursor(job_db(job), job->owner, &cursor) || !load_addressee(job, addressee))
        return false;
    /* The delay spares those who are playing just now, and lets several notices share a mail. */
    if (cursor.wants_mail && addressee->email.confirmed)
        *to = (struct destination){
            .id = job->owner,
            .cursor = {job->owner, .after = cursor.mailed},
            .delay = job->service->settings.mail_delay * SECOND,
            .added_at = cursor.confirmed,
            .details = addressee,
        };
    return true;
}

static struct job_outcome send_digest(struct job *job, const struct destination *to,
                                      const struct pending_notice *notices, size_t count)
{
    struct mail mail =
        compose_digest(job->arena, &job->service->settings, to->details, notices, count);

    return send_to_player(job, to->details, &mail);
}

static void settle_address(struct db *db, const struct destination *to, int64_t through,
                           int64_t sent)
{
    (void)sent;
    mailboxes_note_mailed(db, to->id, through);
}

static struct job_outcome ask_to_confirm(struct job *job, const struct addressee *to)
{
    struct mail mail = compose_confirmation(job->arena, &job->service->settings, to);
    struct job_outcome outcome = send_to_player(job, to, &mail);

    if (outcome.result != JOB_DONE)
        return outcome;
    return mail_note_asked(job_db(job), to->email.confirm_code) ? job_done() : job_failed();
}

struct job_outcome run_mail(struct job *job)
{
    static const struct channel mail = {CHANNEL_MAIL, .sends_digests = true, .load = load_address,
                                        .send = send_digest, .settle = settle_address};
    struct addressee to;

    if (!job->service->settings.smtp_url)
        return job_done();
    if (!load_addressee(job, &to))
        return job_failed();
    return to.email.to_be_asked ? ask_to_confirm(job, &to) : channel_run(job, &mail);
}

struct job_outcome run_queued_mail(struct job *job)
{
    int64_t id = strtoll(job->subject, NULL, 10);
    struct queued_mail queued;

    if (!mail_queue_load(job_db(job), id, &queued))
        return job_failed();

    struct mail mail = {
        .to = arena_string(job->arena, queued.address),
        .subject = queued.subject,
        .text = queued.text,
        .identity = queued.message_id,
    };

    if (!mail.to || !job->service->settings.smtp_url || send_mail(job, &mail))
        return mail_queue_remove(job_db(job), id) ? job_done() : job_failed();
    return mail_queue_note_attempt(job_db(job), id) ? try_again(job, queued.attempts + 1)
                                                    : job_failed();
}
