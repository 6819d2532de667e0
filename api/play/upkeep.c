#include "api/play/upkeep.h"

#include "api/play/change.h"
#include "api/play/clock.h"
#include "api/play/invitations.h"
#include "api/play/referee.h"
#include "api/play/seating.h"
#include "db/game_players.h"

enum { TIMEOUTS_TO_FORFEIT = 3 };

static void remove_player(struct game *game, int64_t player)
{
    if (game->status == GAME_OPEN)
        seating_withdraw(game, player);
    for (int seat = 0; seat < game_seat_count(game) && game->status == GAME_ACTIVE; seat++)
        if (game->seats[seat].person.id == player && game->seats[seat].status == SEAT_PLAYING)
            seating_forfeit(game, seat, FORFEIT_ACCOUNT_DELETED);
    if (player == game->terms.creator.id && seating_is_left_to_bots(game))
        seating_cancel(game, END_CANCELLED);
}

static void follow_vacation(struct game *game, const struct absence *absence)
{
    if (game->status != GAME_ACTIVE || !game->terms.clock.vacation)
        return;
    for (int number = 0; number < game_seat_count(game); number++) {
        const struct seat *seat = &game->seats[number];
        int64_t known = seat->away_until > game->time.now ? seat->away_until : 0;

        if (seat->person.id == absence->player && known != absence->away_until) {
            clock_set_away(game, number, absence->away_until);
            game->changed = true;
        }
    }
}

static void follow_default_orders(struct game *game, const struct absence *absence)
{
    for (int number = 0; number < game_seat_count(game); number++) {
        struct seat *seat = &game->seats[number];
        bool differs = seat->orders.forced_moves != absence->orders.forced_moves ||
                       seat->orders.side_steps != absence->orders.side_steps;

        if (seat->person.id == absence->player && !seat->orders_chosen && differs) {
            seat->orders = absence->orders;
            game->changed = true;
        }
    }
}

static bool follow_accounts(struct play *play, struct game *game)
{
    struct absence absence;
    struct rows rows;

    if (!play_queried(play, game_players_absences(play->db, game->id, &rows)))
        return false;
    while (game_players_next_absence(&rows, &absence)) {
        if (absence.deleted) {
            remove_player(game, absence.player);
            continue;
        }
        follow_vacation(game, &absence);
        follow_default_orders(game, &absence);
    }
    return true;
}

static void time_out(struct game *game)
{
    int seat = game->turn.seat;

    referee_record(game, (struct entry){ENTRY_TIMEOUT, .seat = seat});
    if (game->terms.clock.on_timeout == TIMEOUT_FORFEIT ||
        game->seats[seat].timeouts >= TIMEOUTS_TO_FORFEIT)
        seating_forfeit(game, seat, FORFEIT_TIMED_OUT);
}

static void remind_or_time_out(struct game *game)
{
    if (game->status == GAME_OPEN)
        referee_record(game, (struct entry){ENTRY_EXPIRE, .seat = NOBODY});
    else if (clock_deadline(game) <= clock_now(game))
        time_out(game);
    else
        game->turn.reminded = game->changed = true;
}

static bool do_what_is_due(struct play *play, struct game *game, const void *no_argument)
{
    (void)no_argument;
    if (game_has_ended(game) || game->set_aside)
        return true;
    if (!follow_accounts(play, game) || !invitations_follow_blocks(play, game))
        return false;
    if (clock_alarm(game) && clock_alarm(game) <= clock_now(game))
        remind_or_time_out(game);
    return true;
}

struct game *play_upkeep(struct play *play, const char *id)
{
    return play_change(play, store_load(play, id, GAME_WHOLE), do_what_is_due, NULL);
}

struct job_outcome run_upkeep(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};
    const struct game *game = play_upkeep(&play, job->subject);

    if (!game)
        return play.problem.code == PROBLEM_NOT_FOUND ? job_done() : job_failed();
    if (game_has_ended(game) || game->set_aside || !clock_alarm(game))
        return job_done();
    return job_again_in((double)(clock_alarm(game) - clock_now(game)) / SECOND);
}
