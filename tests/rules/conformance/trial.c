#include "tests/rules/conformance/trial.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void *trial_fresh_state(const struct trial *trial)
{
    static uint8_t litter;
    /* Different litter each time shows up a start() that leaves something unset. */
    void *state = memset(malloc(trial->size), litter += 0x5b, trial->size);

    trial->ruleset->start(state, &trial->setup);
    return state;
}

void *trial_copy_state(const struct trial *trial, const void *state)
{
    return memcpy(malloc(trial->size), state, trial->size);
}

void trial_begin(struct trial *trial)
{
    trial->luck = dice_seeded(trial->seed);
    trial->size = trial->ruleset->size(&trial->setup);
    trial->state = trial_fresh_state(trial);
    trial->log = json_array();
}

void trial_end(struct trial *trial)
{
    free(trial->state);
    free(trial->moves);
    json_decref(trial->log);
    json_decref(trial->owned);
}

void trial_list_moves(struct trial *trial)
{
    int seat = trial->ruleset->to_act(trial->state);

    REQUIRE(trial, seat == NOBODY || (seat >= 0 && seat < trial->setup.seats), "seat %d is to act",
            seat);
    free(trial->moves);
    trial->moves = all_moves(trial->ruleset, trial->state, &trial->move_count);
    REQUIRE(trial, seat == NOBODY || trial->move_count, "seat %d has no move", seat);
}

move_t trial_any_move(struct trial *trial)
{
    return trial->moves[dice_roll(&trial->whims, (uint32_t)trial->move_count)];
}

void trial_play(struct trial *trial, move_t move, struct events *events)
{
    json_array_append_new(trial->log, move_as_json_text(trial->ruleset, move, true));
    trial->ruleset->play(trial->state, move, events);
    ruleset_settle(trial->ruleset, trial->state, &trial->luck, events);
    trial_list_moves(trial);
}

bool same_snapshot(const struct ruleset *ruleset, const void *state, const void *other)
{
    struct packer a = snapshot_of(ruleset, state), b = snapshot_of(ruleset, other);
    bool same = a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;

    free(a.bytes);
    free(b.bytes);
    return same;
}

const char *trial_move_text(const struct trial *trial, move_t move)
{
    return json_string_value(json_held(move_as_json_text(trial->ruleset, move, true)));
}

void trial_fail(struct source_line where, const struct trial *trial, const char *format, ...)
{
    char buffer[1500];
    struct text message = text_in(buffer, sizeof buffer);
    size_t played = json_array_size(trial->log);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    fail_test_at(where,
                 "%s\n  in %s for %d seats with %s, seed %" PRIu64 ", after %zu moves, the last %s",
                 message.chars, trial->ruleset->name, trial->setup.seats,
                 json_text(setup_as_json(trial->ruleset, &trial->setup)), trial->seed, played,
                 json_text(json_array_get(trial->log, played - 1)));
}

void require_sentence(const struct trial *trial, const char *sentence)
{
    size_t length = strlen(sentence);

    REQUIRE(trial, length > 3 && strchr(".!?", sentence[length - 1]) && !strstr(sentence, "(null)"),
            "\"%s\" is not a whole sentence", sentence);
}
