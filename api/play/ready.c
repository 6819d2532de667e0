#include "api/play/ready.h"

#include "api/play/referee.h"

/* A word that has more than half of its time left is not renewed, which keeps the log short. */
static bool is_news(const struct game *game, const struct seat *seat, bool is_ready)
{
    int64_t left = seat->ready_until - game->time.now;

    return is_ready ? left < READY_LIFE / 2 : left > 0;
}

bool play_ready(struct play *play, struct game *game, bool is_ready)
{
    seat_set held = game_seats_of(game, play->caller.id);

    if (!held)
        return fail(&play->problem, PROBLEM_NOT_YOUR_SEAT,
                    "You have no seat in this game. Join it first.");
    if (game->status != GAME_OPEN)
        return fail(&play->problem, PROBLEM_GAME_NOT_OPEN, "The game is %s.",
                    game_status_names[game->status]);
    if (!game->terms.clock.ready)
        return fail(&play->problem, PROBLEM_CONFLICT,
                    "Nobody has to be ready for this game. It starts when its seats are filled.");
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (seat_in(held, seat) && is_news(game, &game->seats[seat], is_ready))
            referee_record(game, (struct entry){ENTRY_READY, seat, .agrees = is_ready});
    referee_start_if_full(game);
    return true;
}
