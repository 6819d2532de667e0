#include "api/contests/tournament_job.h"

#include "api/contests/pairing/progress.h"
#include "api/contests/tournament_notices.h"
#include "api/contests/tournament_tables.h"

/* A tournament that nobody starts is cancelled after this. */
#define OPEN_LIFE (90 * DAY)

/* Nothing tells a tournament that one of its games has been set aside, so it looks now and then. */
enum { CHECK_SECONDS = 900 };

static bool load_blocks(struct play *play, struct tournament *tournament)
{
    struct schedule *schedule = &tournament->schedule;
    struct rows rows;

    if (schedule->rules.format != FORMAT_SWISS)
        return true;
    if (!play_queried(play, tournaments_blocked_pairs(play->db, tournament->row.id, &rows)))
        return false;

    struct blocked_pair *blocks = arena_array(play->arena, (size_t)rows.count, sizeof *blocks);

    for (int i = 0; rows_next(&rows); i++)
        blocks[i] = (struct blocked_pair){{(int)row_int(&rows, 0), (int)row_int(&rows, 1)}};
    schedule->blocks = blocks;
    schedule->block_count = rows.count;
    return true;
}

bool tournament_begin(struct play *play, struct tournament *tournament)
{
    struct terms terms;

    if (!tournament_read_terms(play, &tournament->row, &terms))
        return false;
    tournaments_seed(play->db, tournament->row.id, terms.ruleset->name);
    tournament->status = GAME_ACTIVE;
    if (!tournament_load_schedule(play, tournament) || !load_blocks(play, tournament))
        return false;
    if (tournament->schedule.entrant_count < 2) {
        fail(&play->problem, PROBLEM_CONFLICT, "A tournament needs at least two players.");
        return fail_because(&play->problem, "too_few_players");
    }
    schedule_advance(&tournament->schedule);
    if (tournament->schedule.finished)
        tournament->status = GAME_FINISHED;
    return true;
}

static int64_t start_time(const struct tournament_row *row)
{
    return row->starts_at ? row->starts_at : row->created + OPEN_LIFE;
}

static bool start_or_cancel(struct play *play, struct tournament *tournament)
{
    if (tournament->row.starts_at && tournament_begin(play, tournament))
        return true;
    tournament->status = GAME_CANCELLED;
    return !tournament->row.starts_at || play->problem.code == PROBLEM_CONFLICT;
}

static int count_games(const struct schedule *schedule)
{
    int count = 0;

    for (int i = 0; i < schedule->pairing_count; i++)
        count += schedule->pairings[i].game_count;
    return count;
}

static bool advance(struct play *play, struct tournament *tournament, bool *changed)
{
    struct schedule *schedule = &tournament->schedule;

    if (!play_queried(play, tournament_games_collect(play->db, tournament->row.id, changed)) ||
        !tournament_load_schedule(play, tournament) || !load_blocks(play, tournament))
        return false;

    struct schedule before = *schedule;
    int games = count_games(schedule);

    schedule_advance(schedule);
    if (schedule->finished)
        tournament->status = GAME_FINISHED;
    *changed |= schedule->finished || schedule->round != before.round ||
                schedule->closed_rounds != before.closed_rounds || count_games(schedule) != games;
    return true;
}

/* The part that changes only the tournament's own rows, in one transaction. */
static bool update(struct play *play, const char *id, struct tournament *tournament)
{
    bool changed = false;

    db_begin(play->db);
    if (!tournament_lock(play, id, tournament))
        return false;
    if (tournament->status == GAME_ACTIVE && !advance(play, tournament, &changed))
        return false;
    if (tournament->status == GAME_OPEN && start_time(&tournament->row) <= tournament->row.now) {
        if (!start_or_cancel(play, tournament))
            return false;
        changed = true;
    }
    if ((changed && !tournament_save(play, tournament)) || !play_queried(play, db_commit(play->db)))
        return false;
    if (changed)
        tournament_announce(play, tournament);
    return true;
}

static struct job_outcome run(struct play *play, const char *id)
{
    struct tournament tournament;
    bool all_done;

    if (!update(play, id, &tournament)) {
        db_rollback(play->db);
        return job_failed();
    }
    if (tournament.status == GAME_OPEN)
        return job_again_in((double)(start_time(&tournament.row) - tournament.row.now) / SECOND);
    if (!tournament_load_whole(play, id, &tournament) ||
        !tournament_tend_tables(play, &tournament, &all_done))
        return job_failed();
    if (!all_done)
        return job_again_in(0);
    if (tournament.status == GAME_ACTIVE)
        return job_again_in(CHECK_SECONDS);
    return tournament_tell_of_end(play, &tournament) ? job_done() : job_failed();
}

void tournament_run_now(const struct play *request, const char *id)
{
    struct play play = {request->service, request->db, .arena = request->arena};

    run(&play, id);
    jobs_wake();
}

struct job_outcome run_tournament(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};

    return run(&play, job->subject);
}
