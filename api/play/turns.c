#include "api/play/turns.h"

#include "api/play/referee.h"

static const char *what_start_needs(const struct game *game)
{
    return game_is_full(game) ? " It starts when all its players have posted to /ready."
                              : " It starts when all its seats are filled.";
}

bool play_check_playing(struct play *play, const struct game *game)
{
    seat_set held = game_seats_for(game, play_viewer(play));

    if (!held && !game_invitations_of(game, play->caller.id))
        return fail(&play->problem, PROBLEM_NOT_YOUR_SEAT, "You have no seat in this game.");
    if (!play_check_readable(play, game))
        return false;
    if (game->status != GAME_ACTIVE)
        return fail(&play->problem, PROBLEM_GAME_NOT_ACTIVE, "The game is %s.%s",
                    game_status_names[game->status],
                    game->status == GAME_OPEN ? what_start_needs(game) : "");
    if (!(held & game_seats_with(game, SEAT_PLAYING)))
        return fail(&play->problem, PROBLEM_NOT_YOUR_SEAT,
                    "Your seat is forfeited, and a bot plays it.");
    return true;
}

bool play_check_turn(struct play *play, const struct game *game)
{
    if (!play_check_playing(play, game))
        return false;
    if (game_awaits_viewer(game, play_viewer(play)))
        return true;
    return fail(&play->problem, PROBLEM_NOT_YOUR_TURN,
                "Seat %d %s. Wait with ?until=my_turn&wait=60 on the game.", game->turn.seat,
                game->turn.timed_out ? "ran out of time, and a bot is finishing its turn"
                                     : "is to move");
}

/* This comes before the rules' check, whose refusal could give away a tile or a card that the
 * earlier moves of the request would draw. The request is then not saved, so the look would be
 * free. */
static bool may_go_on(const struct game *game, struct viewer viewer, struct refusal *why)
{
    if (game->has_shown)
        return refuse(why, "past_hidden",
                      "The move before it leads to a draw, a roll, a hidden card or the end. Send "
                      "the moves up to there, and look at the answer first.");
    if (!game_awaits_viewer(game, viewer))
        return refuse(why, "past_turn", "The move before it ends your turn.");
    return true;
}

static bool may_play(const struct game *game, move_t *move, struct refusal *why)
{
    if (!game->terms.ruleset->check(game->state, move, why))
        return false;
    return game->mode != GAME_PREVIEW || !game_move_reveals(game, *move) ||
           refuse(why, "would_reveal", "This move turns a hidden card, so it has no preview.");
}

static bool fail_move(struct play *play, const struct sent_moves *sent, int index,
                      const struct refusal *why)
{
    struct refusal numbered = *why;

    if (sent->count > 1)
        refuse_field(&numbered, why->field, why->reason, "Move %d of %d: %s", index + 1,
                     sent->count, why->detail);
    return fail_refused(&play->problem, PROBLEM_ILLEGAL_MOVE,
                        sent->in_array ? arena_format(play->arena, "/%d", index) : "", &numbered);
}

bool play_moves(struct play *play, struct game *game, const struct sent_moves *sent)
{
    for (int i = 0; i < sent->count; i++) {
        move_t move = sent->moves[i];
        struct refusal why;

        if (!may_go_on(game, play_viewer(play), &why) || !may_play(game, &move, &why))
            return fail_move(play, sent, i, &why);
        referee_record(game, (struct entry){ENTRY_MOVE, game->turn.seat, .move = move});
    }
    return true;
}

bool play_undo(struct play *play, struct game *game)
{
    if (!play_check_turn(play, game))
        return false;
    if (game->trail.count == 0)
        return fail(&play->problem, PROBLEM_CANNOT_UNDO,
                    "There is no move to take back. Undo goes no further than the last draw, "
                    "roll, turned card, change of seat or automatic move. A whole turn is taken "
                    "back with /takeback.");
    referee_record(game, (struct entry){ENTRY_UNDO, .seat = game->turn.seat});
    return true;
}
