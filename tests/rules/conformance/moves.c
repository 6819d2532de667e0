/* The list of moves and the judge of moves agree. */
#include <stdlib.h>
#include <string.h>

#include "rules/core/notation.h"
#include "tests/rules/conformance/trial.h"

enum { SAMPLES = 16, NEARBY = 3 };

static int times_listed(const struct trial *trial, move_t move)
{
    int times = 0;

    for (size_t i = 0; i < trial->move_count; i++)
        times += trial->moves[i] == move;
    return times;
}

static bool is_listed_in_some_spelling(const struct trial *trial, move_t move)
{
    for (size_t i = 0; trial->ruleset->same_move && i < trial->move_count; i++)
        if (trial->ruleset->same_move(trial->state, move, trial->moves[i]))
            return true;
    return times_listed(trial, move) > 0;
}

void require_listed_moves_are_accepted(struct trial *trial)
{
    for (size_t i = 0; i < trial->move_count; i++) {
        move_t listed = trial->moves[i], checked = listed;
        struct refusal why;

        REQUIRE(trial, trial->ruleset->check(trial->state, &checked, &why),
                "%s is listed, and refused: %s", trial_move_text(trial, listed), why.detail);
        REQUIRE(trial, checked == listed, "%s is listed, and respelled as %s",
                trial_move_text(trial, listed), trial_move_text(trial, checked));
    }
}

static void require_words(const struct trial *trial, move_t move)
{
    char buffer[EVENT_TEXT_SIZE];
    struct text text = text_in(buffer, MOVE_TEXT_SIZE);
    move_t read;

    REQUIRE(trial, move_is_well_formed(trial->ruleset, move), "a listed move is out of range");
    move_to_text(trial->ruleset, move, true, &text);
    REQUIRE(trial,
            move_from_text(trial->ruleset, text.chars, text.length, &read, NULL) && read == move,
            "%s does not read back as itself", text.chars);

    text = text_in(buffer, sizeof buffer);
    trial->ruleset->label(trial->state, move, &text);
    require_sentence(trial, text.chars);
}

static int sample_value(struct trial *trial, const struct field *field, int near)
{
    int count = field_value_count(field);
    int nearby = near + (int)dice_roll(&trial->whims, 2 * NEARBY + 1) - NEARBY;
    int any = field_nth_value(field, (int)dice_roll(&trial->whims, (uint32_t)count));

    if (field->shape == FIELD_SET)
        return near ^ 1 << any;
    return field_holds(field, nearby) && dice_roll(&trial->whims, 4) ? nearby : any;
}

/* Mostly a near miss: a legal move with one field changed. Else any move of any type. */
move_t sample_move(struct trial *trial)
{
    const struct move_type *const *types = trial->ruleset->move_types;
    move_t move = trial_any_move(trial);
    const struct field *fields = types[move_type_of(move)]->fields;
    uint32_t type_count = (uint32_t)move_type_of(move) + 1;

    if (fields[0].name && dice_roll(&trial->whims, 3)) {
        int index = (int)dice_roll(&trial->whims, (uint32_t)fields_count(fields));

        return move_with_value(
            move, fields, index,
            sample_value(trial, &fields[index], move_value(move, fields, index)));
    }
    while (types[type_count])
        type_count++;
    move = move_make((int)dice_roll(&trial->whims, type_count), 0, 0, 0, 0);
    fields = types[move_type_of(move)]->fields;
    for (int index = 0; fields[index].name; index++)
        move = move_with_value(move, fields, index, sample_value(trial, &fields[index], 0));
    return move;
}

static void require_fair_verdict(const struct trial *trial, move_t move)
{
    struct refusal why = {0};
    move_t checked = move, unexplained = move;
    bool accepted = trial->ruleset->check(trial->state, &checked, &why);

    REQUIRE(trial, accepted == trial->ruleset->check(trial->state, &unexplained, NULL),
            "the verdict on %s depends on asking why", trial_move_text(trial, move));
    if (accepted) {
        REQUIRE(trial, is_listed_in_some_spelling(trial, checked), "%s is accepted, and not listed",
                trial_move_text(trial, move));
        return;
    }
    REQUIRE(trial, why.reason && *why.reason, "%s is refused without a reason",
            trial_move_text(trial, move));
    require_sentence(trial, why.detail);
}

void require_other_moves_are_refused(struct trial *trial)
{
    void *before = trial_copy_state(trial, trial->state);

    for (int i = 0; i < SAMPLES; i++) {
        move_t listed = trial_any_move(trial);
        move_t random = ruleset_random_move(trial->ruleset, trial->state, &trial->whims);

        REQUIRE(trial, times_listed(trial, listed) == 1, "%s is listed twice",
                trial_move_text(trial, listed));
        REQUIRE(trial, times_listed(trial, random), "the random move %s is not listed",
                trial_move_text(trial, random));
        require_words(trial, listed);
        require_fair_verdict(trial, sample_move(trial));
    }
    REQUIRE(trial, memcmp(before, trial->state, trial->size) == 0,
            "judging moves changes the state");
    free(before);
}
