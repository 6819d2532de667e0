#include "api/views/log.h"

#include "api/play/recorder.h"
#include "api/views/game.h"
#include "rules/core/notation.h"

const char *entry_sentence(const struct game *game, const struct entry *entry)
{
    static const char *const forfeits[FORFEITS] = {"resigns", "forfeits on time",
                                                   "forfeits, as its player's account is deleted"};
    struct arena *arena = game->arena;

    switch (entry->kind) {
    case ENTRY_CREATE:
        return arena_format(arena, "%s creates the game.", game->terms.creator.name);
    case ENTRY_JOIN:
        return arena_format(arena, "%s joins.", entry->person.name);
    case ENTRY_LEAVE:
        return arena_format(arena, "%s will not play.", entry->person.name);
    case ENTRY_START:
        return game->terms.shuffle_seats ? "The seats are shuffled, and the game starts."
                                         : "The game starts.";
    case ENTRY_UNDO:
        return arena_format(arena, "Seat %d takes back a move.", entry->seat);
    case ENTRY_READY:
        return arena_format(arena, "Seat %d is %s.", entry->seat,
                            entry->agrees ? "ready" : "not ready");
    case ENTRY_TAKEBACK_REQUEST:
        return arena_format(arena, "Seat %d asks to take back its turn.", entry->seat);
    case ENTRY_TAKEBACK_ANSWER:
        return arena_format(arena, "Seat %d says %s to the takeback.", entry->seat,
                            entry->agrees ? "yes" : "no");
    case ENTRY_TAKEBACK:
        return arena_format(arena, "Play goes back to the start of seat %d's turn.", entry->seat);
    case ENTRY_TIMEOUT:
        return arena_format(arena, "Seat %d runs out of time.", entry->seat);
    case ENTRY_FORFEIT:
        return arena_format(arena, "Seat %d %s.", entry->seat, forfeits[entry->forfeit]);
    case ENTRY_CANCEL:
        return entry->end_reason == END_MODERATED ? "A moderator cancels the game."
                                                  : "The game is cancelled.";
    case ENTRY_SEAT:
        return arena_format(arena, "%s changes seat %d.", game->terms.creator.name, entry->seat);
    case ENTRY_EXPIRE:
        return "The game is cancelled, as its seats were not filled in time.";
    default:
        return NULL;
    }
}

static void write_move(struct writer *out, const struct game *game, const struct entry *entry,
                       seat_set viewers)
{
    if (entry->kind != ENTRY_MOVE) {
        write_null(out, "move");
        write_string(out, "text", entry_sentence(game, entry));
        return;
    }
    open_object(out, "move");
    move_describe(game->terms.ruleset, entry->move, seat_in(viewers, entry->seat), out);
    close_object(out);
    if (entry->by_bot)
        write_boolean(out, "by_bot", true);
    if (entry->by_bot && game->seats[entry->seat].person.id)
        write_string(out, "played_for", game->seats[entry->seat].person.name);

    /* That a move was forced would tell the others what its seat holds. */
    if (entry->via == VIA_SIDE_STEP || (entry->via && seat_in(viewers, entry->seat)))
        write_string(out, "via", via_names[entry->via]);
}

static void write_entry_seats(struct writer *out, const struct entry *entry, int count)
{
    open_list(out, "seats");
    for (int i = 0; i < count; i++) {
        open_object(out, NULL);
        view_seat_holder(out, &entry->seats[i], entry->kind == ENTRY_SEAT ? entry->seat : i);
        close_object(out);
    }
    close_list(out);
}

void view_entry_fields(struct writer *out, const struct game *game, const struct entry *entry,
                       seat_set viewers)
{
    struct unpacker events = unpacker_of(entry->events);
    struct db_slice event;

    write_integer(out, "version", entry->version);
    write_string(out, "kind", entry_kind_names[entry->kind]);
    write_seat(out, "seat", entry->seat);
    write_move(out, game, entry, viewers);
    if (entry->seats)
        write_entry_seats(out, entry, entry_seat_count(entry, &game->terms));
    view_person(out, &entry->person);
    if (entry->kind == ENTRY_READY || entry->kind == ENTRY_TAKEBACK_ANSWER)
        write_boolean(out, "agrees", entry->agrees);
    if (entry->undoes)
        write_integer(out, "undoes", entry->undoes);
    if (entry->kind == ENTRY_FORFEIT)
        write_string(out, "reason", forfeit_names[entry->forfeit]);
    if (entry->ends_game)
        write_string(out, "end_reason", end_reason_names[entry->end_reason]);
    open_list(out, "events");
    while (recorded_next(&events, viewers, &event))
        write_json(out, NULL, event.bytes, event.length);
    close_list(out);
    write_moment(out, "time", entry->time);
}

void view_entries(struct writer *out, const char *key, const struct game *game,
                  const struct entries *entries, seat_set viewers)
{
    open_list(out, key);
    for (size_t i = 0; i < entries->count; i++) {
        open_object(out, NULL);
        view_entry_fields(out, game, &entries->items[i], viewers);
        close_object(out);
    }
    close_list(out);
}
