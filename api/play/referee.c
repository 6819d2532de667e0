#include "api/play/referee.h"

#include <string.h>

#include "api/play/clock.h"
#include "api/play/luck.h"
#include "api/play/recorder.h"
#include "api/play/turn_starts.h"

static void pass_turn(struct game *game, int seat)
{
    bool follows_timeout =
        seat == game->turn.seat && (game->turn.timed_out || game->turn.follows_timeout);

    clock_stop(game);
    game->turn = (struct turn){.seat = seat, .follows_timeout = follows_timeout};
    game->trail.count = 0;
    clock_start(game);
}

static void end_game(struct game *game, enum game_status status, enum end_reason reason)
{
    pass_turn(game, NOBODY);
    game->status = status;
    game->end_reason = reason;
    game->takeback = (struct takeback){0};
    for (int seat = 0; seat < game_seat_count(game); seat++)
        game->seats[seat].plan = (struct plan){0};
}

static void finish(struct game *game, enum end_reason reason)
{
    int ranks[MAX_SEATS];

    ruleset_ranks(game->terms.ruleset, game->state, game_seat_count(game),
                  game_seats_with(game, SEAT_FORFEITED), ranks);
    for (int seat = 0; seat < game_seat_count(game); seat++)
        game->seats[seat].rank = ranks[seat];
    end_game(game, GAME_FINISHED, reason);
    game->disclosed |= game->mode == GAME_LIVE && !game_is_sealed(game);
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

static void remember_for_undo(struct game *game, const struct entry *entry)
{
    struct trail *trail = &game->trail;

    if (trail->count == MAX_UNDO)
        memmove(trail->steps, trail->steps + 1, (size_t)--trail->count * sizeof *trail->steps);
    trail->steps[trail->count++] = (struct trail_step){
        entry->version,
        entry->stands || !is_by_hand(entry) ? (struct db_slice){0} : game_snapshot(game)};
}

/* The rules have begun another turn. If the seat that has just moved is to act in that too, no
 * other seat has come between, and so its clock has yet to be started again. */
static void begin_turn(struct game *game, int mover)
{
    game->turn_has_start = false;
    if (game->turn.seat != mover)
        return;
    pass_turn(game, mover);
    game->turn.phase = game->terms.ruleset->phase(game->state);
}

static void move(struct game *game, const struct entry *entry, struct dice *dice,
                 struct events *events)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    struct turn_id turn = ruleset_turn(ruleset, game->state);
    bool revealed = game_move_reveals(game, entry->move);

    if (entry->taken_back)
        checkpoint_add(game, game, entry->version);
    remember_for_undo(game, entry);
    if (!entry->by_bot && entry->via != VIA_FORCED_MOVE)
        game->seats[entry->seat].timeouts = 0;
    ruleset->play(game->state, entry->move, events);
    revealed |= ruleset->to_act(game->state) < 0;
    game->has_shown |= revealed;
    if (revealed || !is_by_hand(entry))
        game->trail.count = 0;
    if (game->mode != GAME_PREVIEW)
        ruleset_settle(ruleset, game->state, dice, events);
    turn_starts_follow_move(game, entry, turn.seat, revealed);
    follow_state(game);
    if (!same_turn(turn, ruleset_turn(ruleset, game->state)))
        begin_turn(game, entry->seat);
}

static void undo(struct game *game, struct entry *entry)
{
    const struct trail_step *step = &game->trail.steps[--game->trail.count];

    entry->undoes = step->version;
    turn_starts_follow_undo(game, entry->seat, step->version);
    game_restore(game, step->snapshot);
    follow_state(game);
}

static void answer_takeback(struct game *game, const struct entry *entry)
{
    if (entry->agrees) {
        game->takeback.agreed |= seat_only(entry->seat);
        return;
    }
    game->seats[game->takeback.seat].last_turn.refused = true;
    game->takeback = (struct takeback){0};
}

/* The dice go back too, so the same luck comes again. */
static void take_back(struct game *game, const struct entry *entry, struct dice *dice)
{
    const struct checkpoint *checkpoint = checkpoint_find(game, entry->undoes);

    checkpoint_restore(game, checkpoint, entry->seat);
    dice->position = checkpoint->luck_used;
    game->takeback = (struct takeback){0};
    game->takebacks++;
    game->turn.seat = NOBODY; /* so that the turn that is cut short is charged to nobody */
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
    game->seats[entry->seat].plan = (struct plan){0};
    game->takeback = (struct takeback){0};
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
    case ENTRY_READY:
        game->seats[entry->seat].ready_until = entry->agrees ? entry->time + READY_LIFE : 0;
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
    case ENTRY_TAKEBACK_REQUEST:
        game->takeback = (struct takeback){entry->undoes, .seat = entry->seat};
        break;
    case ENTRY_TAKEBACK_ANSWER:
        answer_takeback(game, entry);
        break;
    case ENTRY_TAKEBACK:
        take_back(game, entry, dice);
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

static int64_t bank_spent(const struct game *game, int seat)
{
    return seat < 0 ? 0 : game->seats[seat].bank_spent;
}

static void mark_updated(struct game *game, int64_t time)
{
    game->updated = time;
    game->downtime_at_update = game->time.downtime;
    game->amended = false;
    game->changed = true;
    game->stored.awaited_changed = game_turn_is_new(game);
}

void referee_apply(struct game *game, struct entry *entry, struct arena *arena)
{
    struct luck luck;
    struct recorder recorder;
    struct dice *dice = luck_open(&luck, game->terms.secret, game->luck_used);
    struct events *events = arena ? recorder_start(&recorder) : NULL;
    int64_t spent_before = bank_spent(game, entry->seat);

    entry->version = ++game->version;
    take_effect(game, entry, dice, events);
    game->luck_used = dice->position;
    mark_updated(game, entry->time);
    if (events)
        entry->events = recorder_finish(&recorder, arena);
    entry->bank_charged = bank_spent(game, entry->seat) - spent_before;
    entry->ends_game = game_has_ended(game);
    entry->end_reason = game->end_reason;
}

void referee_record(struct game *game, struct entry entry)
{
    entry.time = game->time.now;
    referee_apply(game, &entry, game->arena);
    entries_add(&game->new_entries, &entry, game->arena);
}

void referee_start_if_full(struct game *game)
{
    if (game_is_full(game) && !game_seats_not_ready(game))
        referee_record(game, (struct entry){ENTRY_START, .seat = NOBODY});
}

void referee_look_ahead(struct game *game, int seat)
{
    game->terms.ruleset->look_ahead(game->state, seat);
    game->turn.seat = NOBODY;
    game->turn_has_start = false;
    follow_state(game);
}
