#include "api/contests/tournament_notices.h"

#include "api/contests/pairing/standings.h"
#include "api/notices/batch.h"

/* The entrant who alone came first, or -1. */
static int find_winner(const struct tournament *tournament)
{
    if (tournament->status != GAME_FINISHED || tournament->schedule.entrant_count < 2)
        return -1;

    const struct standing *best = standings(&tournament->schedule);

    return best[1].rank > 1 ? best[0].entrant : -1;
}

static void add_notices(struct notice_batch *batch, const struct tournament *tournament,
                        int64_t canceller)
{
    const struct schedule *schedule = &tournament->schedule;
    const char *status = game_status_names[tournament->status];
    int64_t organiser = tournament->row.organiser;
    int winner = find_winner(tournament);
    bool has_told_organiser = false;

    for (int i = 0; i < schedule->entrant_count; i++) {
        int64_t player = schedule->entrants[i].player;

        if (schedule->entrants[i].withdrawn)
            continue;
        has_told_organiser |= player == organiser;
        notice_batch_add(batch, (struct due_notice){player, NOTICE_TOURNAMENT, canceller,
                                                    .reason = i == winner ? "won" : status});
    }
    if (!has_told_organiser)
        notice_batch_add(
            batch, (struct due_notice){organiser, NOTICE_TOURNAMENT, canceller, .reason = status});
}

bool tournament_tell_of_end(struct play *play, const struct tournament *tournament)
{
    struct notice_batch batch = {play->arena, .tournament = tournament->row.id};
    int64_t canceller;
    bool is_first;

    db_begin(play->db);
    if (tournaments_mark_end_told(play->db, tournament->row.id, &is_first, &canceller) &&
        is_first) {
        add_notices(&batch, tournament, canceller);
        notice_batch_queue(&batch, play->db);
    }
    if (!play_queried(play, db_commit(play->db)))
        return false;
    notice_batch_announce(&batch, play->service->waker);
    return true;
}
