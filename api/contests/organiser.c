#include "api/contests/organiser.h"

#include <string.h>
#include <strings.h>

#include "api/accounts/account.h"
#include "api/contests/tournament_job.h"
#include "api/play/clock.h"
#include "api/play/seating.h"
#include "api/play/store.h"
#include "db/ratings.h"
#include "db/tournament_actions.h"

const char *const organiser_act_names[] = {"nudge", "add_time", "pause",    "resume",
                                           "award", "annul",    "withdraw", NULL};

/* What an act names, once it is found. */
struct act_target {
    const struct account *player;
    const struct pairing *pairing;
    struct tournament_game row;
    struct game *game;
    bool is_overruled; /* the act has changed how the game counts */
};

static bool conflict(struct play *play, const char *reason, const char *detail)
{
    fail(&play->problem, PROBLEM_CONFLICT, "%s", detail);
    return fail_because(&play->problem, reason);
}

static void record(struct play *play, const struct tournament *tournament,
                   struct organiser_record done)
{
    done.organiser = play->caller.id;
    tournament_actions_add(play->db, tournament->row.id, &done);
    tournaments_schedule(play->db, &tournament->row);
}

bool organiser_start(struct play *play, struct tournament *tournament)
{
    if (!tournament_check_organiser(play, tournament))
        return false;
    if (tournament->status != GAME_OPEN)
        return conflict(play, "already_started", "The tournament has started, or was cancelled.");
    if (!tournament_begin(play, tournament))
        return false;
    record(play, tournament, (struct organiser_record){.type = "start"});
    return true;
}

bool organiser_cancel(struct play *play, struct tournament *tournament)
{
    if (!tournament_check_organiser(play, tournament))
        return false;
    if (tournament->status != GAME_OPEN && tournament->status != GAME_ACTIVE)
        return conflict(play, "not_running", "The tournament has ended already.");
    tournament->status = GAME_CANCELLED;
    tournament->schedule.closed_rounds = 0;
    record(play, tournament, (struct organiser_record){.type = "cancel"});
    return true;
}

static bool need(struct play *play, const struct organiser_act *act, bool given,
                 const char *pointer)
{
    if (!given)
        fail_at(&play->problem, PROBLEM_MISSING_FIELD, pointer, "%s needs \"%s\".",
                organiser_act_names[act->type], pointer + 1);
    return given;
}

static bool find_player(struct play *play, const struct tournament *tournament, const char *name,
                        struct act_target *target)
{
    for (int i = 0; i < tournament->schedule.entrant_count; i++) {
        target->player = &tournament->players[i];
        if (strcasecmp(target->player->name, name) == 0)
            return true;
    }
    fail_at(&play->problem, PROBLEM_INVALID_FIELD, "/player", "%.40s is not in this tournament.",
            name);
    return fail_because(&play->problem, "not_entered");
}

/* The game's lock keeps its players' moves from overtaking the act. */
static bool find_game(struct play *play, const struct schedule *schedule, const char *id,
                      struct act_target *target)
{
    for (int i = 0; i < schedule->pairing_count; i++) {
        target->pairing = &schedule->pairings[i];
        for (int number = 0; number < target->pairing->game_count; number++) {
            target->row = *target->pairing->games[number].stored;
            if (strcmp(target->row.id, id) != 0)
                continue;
            tournament_games_lock(play->db, id);
            target->game = store_load(play, id, GAME_WHOLE);
            return target->game;
        }
    }
    fail_at(&play->problem, PROBLEM_NOT_FOUND, "/game", "The tournament has no such game.");
    return false;
}

/* The seats that an act is for: the named player's, or else both. */
static bool find_seats(struct play *play, const struct act_target *target, seat_set *seats)
{
    *seats = target->player ? game_seats_of(target->game, target->player->id) : ALL_SEATS;
    return *seats || fail_at(&play->problem, PROBLEM_INVALID_FIELD, "/player",
                             "%s does not play in that game.", target->player->name);
}

static bool change_clock(struct play *play, const struct organiser_act *act,
                         struct act_target *target)
{
    struct game *game = target->game;
    seat_set seats;

    if (game->status != GAME_ACTIVE)
        return conflict(play, "game_is_over", "That game has ended.");
    if (act->type == ACT_ADD_TIME) {
        if (!need(play, act, act->seconds, "/seconds") || !find_seats(play, target, &seats))
            return false;
        clock_add_time(game, seats, act->seconds);
    } else if (act->type != ACT_NUDGE) {
        int64_t length = act->seconds ? act->seconds * SECOND : DAY;

        target->row.paused_until = act->type == ACT_PAUSE ? game->time.now + length : 0;
        clock_pause(game, target->row.paused_until);
    }
    return true;
}

static bool change_result(struct play *play, const struct schedule *schedule,
                          const struct organiser_act *act, struct act_target *target)
{
    struct tournament_game *row = &target->row;
    enum game_outcome outcome = act->replay ? OUTCOME_REPLACED : OUTCOME_VOID;
    seat_set winner;

    if (row->round < schedule->round && is_knockout_round(&schedule->rules, schedule->round))
        return conflict(play, "round_is_past",
                        "A knockout round has been paired from that result, so it stands.");
    if (strcmp(row->outcome, game_outcome_names[OUTCOME_REPLACED]) == 0)
        return conflict(play, "game_is_over", "That game was annulled, and has been replaced.");
    if (act->type == ACT_AWARD) {
        if (!need(play, act, target->player, "/player") || !find_seats(play, target, &winner))
            return false;
        outcome = winner == seat_only((int)row->number % 2) ? OUTCOME_FIRST : OUTCOME_SECOND;
    }
    if (strcmp(row->outcome, game_outcome_names[outcome]) == 0)
        return true;
    row->outcome = game_outcome_names[outcome];
    row->margin = row->paused_until = 0;
    row->awarded = act->type == ACT_AWARD;
    target->is_overruled = true;
    return true;
}

static void tell(struct notice_batch *notices, const struct play *play,
                 const struct organiser_act *act, int64_t player)
{
    notice_batch_add(notices, (struct due_notice){player, NOTICE_ORGANISER, play->caller.id,
                                                  organiser_act_names[act->type], act->reason});
}

static bool act_on_game(struct play *play, const struct tournament *tournament,
                        const struct organiser_act *act, struct act_target *target,
                        struct notice_batch *notices)
{
    bool decides = act->type == ACT_AWARD || act->type == ACT_ANNUL;

    if (tournament->status != GAME_ACTIVE)
        return conflict(play, "not_running", "The tournament is not being played now.");
    if (!need(play, act, act->game, "/game") ||
        !find_game(play, &tournament->schedule, act->game, target) ||
        !(decides ? change_result(play, &tournament->schedule, act, target)
                  : change_clock(play, act, target)))
        return false;

    struct game *game = target->game;

    tournament_games_save(play->db, &target->row);
    notices->game = game->id;
    notices->version = game->version;
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (act->type != ACT_NUDGE || seat == game->turn.seat)
            tell(notices, play, act, game->seats[seat].person.id);
    notice_batch_queue(notices, play->db);
    if (target->is_overruled)
        ratings_annul(play->db, game->id);
    if (decides && !game_has_ended(game))
        seating_cancel(game, END_CANCELLED);
    return !game->changed || store_save(play, game);
}

static bool withdraw(struct play *play, const struct tournament *tournament,
                     const struct organiser_act *act, const struct account *player,
                     struct notice_batch *notices)
{
    if (!player)
        return need(play, act, false, "/player");
    if (tournament->status == GAME_OPEN)
        tournaments_remove_entrant(play->db, tournament->row.id, player->id);
    else if (tournament->status == GAME_ACTIVE)
        tournaments_withdraw(play->db, tournament->row.id, player->id);
    else
        return conflict(play, "not_running", "The tournament has ended.");
    tell(notices, play, act, player->id);
    notice_batch_queue(notices, play->db);
    return true;
}

bool organiser_act(struct play *play, struct tournament *tournament,
                   const struct organiser_act *act, struct notice_batch *notices)
{
    struct act_target target = {0};
    bool collected;

    *notices = (struct notice_batch){play->arena, .tournament = tournament->row.id};
    if (!tournament_check_organiser(play, tournament) ||
        (act->reason && !check_not_muted(play->db, play->caller.id, &play->problem)) ||
        !play_queried(play, tournament_games_collect(play->db, tournament->row.id, &collected)) ||
        !tournament_load_schedule(play, tournament) ||
        (act->player && !find_player(play, tournament, act->player, &target)) ||
        !(act->type == ACT_WITHDRAW ? withdraw(play, tournament, act, target.player, notices)
                                    : act_on_game(play, tournament, act, &target, notices)))
        return false;
    record(play, tournament,
           (struct organiser_record){organiser_act_names[act->type], notices->game, act->reason,
                                     .player = target.player ? target.player->id : 0,
                                     .seconds = act->seconds});
    return true;
}
