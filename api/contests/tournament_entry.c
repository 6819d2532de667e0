#include "api/contests/tournament_entry.h"

#include <sodium.h>
#include <string.h>

#include "api/accounts/account.h"
#include "api/contests/clubs.h"
#include "api/play/codes.h"

enum { MAX_LIVE_TOURNAMENTS = 50, MAX_ENTRANTS = 2000, MAX_ROUND_ROBIN_ENTRANTS = 60 };

static bool check_room(struct play *play)
{
    int64_t count;

    return play_queried(play, tournaments_count_live(play->db, play->caller.id, &count)) &&
           (count < MAX_LIVE_TOURNAMENTS ||
            fail_limit(
                &play->problem, "tournaments", MAX_LIVE_TOURNAMENTS,
                "You play in or organise %d tournaments that have not ended, which is the most.",
                MAX_LIVE_TOURNAMENTS));
}

bool tournament_create(struct play *play, struct tournament_row *row)
{
    uint8_t *secret = arena_alloc(play->arena, SECRET_SIZE);
    struct club club;

    if (!check_not_muted(play->db, play->caller.id, &play->problem) || !check_room(play) ||
        (row->club && !club_lock_as_organiser(play, row->club, &club)))
        return false;
    randombytes_buf(secret, SECRET_SIZE);
    row->id = new_id(play->arena);
    row->join_code = new_join_code(play->arena);
    row->secret = (struct db_slice){secret, SECRET_SIZE};
    row->organiser = play->caller.id;
    if (!play_queried(play, tournaments_add(play->db, row)))
        return false;
    tournaments_schedule(play->db, row);
    return true;
}

/* A late joiner is paired from the next round on, so there must be one. */
static bool is_open_to_entries(const struct tournament *tournament)
{
    const struct schedule *schedule = &tournament->schedule;

    return tournament->status == GAME_OPEN ||
           (tournament->status == GAME_ACTIVE && schedule->rules.format == FORMAT_SWISS &&
            schedule->round < schedule->rules.rounds);
}

static int most_entrants(const struct tournament *tournament)
{
    return tournament->schedule.rules.format == FORMAT_ROUND_ROBIN ? MAX_ROUND_ROBIN_ENTRANTS
                                                                   : MAX_ENTRANTS;
}

bool tournament_takes_caller(const struct tournament *tournament)
{
    return is_open_to_entries(tournament) && !tournament->row.viewer.joined &&
           tournament->row.size < most_entrants(tournament);
}

static bool check_welcome(struct play *play, const struct tournament_row *row, const char *code)
{
    bool blocked;

    if (strcmp(row->visibility, visibility_names[PUBLIC]) != 0 && !row->viewer.organises &&
        !row->viewer.in_club && !code_fits(row->join_code, code))
        return fail_at(&play->problem, PROBLEM_WRONG_JOIN_CODE, "/join_code",
                       "Send the join_code from the tournament's link.");
    return play_queried(play, tournaments_blocks(play->db, row, play->caller.id, &blocked)) &&
           (!blocked || fail(&play->problem, PROBLEM_BLOCKED, "The organiser has blocked you."));
}

bool tournament_join(struct play *play, struct tournament *tournament, const char *join_code)
{
    const struct tournament_row *row = &tournament->row;
    struct problem *problem = &play->problem;

    if (!tournament_check_visible(play, tournament, join_code))
        return false;
    if (row->viewer.withdrawn) {
        fail(problem, PROBLEM_CONFLICT, "You have withdrawn from this tournament for good.");
        return fail_because(problem, "withdrawn");
    }
    if (row->viewer.joined)
        return true;
    if (!check_welcome(play, row, join_code))
        return false;
    if (!is_open_to_entries(tournament)) {
        fail(problem, PROBLEM_GAME_NOT_OPEN,
             "The tournament takes no more players. Only a Swiss does so after its start, until "
             "its last round is paired.");
        return fail_because(problem, "already_started");
    }
    if (!tournament_takes_caller(tournament))
        return fail_limit(problem, "tournament_players", most_entrants(tournament),
                          "The tournament has %d players, which is the most for its format.",
                          most_entrants(tournament));
    if (row->organiser != play->caller.id && !check_room(play))
        return false;
    tournaments_enter(play->db, row->id, play->caller.id);
    return true;
}

bool tournament_leave(struct play *play, struct tournament *tournament)
{
    const struct tournament_row *row = &tournament->row;

    if (!tournament_check_visible(play, tournament, NULL))
        return false;
    if (tournament->status == GAME_OPEN) {
        tournaments_remove_entrant(play->db, row->id, play->caller.id);
    } else if (tournament->status == GAME_ACTIVE && row->viewer.joined) {
        tournaments_withdraw(play->db, row->id, play->caller.id);
        tournaments_schedule(play->db, row);
    }
    return true;
}
