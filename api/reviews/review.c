#include "api/reviews/review.h"

#include <math.h>
#include <string.h>

#include "api/play/luck.h"
#include "api/reviews/chances.h"
#include "api/reviews/draws.h"

#define SURE_ERRORS 3.0

/* In standard deviations of what one turn does to the lead. In the base game that is about a point
 * and a half. */
#define LEAST_MISTAKE 0.5

/* A place in a transcript. */
struct cursor {
    const struct transcript *transcript;
    const struct ruleset *ruleset;
    size_t size, next; /* the size of a state, and the index of the next move */
    void *before_turn, *after_turn, *state; /* the last has had its luck too */
    struct luck luck;
};

struct entries transcript_moves(const struct entries *log, struct arena *arena)
{
    struct entries moves = {0};

    for (const struct entry *entry = log->items; entry < log->items + log->count; entry++) {
        bool goes_back = entry->kind == ENTRY_UNDO || entry->kind == ENTRY_TAKEBACK;

        while (goes_back && moves.count > 0 &&
               moves.items[moves.count - 1].version >= entry->undoes)
            moves.count--;
        if (entry->kind == ENTRY_MOVE)
            entries_add(&moves, entry, arena);
    }
    return moves;
}

static void cursor_open(struct cursor *cursor, const struct transcript *transcript,
                        struct arena *arena)
{
    const struct terms *terms = transcript->terms;
    size_t size = terms->ruleset->size(&terms->setup);

    *cursor = (struct cursor){transcript,
                              terms->ruleset,
                              size,
                              .before_turn = arena_alloc(arena, size),
                              .after_turn = arena_alloc(arena, size),
                              .state = arena_alloc(arena, size)};
    memcpy(cursor->state, transcript->start, size);
    luck_open(&cursor->luck, terms->secret, transcript->luck_used);
}

/* Plays the next turn and the luck after it, and fills in what was played. */
static bool cursor_next(struct cursor *cursor, struct reviewed_turn *turn)
{
    const struct entries *moves = &cursor->transcript->moves;

    if (cursor->next == moves->count)
        return false;
    *turn = (struct reviewed_turn){moves->items[cursor->next].version,
                                   .seat = moves->items[cursor->next].seat};
    memcpy(cursor->before_turn, cursor->state, cursor->size);

    bool goes_on = true;

    while (goes_on && cursor->next < moves->count)
        goes_on = line_extend(cursor->ruleset, cursor->state, &turn->played,
                              moves->items[cursor->next++].move);
    memcpy(cursor->after_turn, cursor->state, cursor->size);
    ruleset_settle(cursor->ruleset, cursor->state, &cursor->luck.dice, NULL);

    /* A turn that a forfeit cut short cannot be compared with whole ones. */
    return !goes_on;
}

static void begin(struct review *review, struct analyst *analyst,
                  const struct transcript *transcript, const struct review_effort *effort,
                  struct arena *arena)
{
    const struct draw first = {transcript->before_start, transcript->start, ALL_SEATS};
    int64_t time = effort->microseconds / 10;
    struct reviewed_turn turn;
    struct cursor cursor;

    for (cursor_open(&cursor, transcript, arena); cursor_next(&cursor, &turn);)
        review->total++;
    review->unplayed = chances_turns_left(analyst, cursor.state, effort->seed, time / 4);
    if (review->swing == 0)
        review->swing = chances_swing(analyst, transcript->start, effort->seed, time);
    if (!(effort->skipped & REVIEW_LUCK))
        draws_add_luck(analyst, &first, effort->seed, time / 4, review->luck);
}

static void add_turn(struct review *review, struct analyst *analyst, const struct cursor *cursor,
                     const struct review_effort *effort, struct reviewed_turn turn)
{
    const struct draw draw = {cursor->after_turn, cursor->state, seat_only(turn.seat)};
    bool is_over = analyst->ruleset->to_act(cursor->state) == NOBODY;
    const struct outlook outlook = {is_over ? cursor->state : cursor->after_turn, turn.seat,
                                    review->total - 1 - review->count + review->unplayed,
                                    review->swing};
    struct dice seeds = dice_seeded(effort->seed + (uint64_t)turn.version);
    int64_t time = effort->microseconds / review->total;

    if (!(effort->skipped & REVIEW_LOSS))
        turn.loss = loss_of_turn(analyst, cursor->before_turn, &turn.played, dice_word(&seeds),
                                 time * 4 / 5);
    chances_of_winning(analyst, &outlook, dice_word(&seeds), turn.chances);
    turn.luck = review->luck[turn.seat];
    review->luck[turn.seat] = 0;
    if (!(effort->skipped & REVIEW_LUCK))
        draws_add_luck(analyst, &draw, dice_word(&seeds), time / 5, review->luck);
    review->turns[review->count++] = turn;
}

static void make_room(struct review *review, struct arena *arena)
{
    const struct reviewed_turn *old = review->turns;

    review->turns = arena_array(arena, (size_t)review->total, sizeof *old);
    if (review->count > 0)
        memcpy(review->turns, old, (size_t)review->count * sizeof *old);
}

bool review_continue(struct review *review, const struct transcript *transcript,
                     const struct review_effort *effort, struct arena *arena)
{
    struct analyst analyst;
    struct reviewed_turn turn;
    struct cursor cursor;

    if (!analyst_open(&analyst, transcript->terms->ruleset, &transcript->terms->setup, arena))
        return false;
    if (review->count == 0)
        begin(review, &analyst, transcript, effort, arena);
    make_room(review, arena);
    cursor_open(&cursor, transcript, arena);
    for (int index = 0; index < review->total && cursor_next(&cursor, &turn); index++) {
        if (index < review->count)
            continue;
        add_turn(review, &analyst, &cursor, effort, turn);
        if (effort->should_pause && effort->should_pause(effort->context))
            break;
    }
    analyst_close(&analyst);
    return true;
}

bool review_calls_mistake(const struct review *review, const struct reviewed_turn *turn)
{
    return turn->loss.points > SURE_ERRORS * turn->loss.error &&
           turn->loss.points > LEAST_MISTAKE * sqrt(review->swing);
}
