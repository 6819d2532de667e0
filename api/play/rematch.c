#include "api/play/rematch.h"

#include <string.h>

#include "api/notices/batch.h"
#include "api/play/change.h"
#include "api/play/creation.h"
#include "api/play/seating.h"
#include "db/games.h"

/* Whoever loses the race to make the rematch finds it on the next try. */
enum { MAX_TRIES = 3 };

static bool check_rematch(struct play *play, const struct game *source)
{
    if (!game_involves(source, play->caller.id))
        return fail(&play->problem, PROBLEM_NOT_YOUR_SEAT,
                    "A rematch is for the game's own players. Anybody can fork it.");
    if (source->status != GAME_FINISHED)
        return fail(&play->problem, PROBLEM_GAME_NOT_FINISHED,
                    "The game is %s, and only a finished game has a rematch.",
                    game_status_names[source->status]);
    return play_check_readable(play, source);
}

/* Whoever played second now starts, and whoever started now plays last. */
static void move_seats_on(struct proposal *proposal)
{
    size_t last = (size_t)proposal->terms.setup.seats - 1;
    struct seat first = proposal->seats[0];

    memmove(proposal->seats, proposal->seats + 1, last * sizeof first);
    proposal->seats[last] = first;
    proposal->terms.shuffle_seats = false;
}

/* The old game's row names the rematch in the same transaction, so there can be only one. */
static struct game *offer(struct play *play, const struct game *source)
{
    struct notice_batch offers = {play->arena, .game = source->id, .version = source->version};
    struct proposal proposal;

    propose_rematch(&proposal, source, play->caller);
    proposal.terms.rated = source->terms.rated;
    move_seats_on(&proposal);

    struct game *game = creation_make_game(play, &proposal);

    if (!game)
        return NULL;
    game->is_offered = true;
    for (size_t i = 0; i < source->people.count; i++)
        if (game_invitations_of(game, source->people.items[i].id))
            notice_batch_add(&offers,
                             (struct due_notice){source->people.items[i].id, NOTICE_REMATCH,
                                                 .actor = play->caller.id});
    games_set_rematch(play->db, source->id, source->stored.revision, game->id);
    notice_batch_queue(&offers, play->db);
    if (!store_save(play, game))
        return NULL;
    notice_batch_announce(&offers, play->service->waker);
    return game;
}

/* Asking again changes nothing. One who has declined may still take a seat that is open. */
static bool take_seat(struct play *play, struct game *game, const void *source)
{
    int64_t caller = play->caller.id;

    if (game_involves(game, caller) && !game_invitations_of(game, caller))
        return true;
    if (!game_seats_of(source, caller))
        return fail(&play->problem, PROBLEM_NOT_YOUR_SEAT,
                    "The rematch has been made, and you had no seat in the game.");
    return play_join(play, game, NOBODY, game->terms.join_code);
}

struct game *play_rematch(struct play *play, const struct game *finished)
{
    const struct game *source = finished;

    for (int tries = 1; source && check_rematch(play, source); tries++) {
        struct game *game = source->rematch ? store_load(play, source->rematch, GAME_WHOLE) : NULL;

        if (source->rematch && (!game || game->status != GAME_CANCELLED))
            return play_change(play, game, take_seat, source);
        game = offer(play, source);
        if (game || play->problem.code != PROBLEM_SERVER_BUSY || tries == MAX_TRIES)
            return game;
        source = store_load(play, source->id, GAME_SUMMARY);
    }
    return NULL;
}
