#include "api/play/takebacks.h"

#include "api/play/history.h"
#include "api/play/plans.h"
#include "api/play/referee.h"
#include "api/play/store.h"
#include "api/play/turn_starts.h"
#include "api/play/turns.h"

/* Of the viewer's seats, the one whose own turn came last. NOBODY if none has had a turn. */
static int last_mover(const struct game *game, struct viewer viewer)
{
    seat_set held = game_seats_for(game, viewer) & game_seats_with(game, SEAT_PLAYING);
    int last = NOBODY, version = 0;

    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (seat_in(held, seat) && game->seats[seat].last_turn.version > version) {
            last = seat;
            version = game->seats[seat].last_turn.version;
        }
    }
    return last;
}

bool takeback_is_open_to(const struct game *game, struct viewer viewer, struct refusal *why)
{
    int seat = last_mover(game, viewer);

    if (game->terms.rated)
        return refuse(why, "rated", "No turn is taken back in a rated game.");
    if (game->status != GAME_ACTIVE || seat == NOBODY)
        return refuse(why, "no_turn", "You have played no turn that could be taken back.");
    if (game->takeback.undoes)
        return refuse(why, "already_asked",
                      "A request to take back a turn is waiting for answers.");
    if (game->seats[seat].last_turn.refused && takeback_waits_for(game, seat))
        return refuse(why, "already_asked", "You have asked to take back this turn before.");
    return game->takebacks < MAX_TAKEBACKS ||
           refuse(why, "too_many", "A game allows %d takebacks.", MAX_TAKEBACKS);
}

/* A turn that ran out before its first move was charged by the time-out just before that move. */
static bool is_undone_from(const struct entry *entry, int undoes)
{
    return entry->version >= undoes ||
           (entry->version == undoes - 1 && entry->kind == ENTRY_TIMEOUT);
}

/* Gives back what the undone entries took from the seats' banks. The walk passes over those that an
 * earlier takeback undid, since their time has been given back already. */
static void refund_banks(struct game *game, const struct entries *entries, int undoes)
{
    int refunded_from = INT32_MAX;

    for (size_t i = entries->count; i-- > 0;) {
        const struct entry *entry = &entries->items[i];

        if (!is_undone_from(entry, undoes) || is_undone_from(entry, refunded_from))
            continue;
        if (entry->kind == ENTRY_TAKEBACK)
            refunded_from = entry->undoes;
        else if (entry->seat >= 0)
            game->seats[entry->seat].bank_spent -= entry->bank_charged;
    }
}

/* What it reads from the log comes before anything that this request has added. */
static bool prepare(struct play *play, struct game *game, int undoes)
{
    struct game *then = history_at(play, game, undoes - 1);
    struct entries entries;

    if (!then || !store_read_log(play, game, undoes - 2, game->version, &entries))
        return false;
    checkpoint_add(game, then, undoes);
    refund_banks(game, &entries, undoes);
    return true;
}

static void take_back(struct game *game, int seat, int undoes)
{
    referee_record(game, (struct entry){ENTRY_TAKEBACK, seat, .undoes = undoes});
    plans_drop_all(game, PLAN_TAKEN_BACK);
}

static bool fail_takeback(struct play *play, const struct refusal *why)
{
    return fail_refused(&play->problem, PROBLEM_CANNOT_UNDO, "", why);
}

bool play_ask_takeback(struct play *play, struct game *game)
{
    struct refusal why;

    if (!play_check_playing(play, game))
        return false;
    if (!takeback_is_open_to(game, play_viewer(play), &why))
        return fail_takeback(play, &why);

    int seat = last_mover(game, play_viewer(play)), undoes = game->seats[seat].last_turn.version;

    if (takeback_waits_for(game, seat)) {
        referee_record(game, (struct entry){ENTRY_TAKEBACK_REQUEST, seat, .undoes = undoes});
        return true;
    }
    if (!prepare(play, game, undoes))
        return false;
    take_back(game, seat, undoes);
    return true;
}

static bool agree(struct play *play, struct game *game, seat_set held)
{
    const struct takeback request = game->takeback;
    seat_set waiting = takeback_waits_for(game, request.seat);
    bool is_last = !(waiting & ~held);

    if (!(waiting & held))
        return true; /* the caller asked, or has agreed before */
    if (is_last && !prepare(play, game, request.undoes))
        return false;
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (seat_in(waiting & held, seat))
            referee_record(game, (struct entry){ENTRY_TAKEBACK_ANSWER, seat, .agrees = true});
    if (is_last)
        take_back(game, request.seat, request.undoes);
    return true;
}

bool play_answer_takeback(struct play *play, struct game *game, bool agrees)
{
    seat_set held = game_seats_of(game, play->caller.id) & game_seats_with(game, SEAT_PLAYING);
    struct refusal why;

    if (!play_check_playing(play, game))
        return false;
    if (!game->takeback.undoes) {
        refuse(&why, "not_asked", "Nobody is asking to take back a turn.");
        return fail_takeback(play, &why);
    }
    if (agrees)
        return agree(play, game, held);

    int seat = seat_in(held, game->takeback.seat) ? game->takeback.seat : __builtin_ctz(held);

    referee_record(game, (struct entry){ENTRY_TAKEBACK_ANSWER, seat, .agrees = false});
    return true;
}
