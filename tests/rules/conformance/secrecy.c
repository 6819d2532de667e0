/* Deal anew all that some viewers may not see, and all that they can get stays the same. */
#include <stdlib.h>
#include <string.h>

#include "api/base/buffer.h"
#include "api/draw/draw.h"
#include "tests/rules/conformance/trial.h"

enum { SAMPLED_MOVES = 8 };

struct look {
    struct trial *trial;
    seat_set viewers;
    move_t samples[SAMPLED_MOVES];
};

seat_set draw_viewers(struct trial *trial)
{
    uint32_t seats = (uint32_t)trial->setup.seats;

    switch (dice_roll(&trial->whims, 6)) {
    case 0:
        return NO_SEATS;
    case 1:
        return dice_roll(&trial->whims, 1U << seats);
    case 2:
    case 3:
        return seat_only(trial->ruleset->to_act(trial->state));
    default:
        return seat_only((int)dice_roll(&trial->whims, seats));
    }
}

static bool is_their_turn(const struct look *look, const void *state)
{
    int seat = look->trial->ruleset->to_act(state);

    return seat >= 0 && seat_in(look->viewers, seat);
}

static move_t *their_moves(const struct look *look, const void *state, size_t *count)
{
    *count = 0;
    return is_their_turn(look, state) ? all_moves(look->trial->ruleset, state, count) : NULL;
}

static json_t *see_view(const struct look *look, const void *state)
{
    const struct ruleset *ruleset = look->trial->ruleset;
    json_t *seen =
        json_pack("[oi]", state_as_json(ruleset, state, look->viewers), ruleset->to_act(state));
    int if_ended[MAX_SEATS] = {0};

    if (ruleset->to_act(state) >= 0)
        json_array_append_new(seen, json_string(ruleset->phase(state)));
    if (ruleset->describe_features) {
        json_array_append_new(seen, features_as_json(ruleset, state));
        ruleset->scores_if_ended(state, look->viewers, if_ended);
    }
    for (int seat = 0; seat < look->trial->setup.seats; seat++)
        json_array_append_new(seen, json_pack("[ii]", ruleset->score(state, seat), if_ended[seat]));
    return seen;
}

static json_t *see_moves(const struct look *look, const void *state)
{
    const struct ruleset *ruleset = look->trial->ruleset;
    json_t *seen = json_array();
    size_t count;
    move_t *moves = their_moves(look, state, &count);

    for (size_t i = 0; i < count; i++) {
        char buffer[EVENT_TEXT_SIZE];
        struct text label = text_in(buffer, sizeof buffer);

        ruleset->label(state, moves[i], &label);
        json_array_append_new(seen, json_pack("[Isb]", (json_int_t)moves[i], label.chars,
                                              ruleset->reveals(state, moves[i])));
    }
    free(moves);
    return seen;
}

static json_t *see_refusals(const struct look *look, const void *state)
{
    json_t *seen = json_array();

    for (int i = 0; is_their_turn(look, state) && i < SAMPLED_MOVES; i++) {
        struct refusal why = {0};
        move_t move = look->samples[i];

        look->trial->ruleset->check(state, &move, &why);
        json_array_append_new(seen, json_pack("[s?s?s]", why.reason, why.field, why.detail));
    }
    return seen;
}

/* Plays a move, or takes a step of luck if `luck` is given, and returns the events that are seen.
 */
static json_t *see_step(const struct look *look, void *state, move_t move, struct dice *luck)
{
    const struct ruleset *ruleset = look->trial->ruleset;
    json_t *seen = json_array();
    struct event_log log;
    struct events *events = event_log_in(&log, ruleset, look->viewers, seen);

    if (luck)
        ruleset->chance(state, luck, events);
    else
        ruleset->play(state, move, events);
    return seen;
}

static json_t *see_previews(const struct look *look, const void *state)
{
    json_t *seen = json_array();
    size_t count;
    move_t *moves = their_moves(look, state, &count);

    for (size_t i = 0; i < count; i += 1 + count / SAMPLED_MOVES) {
        void *after = trial_copy_state(look->trial, state);

        if (!look->trial->ruleset->reveals(state, moves[i])) {
            json_array_append_new(seen, see_step(look, after, moves[i], NULL));
            json_array_append_new(seen, see_view(look, after));
        }
        free(after);
    }
    free(moves);
    return seen;
}

static json_t *see_scene(const struct look *look, const void *state)
{
    return scene_as_json(look->trial, state, look->viewers);
}

static json_t *see_drawing(const struct look *look, const void *state,
                           void (*draw)(const struct drawing *, struct buffer *))
{
    struct drawing drawing = {look->trial->ruleset,  state,
                              look->viewers,         .status = "active",
                              .active = true,        .seat_count = look->trial->setup.seats,
                              .yours = look->viewers};
    move_t *moves = their_moves(look, state, &drawing.move_count);
    struct buffer out = {0};

    drawing.moves = moves;
    for (int seat = 0; seat < drawing.seat_count; seat++)
        drawing.seats[seat].name = "ada";
    draw(&drawing, &out);

    json_t *seen = json_stringn_nocheck(out.bytes, out.length);
    buffer_free(&out);
    free(moves);
    return seen;
}

static json_t *see_text(const struct look *look, const void *state)
{
    return see_drawing(look, state, draw_board_text);
}

static json_t *see_svg(const struct look *look, const void *state)
{
    return see_drawing(look, state, draw_board_svg);
}

/* Compares the bytes, since json_equal() overlooks the order of keys. Frees both. */
static bool differ(json_t *a, json_t *b)
{
    char *first = json_dumps(a, JSON_ENCODE_ANY), *second = json_dumps(b, JSON_ENCODE_ANY);

    if (!first || !second)
        fail_test_at(THIS_LINE, "something shown is not UTF-8");

    bool different = strcmp(first, second) != 0;
    free(first);
    free(second);
    json_decref(a);
    json_decref(b);
    return different;
}

static void *redealt(const struct look *look, const void *state, struct dice dice)
{
    void *other = trial_copy_state(look->trial, state);

    look->trial->ruleset->redeal(other, look->viewers, &dice);
    return other;
}

/* What a bot is given must not depend on what was there before. */
static json_t *see_as_bot(const struct look *look, const void *state)
{
    void *guess = redealt(look, state, dice_seeded(look->trial->seed));
    json_t *seen = state_as_json(look->trial->ruleset, guess, ALL_SEATS);

    free(guess);
    return seen;
}

const char *find_leak(struct trial *trial, seat_set viewers)
{
    static const struct {
        const char *name;
        json_t *(*see)(const struct look *, const void *state);
    } sights[] = {{"view", see_view},         {"moves", see_moves},  {"refusals", see_refusals},
                  {"previews", see_previews}, {"text", see_text},    {"SVG", see_svg},
                  {"scene", see_scene},       {"redeal", see_as_bot}};
    struct look look = {trial, viewers, {0}};
    void *other = redealt(&look, trial->state, dice_seeded(dice_word(&trial->whims)));
    const char *leak = NULL;

    free(reloaded(trial, other)); /* a redealt state is a game like any other */
    trial->redeals_that_differed += !same_snapshot(trial->ruleset, trial->state, other);
    for (int i = 0; i < SAMPLED_MOVES; i++)
        look.samples[i] = sample_move(trial);
    for (size_t i = 0; !leak && i < sizeof sights / sizeof *sights; i++)
        if (differ(sights[i].see(&look, trial->state), sights[i].see(&look, other)))
            leak = sights[i].name;
    free(other);
    return leak;
}

/* Finds a legal move in `other` that the viewers' log would show just as it shows `move`. */
static bool find_lookalike(const struct look *look, const void *other, move_t move, move_t *alike)
{
    const struct ruleset *ruleset = look->trial->ruleset;
    bool theirs = is_their_turn(look, other), found = false;
    size_t count;
    move_t *moves = all_moves(ruleset, other, &count);

    for (size_t i = 0; i < count && !found; i++) {
        *alike = moves[i];
        found = !differ(move_as_json_text(ruleset, move, theirs),
                        move_as_json_text(ruleset, *alike, theirs));
    }
    free(moves);
    return found;
}

/*
 * A step may well turn a card, so its events cannot always be the same. But views are known to
 * leak nothing, so where the step leaves the two views alike its events must be alike too.
 */
const char *find_leak_in_step(struct trial *trial, seat_set viewers, move_t move)
{
    struct look look = {trial, viewers, {0}};
    void *state = trial_copy_state(trial, trial->state);
    void *other = redealt(&look, state, dice_seeded(dice_word(&trial->whims)));
    const char *leak = NULL;
    struct dice *luck = NULL;
    move_t alike = 0;

    for (bool going = find_lookalike(&look, other, move, &alike); going; luck = &trial->whims) {
        bool told = differ(see_step(&look, state, move, luck), see_step(&look, other, alike, luck));
        bool shown = differ(see_view(&look, state), see_view(&look, other));

        if (told && !shown)
            leak = luck ? "events of luck" : "events of a move";
        going = !told && !shown && trial->ruleset->to_act(state) == CHANCE;
    }
    free(state);
    free(other);
    return leak;
}
