#include "api/engine/position.h"

#include "api/base/base64.h"
#include "api/draw/draw.h"
#include "api/play/legal_moves.h"
#include "api/play/recorder.h"
#include "api/play/snapshot.h"
#include "api/views/moves.h"
#include "rules/core/notation.h"

enum { USUAL_SNAPSHOT_SIZE = 1024 };

const char *const position_parts[] = {"state", "features", "labels", "events",
                                      "board", "saved",    NULL};

void position_redeal(const struct ruleset *ruleset, void *state, seat_set viewers, uint64_t seed)
{
    /* A stream of its own, or the game's seed would deal the true hands again. */
    struct dice dice = dice_seeded(~seed);

    if (viewers != ALL_SEATS && ruleset_has_secrets(ruleset, state))
        ruleset->redeal(state, viewers, &dice);
}

static bool is_over(const struct position_view *view)
{
    return view->ruleset->to_act(view->state) == NOBODY;
}

/* A seat's legal moves would show its hand, so only its viewers get them. */
static struct legal_moves visible_moves(const struct position_view *view, struct arena *arena)
{
    int actor = view->ruleset->to_act(view->state);
    struct legal_moves list = {0};

    if (actor >= 0 && seat_in(view->viewers, actor))
        legal_moves_list(&list, view->ruleset, view->state, arena);
    return list;
}

void position_write_move(struct writer *out, const struct ruleset *ruleset, const void *state,
                         move_t move)
{
    move_describe(ruleset, move, true, out);
    view_move_labels(out, ruleset, state, move);
}

static void write_moves(struct writer *out, const struct position_view *view, struct arena *arena)
{
    struct legal_moves list = visible_moves(view, arena);

    open_list(out, "moves");
    for (size_t i = 0; i < list.count; i++) {
        if (view->parts & POSITION_LABELS) {
            open_object(out, NULL);
            position_write_move(out, view->ruleset, view->state, list.moves[i]);
            close_object(out);
        } else {
            view_move_text(out, NULL, view->ruleset, list.moves[i]);
        }
    }
    close_list(out);
}

static void write_by_seat(struct writer *out, const char *key, const int *values, int seats)
{
    open_list(out, key);
    for (int seat = 0; seat < seats; seat++)
        write_integer(out, NULL, values[seat]);
    close_list(out);
}

static void write_standing(struct writer *out, const struct position_view *view)
{
    const struct ruleset *ruleset = view->ruleset;
    int seats = view->setup->seats, actor = ruleset->to_act(view->state), values[MAX_SEATS];

    if (actor == CHANCE)
        write_string(out, "to_act", "chance");
    else
        write_seat(out, "to_act", actor);
    write_string(out, "phase", actor >= 0 ? ruleset->phase(view->state) : NULL);
    for (int seat = 0; seat < seats; seat++)
        values[seat] = ruleset->score(view->state, seat);
    write_by_seat(out, "scores", values, seats);
    if (is_over(view)) {
        ruleset_ranks(ruleset, view->state, seats, NO_SEATS, values);
        write_by_seat(out, "ranks", values, seats);
    }
}

static void write_features(struct writer *out, const struct position_view *view)
{
    const struct ruleset *ruleset = view->ruleset;
    int scores[MAX_SEATS];

    open_list(out, "features");
    if (ruleset->describe_features)
        ruleset->describe_features(view->state, out);
    close_list(out);
    if (ruleset->scores_if_ended) {
        ruleset->scores_if_ended(view->state, view->viewers, scores);
        write_by_seat(out, "scores_if_ended", scores, view->setup->seats);
    }
}

static void write_events(struct writer *out, const struct position_view *view)
{
    struct unpacker events = unpacker_of(view->events);
    struct db_slice event;

    open_list(out, "events");
    while (recorded_next(&events, view->viewers, &event))
        write_json(out, NULL, event.bytes, event.length);
    close_list(out);
}

static void write_board(struct writer *out, const struct position_view *view, struct arena *arena)
{
    struct buffer text = {0};
    struct drawing drawing = {
        .ruleset = view->ruleset,
        .state = view->state,
        .viewers = view->viewers,
        .status = is_over(view) ? "finished" : "active",
        .active = view->ruleset->to_act(view->state) >= 0,
        .seat_count = view->setup->seats,
    };

    for (int seat = 0; seat < drawing.seat_count; seat++)
        drawing.seats[seat].name = arena_format(arena, "seat %d", seat);
    draw_board_text(&drawing, &text);
    write_string(out, "board", buffer_move_to_arena(&text, arena));
}

/* The fields that the command `start` takes. */
static void write_saved(struct writer *out, const struct position_view *view, struct arena *arena)
{
    const struct ruleset *ruleset = view->ruleset;
    void *state = arena_copy(arena, view->state, ruleset->size(view->setup));

    position_redeal(ruleset, state, view->viewers, view->seed);

    struct db_slice snapshot = snapshot_save(arena, ruleset, state, USUAL_SNAPSHOT_SIZE);

    open_object(out, "saved");
    write_string(out, "ruleset", ruleset->name);
    write_integer(out, "seats", view->setup->seats);
    open_object(out, "options");
    setup_describe(ruleset, view->setup, out);
    close_object(out);
    write_string(out, "snapshot", base64url(arena, snapshot.bytes, snapshot.length));
    close_object(out);
}

void position_write(struct writer *out, const struct position_view *given, struct arena *arena)
{
    struct position_view view = *given;

    if (is_over(&view))
        view.viewers = ALL_SEATS;
    write_standing(out, &view);
    write_moves(out, &view, arena);
    if (view.parts & POSITION_STATE) {
        open_object(out, "state");
        view.ruleset->describe(view.state, view.viewers, out);
        close_object(out);
    }
    if (view.parts & POSITION_FEATURES)
        write_features(out, &view);
    if (view.parts & POSITION_EVENTS)
        write_events(out, &view);
    if (view.parts & POSITION_BOARD)
        write_board(out, &view, arena);
    if (view.parts & POSITION_SAVED)
        write_saved(out, &view, arena);
}
