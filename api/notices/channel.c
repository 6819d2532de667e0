#include "api/notices/channel.h"

#include <string.h>
#include <sys/param.h>

#include "api/base/time.h"
#include "db/mailboxes.h"
#include "db/notice_settings.h"

enum { NOTICES_FOR_A_PROGRAM = 20, NOTICES_FOR_A_PERSON = 1000 }; /* read in one run */
enum { LONGEST_PAUSE = 3600, MAX_DOUBLINGS = 12 };

/* A turn is told during quiet hours unless it leaves this long to move after they end. */
#define TIME_TO_MOVE HOUR

/* The notices that a destination is to get, sooner or later. */
struct outbox {
    struct pending_notice *notices; /* oldest first */
    size_t count;
    int64_t last;           /* the newest notice that was looked at */
    bool has_more;          /* there are newer ones */
    int64_t quiet_end, now; /* as in struct notice_settings_row */
};

int64_t delivery_pause(int attempts, int64_t retry_after)
{
    int64_t pause = attempts > MAX_DOUBLINGS ? LONGEST_PAUSE : INT64_C(1) << (attempts - 1);

    return MIN(MAX(pause, retry_after), LONGEST_PAUSE);
}

static bool condition_holds(enum notice_condition condition, const struct pending_notice *pending)
{
    switch (condition) {
    case HOLDS_DURING_TURN:
        return pending->turn_stands;
    case HOLDS_WHILE_INVITED:
        return pending->invitation_stands;
    case HOLDS_WHILE_OFFERED:
        return pending->offer_stands;
    case HOLDS_WHILE_OPEN:
        return pending->game_is_open;
    case HOLDS_UNTIL_SEEN:
        return !pending->is_seen;
    default:
        return true;
    }
}

static bool is_news(const struct destination *to, const struct pending_notice *pending)
{
    const struct notice_definition *type = notice_type_named(pending->notice.type);

    if (!notice_awaits_player(type) && (pending->is_own_act || pending->notice.id <= to->added_at))
        return false;
    return MAX(pending->age, 0) < to->trust_for || condition_holds(type->condition, pending);
}

static bool is_told_by_another(const struct notice *notice, const struct notice_choices *choices,
                               const struct channel *channel)
{
    const char *other = notice_type_named(notice->type)->repeats;

    return other && notice->reason && strcmp(notice->reason, other) == 0 &&
           choices_allow(choices, channel->id, other);
}

/* Rows end when the job's connection is released, which it is for every outgoing call. */
static void copy_texts(struct arena *arena, struct notice *notice)
{
    const char **texts[] = {&notice->type,   &notice->game,       &notice->reason,
                            &notice->detail, &notice->actor,      &notice->ruleset,
                            &notice->title,  &notice->tournament, &notice->tournament_name};

    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        *texts[i] = arena_string(arena, *texts[i]);
}

static bool load_outbox(struct job *job, const struct channel *channel,
                        const struct destination *to, struct outbox *outbox)
{
    const struct notice_cursor *cursor = &to->cursor;
    struct db *db = job_db(job);
    struct notice_settings_row settings;
    struct rows rows;

    if (!notice_settings_load(db, cursor->player, &settings) ||
        !mailboxes_last_notice(db, cursor->player, &outbox->last) ||
        !(to->is_program
              ? notices_list(db, cursor->player, cursor->after, NOTICES_FOR_A_PROGRAM, &rows)
              : notices_pending(db, cursor, outbox->last, NOTICES_FOR_A_PERSON, &rows)))
        return false;

    struct notice_choices choices = choices_from_json(settings.choices);

    outbox->notices = arena_array(job->arena, (size_t)rows.count, sizeof *outbox->notices);
    outbox->has_more = to->is_program && rows.count == NOTICES_FOR_A_PROGRAM;
    outbox->quiet_end = to->is_program ? 0 : settings.quiet_end;
    outbox->now = settings.now;
    while (rows_next(&rows)) {
        struct pending_notice pending = {.notice = notice_from_row(&rows)};

        if (to->is_program)
            outbox->last = pending.notice.id;
        else
            pending = pending_notice_from_row(&rows);
        if (choices_allow(&choices, channel->id, pending.notice.type) &&
            (to->is_program ||
             (is_news(to, &pending) && !is_told_by_another(&pending.notice, &choices, channel)))) {
            copy_texts(job->arena, &pending.notice);
            outbox->notices[outbox->count++] = pending;
        }
    }
    return true;
}

static bool overrides_quiet_hours(const struct pending_notice *pending, int64_t quiet_end)
{
    const struct notice_definition *type = notice_type_named(pending->notice.type);

    return type->urgent || (type->condition == HOLDS_DURING_TURN && pending->deadline &&
                            pending->deadline < quiet_end + TIME_TO_MOVE);
}

/* The microseconds until a notice may be sent. */
static int64_t time_until_due(const struct destination *to, const struct outbox *outbox,
                              const struct pending_notice *pending)
{
    int64_t wait = MAX(to->delay - MAX(pending->age, 0), 0);

    if (outbox->quiet_end && !overrides_quiet_hours(pending, outbox->quiet_end))
        return MAX(wait, outbox->quiet_end - outbox->now);
    return wait;
}

/* Records that all is dealt with but the outbox's notices from the index `unsent` on. */
static bool settle(struct job *job, const struct channel *channel, const struct destination *to,
                   const struct outbox *outbox, size_t unsent, int64_t sent)
{
    int64_t through = unsent < outbox->count ? outbox->notices[unsent].notice.id - 1 : outbox->last;

    if (through <= to->cursor.after && !sent)
        return true;
    channel->settle(job_db(job), to, through, sent);
    return db_flush(job_db(job));
}

static struct job_outcome send_due(struct job *job, const struct channel *channel,
                                   const struct destination *to, const struct outbox *outbox,
                                   size_t due)
{
    size_t first = channel->sends_digests ? 0 : due;
    size_t count = channel->sends_digests ? outbox->count : 1;
    size_t unsent = first == 0 ? count : 0;
    struct job_outcome outcome = channel->send(job, to, &outbox->notices[first], count);

    if (outcome.result != JOB_DONE)
        return outcome;
    if (!settle(job, channel, to, outbox, unsent, outbox->notices[due].notice.id))
        return job_failed();
    return unsent < outbox->count || outbox->has_more ? job_again_in(0) : job_done();
}

struct job_outcome channel_run(struct job *job, const struct channel *channel)
{
    struct destination to = {0};
    struct outbox outbox = {0};
    int64_t shortest_wait = INT64_MAX;

    if (!channel->load(job, &to))
        return job_failed();
    if (!to.cursor.player)
        return job_done();
    if (to.pause > 0) /* a later notice does not cut a pause short */
        return job_again_in((double)to.pause / SECOND);
    if (!load_outbox(job, channel, &to, &outbox))
        return job_failed();
    for (size_t i = 0; i < outbox.count; i++) {
        int64_t wait = time_until_due(&to, &outbox, &outbox.notices[i]);

        if (wait == 0)
            return send_due(job, channel, &to, &outbox, i);
        shortest_wait = MIN(shortest_wait, wait);
    }
    if (!settle(job, channel, &to, &outbox, 0, 0))
        return job_failed();
    if (outbox.count > 0)
        return job_again_in((double)shortest_wait / SECOND);
    return outbox.has_more ? job_again_in(0) : job_done();
}
