/* A game comes back from its snapshot and from its log, and a damaged snapshot does no harm. */
#include <stdlib.h>
#include <string.h>

#include "rules/core/notation.h"
#include "tests/rules/conformance/trial.h"

enum { DAMAGED_COPIES = 6, MOVES_AFTER_DAMAGE = 12 };

void require_setup_reloads(const struct trial *trial)
{
    uint8_t bytes[MAX_OPTIONS * (MOST_DRAWN_ITEMS + 5)];
    struct packer out = {bytes, sizeof bytes, 0};
    struct setup loaded;

    setup_save(trial->ruleset, &trial->setup, &out);
    REQUIRE(trial,
            setup_load(trial->ruleset, trial->setup.rules_version, &loaded,
                       &(struct unpacker){.bytes = bytes, .length = out.length}),
            "the game's own set-up is refused");

    json_t *before = setup_as_json(trial->ruleset, &trial->setup);
    json_t *after = setup_as_json(trial->ruleset, &loaded);
    REQUIRE(trial, json_equal(before, after), "the set-up reloads as %s", json_text(after));
    json_decref(before);
    json_decref(after);
}

void *reloaded(const struct trial *trial, const void *state)
{
    struct packer snapshot = snapshot_of(trial->ruleset, state);
    struct unpacker in = {.bytes = snapshot.bytes, .length = snapshot.length};
    void *loaded = trial_fresh_state(trial);

    REQUIRE(trial,
            trial->ruleset->load(loaded, trial->ruleset->snapshot_format, &in) && !in.failed &&
                in.position == in.length,
            "the game's own snapshot is refused, or not read to its end");
    free(snapshot.bytes);
    return loaded;
}

static int by_value(const void *a, const void *b)
{
    return (*(const move_t *)a > *(const move_t *)b) - (*(const move_t *)a < *(const move_t *)b);
}

static void require_same_moves(const struct trial *trial, const void *twin)
{
    size_t count, twin_count;
    move_t *moves = all_moves(trial->ruleset, trial->state, &count);
    move_t *twin_moves = all_moves(trial->ruleset, twin, &twin_count);

    qsort(moves, count, sizeof *moves, by_value);
    qsort(twin_moves, twin_count, sizeof *moves, by_value);
    REQUIRE(trial, count == twin_count && memcmp(moves, twin_moves, count * sizeof *moves) == 0,
            "the reloaded game has other moves");
    free(moves);
    free(twin_moves);
}

static void require_same_view(const struct trial *trial, const void *twin)
{
    json_t *view = state_as_json(trial->ruleset, trial->state, ALL_SEATS), *value;
    json_t *twin_view = state_as_json(trial->ruleset, twin, ALL_SEATS);
    const char *key;

    json_object_foreach(view, key, value)
    {
        REQUIRE(trial, json_equal(value, json_object_get(twin_view, key)),
                "%s is %s, and in the reloaded game %s", key, json_text(value),
                json_text(json_object_get(twin_view, key)));
    }
    json_decref(view);
    json_decref(twin_view);
}

void require_same_game(const struct trial *trial, const void *twin)
{
    const struct ruleset *ruleset = trial->ruleset;
    int if_ended[MAX_SEATS] = {0}, twin_if_ended[MAX_SEATS] = {0};

    REQUIRE(trial, ruleset->to_act(twin) == ruleset->to_act(trial->state),
            "the reloaded game has another seat to act");
    require_same_view(trial, twin);
    require_same_moves(trial, twin);
    if (ruleset->scores_if_ended) {
        ruleset->scores_if_ended(trial->state, ALL_SEATS, if_ended);
        ruleset->scores_if_ended(twin, ALL_SEATS, twin_if_ended);
    }
    for (int seat = 0; seat < trial->setup.seats; seat++)
        REQUIRE(trial,
                ruleset->score(twin, seat) == ruleset->score(trial->state, seat) &&
                    if_ended[seat] == twin_if_ended[seat],
                "the reloaded game has other scores, now or if it ended");
    REQUIRE(trial, same_snapshot(ruleset, trial->state, twin),
            "the reloaded game has another snapshot");
}

void require_log_replays(const struct trial *trial)
{
    const struct ruleset *ruleset = trial->ruleset;
    struct dice luck = dice_seeded(trial->seed);
    void *state = trial_fresh_state(trial);

    ruleset_settle(ruleset, state, &luck, NULL);
    for (size_t i = 0; i < json_array_size(trial->log); i++) {
        const char *text = json_string_value(json_array_get(trial->log, i));
        move_t move = 0;

        REQUIRE(trial,
                ruleset->to_act(state) >= 0 &&
                    move_from_text(ruleset, text, strlen(text), &move, NULL) &&
                    ruleset->check(state, &move, NULL),
                "move %zu of the log, %s, does not replay", i, text);
        ruleset->play(state, move, NULL);
        ruleset_settle(ruleset, state, &luck, NULL);
    }
    REQUIRE(trial, same_snapshot(ruleset, trial->state, state),
            "the log replays to another snapshot");
    free(state);
}

static void damage(struct dice *whims, uint8_t *bytes, size_t *length)
{
    size_t at = dice_roll(whims, (uint32_t)*length);

    switch (dice_roll(whims, 6)) {
    case 0:
        *length = at;
        break;
    case 1:
        bytes[at] = (uint8_t)dice_word(whims);
        break;
    case 2:
        bytes[at] = bytes[dice_roll(whims, (uint32_t)*length)];
        break;
    default: /* one more or less, which most often stays in range */
        bytes[at] = (uint8_t)(bytes[at] + (dice_roll(whims, 2) ? 2 : -2));
    }
}

/* It may be another game now, but it must be one that can be shown and played. */
static void require_playable(struct trial *trial, void *state)
{
    const struct ruleset *ruleset = trial->ruleset;
    json_t *events = json_array();
    struct event_log log;
    struct events *listener = event_log_in(&log, ruleset, ALL_SEATS, events);

    json_decref(state_as_json(ruleset, state, ALL_SEATS));
    json_decref(scene_as_json(trial, state, ALL_SEATS));
    if (ruleset->redeal)
        ruleset->redeal(state, NO_SEATS, &trial->whims);
    for (int played = 0; played < MOVES_AFTER_DAMAGE; played++) {
        move_t first;

        ruleset_settle(ruleset, state, &trial->whims, listener);
        if (ruleset->to_act(state) == NOBODY)
            break;
        REQUIRE(trial,
                ruleset->to_act(state) < trial->setup.seats && ruleset->moves(state, &first, 1),
                "a damaged snapshot loads, and leaves no seat with a move");
        ruleset->play(state, ruleset_random_move(ruleset, state, &trial->whims), listener);
    }
    json_decref(events);
}

void require_damage_is_harmless(struct trial *trial)
{
    for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
        struct packer snapshot = snapshot_of(trial->ruleset, trial->state);
        struct unpacker in = {.bytes = snapshot.bytes, .length = snapshot.length};
        void *state = trial_fresh_state(trial);

        damage(&trial->whims, snapshot.bytes, &in.length);
        if (trial->ruleset->load(state, trial->ruleset->snapshot_format, &in)) {
            REQUIRE(trial, in.length == snapshot.length, "a snapshot that is cut short loads");
            require_playable(trial, state);
        }
        free(state);
        free(snapshot.bytes);
    }
}
