/* Whether an entry that comes from a log, and not from the referee's own callers, fits the game. */
#include "api/play/referee.h"

#include "api/play/turn_starts.h"
#include "rules/core/notation.h"

static bool fits_open_game(const struct game *game, const struct entry *entry)
{
    const struct seat *seat = entry->seat < 0 ? NULL : &game->seats[entry->seat];

    switch (entry->kind) {
    case ENTRY_JOIN:
        return seat && seat->status <= SEAT_INVITED && entry->person.id;
    case ENTRY_LEAVE:
    case ENTRY_READY:
        return seat && seat->person.id;
    case ENTRY_SEAT:
        return seat && seat->status <= SEAT_INVITED;
    case ENTRY_START:
        return game_is_full(game);
    default:
        return entry->kind == ENTRY_CANCEL || entry->kind == ENTRY_EXPIRE;
    }
}

static bool fits_mover(const struct game *game, const struct entry *move)
{
    if (game_awaits_bot(game))
        return move->by_bot && move->via == VIA_REQUEST;
    if (move->via == VIA_SIDE_STEP)
        return move->by_bot && game_is_side_step(game);
    return !move->by_bot || game->turn.follows_timeout;
}

static bool fits_active_game(const struct game *game, const struct entry *entry)
{
    const struct trail *trail = &game->trail;
    bool in_turn = entry->seat == game->turn.seat;
    bool by_person = entry->seat >= 0 && seat_in(game_seats_of_people(game), entry->seat);

    switch (entry->kind) {
    case ENTRY_MOVE:
        return in_turn && fits_mover(game, entry) &&
               move_is_well_formed(game->terms.ruleset, entry->move);
    case ENTRY_UNDO:
        return in_turn && trail->count > 0 && trail->steps[trail->count - 1].snapshot.bytes;
    case ENTRY_TAKEBACK_REQUEST:
        return by_person;
    case ENTRY_TAKEBACK_ANSWER:
        return by_person && game->takeback.undoes;
    case ENTRY_TAKEBACK:
        return by_person && checkpoint_find(game, entry->undoes) &&
               game->takebacks < MAX_TAKEBACKS && !takeback_waits_for(game, entry->seat);
    case ENTRY_TIMEOUT:
        return in_turn && game_awaited(game);
    case ENTRY_CANCEL:
        return true;
    default:
        return entry->kind == ENTRY_FORFEIT && entry->seat >= 0 &&
               game->seats[entry->seat].status == SEAT_PLAYING;
    }
}

static bool fits(const struct game *game, const struct entry *entry)
{
    if (game->version == 0)
        return entry->kind == ENTRY_CREATE;
    if (game->status == GAME_OPEN)
        return fits_open_game(game, entry);
    return game->status == GAME_ACTIVE && fits_active_game(game, entry);
}

bool referee_allows(const struct game *game, const struct entry *entry, struct refusal *why)
{
    move_t checked = entry->move;

    if (entry->version != game->version + 1)
        return refuse(why, "missing_entry", "The log lacks this version.");
    if (!fits(game, entry))
        return refuse(why, "misplaced_entry", "No such \"%s\" can happen at this point.",
                      entry_kind_names[entry->kind]);
    if (entry->kind != ENTRY_MOVE)
        return true;
    return game->terms.ruleset->check(game->state, &checked, why) &&
           (checked == entry->move ||
            refuse(why, "misspelt_move", "The move is not in the form in which moves are kept."));
}
