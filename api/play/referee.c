#include "api/play/referee.h"

#include <string.h>

#include "api/play/clock.h"
#include "api/play/luck.h"
#include "api/play/recorder.h"
#include "rules/core/notation.h"

static void pass_turn(struct game *game, int seat)
{
    clock_stop(game);
    game->turn = (struct turn){.seat = seat};
    game->trail.count = 0;
    clock_start(game);
}

static void end_game(struct game *game, enum game_status status, enum end_reason reason)
{
    pass_turn(game, NOBODY);
    game->status = status;
    game->end_reason = reason;
}

static void finish(struct game *game, enum end_reason reason)
{
    int ranks[MAX_SEATS];

    ruleset_ranks(game->terms.ruleset, game->state, game_seat_count(game),
                  game_seats_with(game, SEAT_FORFEITED), ranks);
    for (int seat = 0; seat < game_seat_count(game); seat++)
        game->seats[seat].rank = ranks[seat];
    end_game(game, GAME_FINISHED, reason);
    game->disclosed |= game->mode == GAME_LIVE;
}

/* Brings the scores, the turn and the status into line with a state that has changed. */
static void follow_state(struct game *game)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    int to_act = ruleset->to_act(game->state);

    game->snapshot.bytes = NULL;
    for (int seat = 0; seat < game_seat_count(game); seat++)
        game->seats[seat].score = ruleset->score(game->state, seat);
    if (to_act == NOBODY) {
        finish(game, END_COMPLETED);
        return;
    }
    if (to_act != game->turn.seat)
        pass_turn(game, to_act);
    game->turn.phase = to_act == CHANCE ? "chance" : ruleset->phase(game->state);
}

static void shuffle_seats(struct game *game, struct dice *dice)
{
    struct seat before[MAX_SEATS];
    uint8_t order[MAX_SEATS];

    memcpy(before, game->seats, sizeof before);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        order[seat] = (uint8_t)seat;
    dice_shuffle(dice, order, (size_t)game_seat_count(game));
    for (int seat = 0; seat < game_seat_count(game); seat++)
        game->seats[seat] = before[order[seat]];
}

static void start(struct game *game, struct dice *dice, struct events *events)
{
    const struct ruleset *ruleset = game->terms.ruleset;

    game->status = GAME_ACTIVE;
    if (game->terms.shuffle_seats)
        shuffle_seats(game, dice);
    if (game->terms.redeal && ruleset->redeal)
        ruleset->redeal(game->state, NO_SEATS, dice);
    ruleset_settle(ruleset, game->state, dice, events);
    follow_state(game);
}

static void lay_trail(struct game *game, const struct entry *entry)
{
    struct trail *trail = &game->trail;

    if (trail->count == MAX_UNDO)
        memmove(trail->steps, trail->steps + 1, (size_t)--trail->count * sizeof *trail->steps);
    trail->steps[trail->count++] =
        (struct trail_step){entry->version, entry->stands || entry->by_bot ? (struct db_slice){0}
                                                                           : game_snapshot(game)};
}

static void move(struct game *game, const struct entry *entry, struct dice *dice,
                 struct events *events)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    bool reveals = game_move_reveals(game, entry->move);

    lay_trail(game, entry);
    if (!entry->by_bot)
        game->seats[entry->seat].timeouts = 0;
    ruleset->play(game->state, entry->move, events);
    game->has_shown |= reveals || ruleset->to_act(game->state) < 0;
    if (reveals || ruleset->to_act(game->state) < 0 || entry->by_bot)
        game->trail.count = 0;
    if (game->mode != GAME_PREVIEW)
        ruleset_settle(ruleset, game->state, dice, events);
    follow_state(game);
}

static void undo(struct game *game, struct entry *entry)
{
    const struct trail_step *step = &game->trail.steps[--game->trail.count];

    entry->undoes = step->version;
    game_restore(game, step->snapshot);
    follow_state(game);
}

static void time_out(struct game *game)
{
    clock_stop(game);
    game->seats[game->turn.seat].timeouts++;
    game->turn.timed_out = true;
    game->trail.count = 0;
}

static void forfeit(struct game *game, const struct entry *entry)
{
    game->seats[entry->seat].status = SEAT_FORFEITED;
    game->seats[entry->seat].forfeit = entry->forfeit;
    if (entry->seat == game->turn.seat)
        game->trail.count = 0;
    if (__builtin_popcount(game_seats_with(game, SEAT_PLAYING)) < 2)
        finish(game, END_FORFEIT);
}

static void take_effect(struct game *game, struct entry *entry, struct dice *dice,
                        struct events *events)
{
    switch (entry->kind) {
    case ENTRY_JOIN:
        game->seats[entry->seat] = (struct seat){SEAT_PLAYING, .person = entry->person};
        break;
    case ENTRY_LEAVE:
        entry->person = game->seats[entry->seat].person;
        game->seats[entry->seat] = (struct seat){.status = SEAT_OPEN};
        break;
    case ENTRY_SEAT:
        game->seats[entry->seat] = entry->seats[0];
        break;
    case ENTRY_START:
        start(game, dice, events);
        break;
    case ENTRY_MOVE:
        move(game, entry, dice, events);
        break;
    case ENTRY_UNDO:
        undo(game, entry);
        break;
    case ENTRY_TIMEOUT:
        time_out(game);
        break;
    case ENTRY_FORFEIT:
        forfeit(game, entry);
        break;
    case ENTRY_CANCEL:
        end_game(game, GAME_CANCELLED,
                 entry->end_reason == END_MODERATED ? END_MODERATED : END_CANCELLED);
        break;
    case ENTRY_EXPIRE:
        end_game(game, GAME_CANCELLED, END_EXPIRED);
        break;
    default:
        clock_start(game); /* a new game's clock runs towards its expiry */
    }
}

void referee_apply(struct game *game, struct entry entry)
{
    struct luck luck;
    struct recorder recorder;
    struct dice *dice = luck_open(&luck, game->terms.secret, game->luck_used);
    struct events *events = game->mode == GAME_PAST ? NULL : recorder_start(&recorder);

    entry.version = ++game->version;
    take_effect(game, &entry, dice, events);
    game->luck_used = dice->position;
    game->updated = entry.time;
    game->changed = true;
    if (!events)
        return;
    entry.events = recorder_finish(&recorder, game->arena);
    entry.ends_game = game_has_ended(game);
    entry.end_reason = game->end_reason;
    entries_add(&game->new_entries, &entry, game->arena);
}

void referee_record(struct game *game, struct entry entry)
{
    entry.time = game->time.now;
    referee_apply(game, entry);
}

static bool is_full(const struct game *game)
{
    return !game_seats_with(game, SEAT_OPEN) && !game_seats_with(game, SEAT_INVITED);
}

void referee_start_if_full(struct game *game)
{
    if (is_full(game))
        referee_record(game, (struct entry){ENTRY_START, .seat = NOBODY});
}

static bool fits_open_game(const struct game *game, const struct entry *entry)
{
    const struct seat *seat = entry->seat < 0 ? NULL : &game->seats[entry->seat];

    switch (entry->kind) {
    case ENTRY_JOIN:
        return seat && seat->status <= SEAT_INVITED && entry->person.id;
    case ENTRY_LEAVE:
        return seat && seat->person.id;
    case ENTRY_SEAT:
        return seat && seat->status <= SEAT_INVITED;
    case ENTRY_START:
        return is_full(game);
    default:
        return entry->kind == ENTRY_CANCEL || entry->kind == ENTRY_EXPIRE;
    }
}

static bool fits_active_game(const struct game *game, const struct entry *entry)
{
    const struct trail *trail = &game->trail;
    bool in_turn = entry->seat == game->turn.seat;

    switch (entry->kind) {
    case ENTRY_MOVE:
        return in_turn && entry->by_bot == game_awaits_bot(game) &&
               move_is_well_formed(game->terms.ruleset, entry->move);
    case ENTRY_UNDO:
        return in_turn && trail->count > 0 && trail->steps[trail->count - 1].snapshot.bytes;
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
