#include "api/play/seating.h"

#include <ctype.h>
#include <string.h>

#include "api/play/creation.h"
#include "api/play/names.h"
#include "api/play/referee.h"
#include "api/play/turns.h"
#include "db/game_players.h"

static int first_of(seat_set seats)
{
    return __builtin_ctz(seats);
}

/* In any letter case, and in a time that tells nothing of where it differs. */
bool seating_code_fits(const struct game *game, const char *code)
{
    const char *right = game->terms.join_code;
    int difference = 0;

    if (!code || strlen(code) != strlen(right))
        return false;
    for (size_t i = 0; right[i]; i++)
        difference |= tolower((unsigned char)code[i]) ^ right[i];
    return difference == 0;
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

    return play_queried(play, game_players_block(play->db, game->id, play->caller.id, &blocked)) &&
           (!blocked ||
            fail(&play->problem, PROBLEM_BLOCKED, "Somebody in this game does not play with you."));
}

bool play_join(struct play *play, struct game *game, int seat, const char *code)
{
    seat_set chosen = game_invitations_of(game, play->caller.id);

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

void seating_withdraw(struct game *game, int64_t player)
{
    if (player == game->terms.creator.id) {
        referee_record(game, (struct entry){ENTRY_CANCEL, .seat = NOBODY});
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
    if (game->status != GAME_OPEN)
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
