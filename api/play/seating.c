#include "api/play/seating.h"

#include <string.h>

#include "api/play/change.h"
#include "api/play/codes.h"
#include "api/play/creation.h"
#include "api/play/invitations.h"
#include "api/play/names.h"
#include "api/play/rated.h"
#include "api/play/referee.h"
#include "api/play/turns.h"
#include "db/invitations.h"

static int first_of(seat_set seats)
{
    return __builtin_ctz(seats);
}

bool seating_code_fits(const struct game *game, const char *code)
{
    return code_fits(game->terms.join_code, code);
}

static bool choose_open_seat(struct play *play, const struct game *game, int wanted,
                             const char *code, seat_set *chosen)
{
    seat_set open = game_seats_with(game, SEAT_OPEN);
    bool needs_code = game->terms.visibility != PUBLIC && play->caller.id != game->terms.creator.id;

    if (game_seats_of(game, play->caller.id))
        return fail(&play->problem, PROBLEM_ALREADY_SEATED, "You have a seat in this game.");
    if (!open)
        return fail(&play->problem, PROBLEM_NO_FREE_SEAT,
                    "Every seat is taken, or is kept for somebody who is invited.");
    if (needs_code && !seating_code_fits(game, code))
        return fail_at(&play->problem, PROBLEM_WRONG_JOIN_CODE, "/join_code",
                       "Send the game's join_code. Those who are seated see it in the view.");
    if (wanted != NOBODY && !seat_in(open, wanted))
        return fail_at(&play->problem, PROBLEM_NO_FREE_SEAT, "/seat",
                       "Seat %d is not open. Leave out \"seat\" to take any that is.", wanted);
    *chosen = seat_only(wanted == NOBODY ? first_of(open) : wanted);
    return true;
}

static bool check_welcome(struct play *play, const struct game *game)
{
    bool blocked;

    return play_queried(play, invitations_joining_blocked(
                                  play->db, game->id, play->caller.id,
                                  game_invitations_of(game, play->caller.id), &blocked)) &&
           (!blocked ||
            fail(&play->problem, PROBLEM_BLOCKED, "Somebody in this game does not play with you."));
}

bool play_join(struct play *play, struct game *game, int seat, const char *code)
{
    seat_set chosen = game_invitations_of(game, play->caller.id);

    if (!play_check_readable(play, game))
        return false;
    if (game->status == GAME_CANCELLED)
        return fail(&play->problem, PROBLEM_GAME_NOT_OPEN, "The game has been cancelled.");
    if ((!chosen && !choose_open_seat(play, game, seat, code, &chosen)) ||
        !check_welcome(play, game) || !play_check_room(play) ||
        !names_look_up(play, (struct person *[]){&play->caller}, 1))
        return false;
    for (; chosen; chosen &= chosen - 1)
        referee_record(game, (struct entry){ENTRY_JOIN, first_of(chosen), .person = play->caller});
    referee_start_if_full(game);
    return true;
}

static bool same_holder(const struct seat *one, const struct seat *other)
{
    if (one->is_bot || other->is_bot)
        return one->is_bot == other->is_bot && one->level == other->level;
    return one->person.id == other->person.id;
}

/* A name is compared first, so that a repeated request meets no limit on invitations. */
static bool holds_already(const struct seat *seat, const struct seat *holder)
{
    if (holder->status != SEAT_INVITED)
        return same_holder(seat, holder);
    return seat->person.id && strcasecmp(seat->person.name, holder->person.name) == 0;
}

bool play_change_seat(struct play *play, struct game *game, int number, const struct seat *holder)
{
    struct seat *seats = arena_copy(play->arena, game->seats, sizeof game->seats);
    struct seat *seat = &seats[number];

    if (play->caller.id != game->terms.creator.id)
        return fail(&play->problem, PROBLEM_FORBIDDEN,
                    "Only the game's creator changes its seats.");
    if (holds_already(seat, holder))
        return true;
    if (game->status != GAME_OPEN)
        return fail(&play->problem, PROBLEM_GAME_NOT_OPEN,
                    "The game is %s, so its seats are settled.", game_status_names[game->status]);
    if (seat->status != SEAT_OPEN && seat->status != SEAT_INVITED)
        return fail(&play->problem, PROBLEM_NO_FREE_SEAT,
                    "Seat %d is taken. Only an open or an invited seat can be changed.", number);
    *seat = *holder;
    if ((seat->status == SEAT_INVITED &&
         !invitation_check(play, seats, game_seat_count(game), number, "/holder")) ||
        !rated_check_seats(&game->terms, seats, "/holder", &play->problem) ||
        !names_look_up(play, (struct person *[]){&seat->person}, 1))
        return false;
    referee_record(game, (struct entry){ENTRY_SEAT, number, .seats = seat});
    referee_start_if_full(game);
    return true;
}

bool seating_is_left_to_bots(const struct game *game)
{
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (game->seats[seat].person.id && game->seats[seat].status == SEAT_PLAYING)
            return false;
    return game->status == GAME_ACTIVE && !game->terms.rated;
}

void seating_cancel(struct game *game, enum end_reason reason)
{
    referee_record(game, (struct entry){ENTRY_CANCEL, NOBODY, .end_reason = reason});
}

static bool cancel_as_moderator(struct play *play, struct game *game, const void *no_argument)
{
    (void)no_argument;
    if (game_has_ended(game))
        return fail(&play->problem, PROBLEM_GAME_NOT_ACTIVE, "The game is %s already.",
                    game_status_names[game->status]);
    seating_cancel(game, END_MODERATED);
    return true;
}

struct game *play_cancel_by_moderator(struct play *play, const char *id)
{
    return play_change(play, store_load(play, id, GAME_WHOLE), cancel_as_moderator, NULL);
}

/* Nobody can play on in such a game, so whoever has a part in it may end it. */
static bool cancel_if_set_aside(const struct play *play, struct game *game)
{
    if (!game->set_aside || game_has_ended(game) || !game_involves(game, play->caller.id))
        return false;
    seating_cancel(game, END_CANCELLED);
    return true;
}

void seating_withdraw(struct game *game, int64_t player)
{
    if (player == game->terms.creator.id) {
        seating_cancel(game, END_CANCELLED);
        return;
    }
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (game->seats[seat].person.id == player)
            referee_record(game, (struct entry){ENTRY_LEAVE, .seat = seat});
}

bool play_leave(struct play *play, struct game *game)
{
    if (!game_involves(game, play->caller.id))
        return fail(&play->problem, PROBLEM_NOT_YOUR_SEAT,
                    "You have no seat in this game, and no invitation to it.");
    if (cancel_if_set_aside(play, game))
        return true;
    if (game->status != GAME_OPEN &&
        !(play->caller.id == game->terms.creator.id && seating_is_left_to_bots(game)))
        return fail(&play->problem, PROBLEM_GAME_NOT_OPEN, "The game is %s.%s",
                    game_status_names[game->status],
                    game->status == GAME_ACTIVE ? " To give it up, resign." : "");
    seating_withdraw(game, play->caller.id);
    return true;
}

void seating_forfeit(struct game *game, int seat, enum forfeit why)
{
    referee_record(game, (struct entry){ENTRY_FORFEIT, seat, .forfeit = why});
}

bool play_resign(struct play *play, struct game *game, int seat)
{
    seat_set held = game_seats_for(game, play_viewer(play)) & game_seats_with(game, SEAT_PLAYING);

    if (cancel_if_set_aside(play, game))
        return true;
    if (!play_check_playing(play, game))
        return false;
    if (seat == NOBODY)
        seat = seat_in(held, game->turn.seat) ? game->turn.seat : first_of(held);
    if (!seat_in(held, seat))
        return fail_at(&play->problem, PROBLEM_NOT_YOUR_SEAT, "/seat", "You do not play seat %d.",
                       seat);
    seating_forfeit(game, seat, FORFEIT_RESIGNED);
    return true;
}
