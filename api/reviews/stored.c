#include "api/reviews/stored.h"

#include <sodium.h>

#include "api/play/history.h"
#include "api/play/store.h"
#include "api/reviews/review_format.h"
#include "db/game_jobs.h"
#include "db/reviews.h"

#define LONGEST_RUN (2 * SECOND)

const struct topic review_topic = {"reviews", reviews_cursors};

int64_t review_cursor(const struct review *review)
{
    return review->count + review_is_done(review);
}

bool review_load(struct play *play, const struct game *game, struct review *review)
{
    struct db_slice bytes;
    bool found;

    *review = (struct review){0};
    if (!play_queried(play, reviews_load(play->db, game->id, &found, &bytes)))
        return false;
    if (!found)
        return fail(
            &play->problem, PROBLEM_NOT_FOUND,
            "Nobody has asked for a review of this game. Post to its /review once it is finished.");
    return review_format_read(bytes, game, review) ||
           fail(&play->problem, PROBLEM_SERVER_OUTDATED,
                "This server cannot read the review: a newer release saved it, or it is damaged.");
}

bool review_ask(struct play *play, const struct game *game)
{
    if (game->status != GAME_FINISHED)
        return fail(&play->problem, PROBLEM_GAME_NOT_FINISHED,
                    "The game is %s. Only a finished game can be reviewed.",
                    game_status_names[game->status]);
    if (game->version > MAX_REVIEWED_ENTRIES)
        return fail_limit(&play->problem, "review_entries", MAX_REVIEWED_ENTRIES,
                          "A review takes a game of up to %d log entries, and this one has %d.",
                          MAX_REVIEWED_ENTRIES, game->version);
    reviews_add(play->db, game->id);
    game_jobs_schedule(play->db, game->id, "review", game->time.now, play->caller.id);
    if (!play_queried(play, db_flush(play->db)))
        return false;
    jobs_wake();
    return true;
}

static bool read_transcript(struct play *play, struct game *game, struct transcript *transcript)
{
    struct entries log;
    int started = 0;

    if (!store_read_log(play, game, 0, game->version, &log))
        return false;
    for (size_t i = 0; i < log.count; i++)
        if (log.items[i].kind == ENTRY_START)
            started = log.items[i].version;

    const struct game *before = started ? history_at(play, game, started - 1) : NULL;
    const struct game *start = before ? history_at(play, game, started) : NULL;

    /* The whole replay checks every move, which the review then plays unchecked. */
    if (!start || !history_at(play, game, game->version))
        return false;
    *transcript = (struct transcript){&game->terms, before->state, start->state, start->luck_used,
                                      transcript_moves(&log, play->arena)};
    return true;
}

struct review_run {
    const struct job *job;
    int64_t end;
};

static bool should_pause(void *context)
{
    const struct review_run *run = context;

    return time_monotonic() >= run->end || job_interrupted(run->job);
}

struct job_outcome run_review(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};
    struct game *game = store_load(&play, job->subject, GAME_SUMMARY);
    struct transcript transcript;
    struct review review;

    if (!game || !review_load(&play, game, &review))
        return play.problem.code == PROBLEM_NOT_FOUND ? job_done() : job_failed();
    if (review_is_done(&review))
        return job_done();
    if (!read_transcript(&play, game, &transcript))
        return job_failed();
    job_release_db(job);

    int64_t cursor = review_cursor(&review);
    struct review_run run = {job, time_monotonic() + LONGEST_RUN};
    const struct review_effort effort = {randombytes_random(), REVIEW_TIME, should_pause,
                                         .context = &run};

    if (!review_continue(&review, &transcript, &effort, job->arena) ||
        !reviews_save(job_db(job), game->id, cursor, review_cursor(&review),
                      review_format_write(game, &review)))
        return job_failed();
    announce(job->service->waker, &review_topic, game->id, review_cursor(&review));
    return job_again_in(0); /* which finds it done, or else that another server saved first */
}
