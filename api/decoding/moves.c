#include "api/decoding/moves.h"

#include <string.h>

#include "api/decoding/options.h"
#include "rules/core/notation.h"

#define BLANKS " \t\r\n"

static bool read_line(const char *line, size_t length, const char *pointer,
                      const struct ruleset *ruleset, move_t *move, struct problem *problem)
{
    struct refusal why;

    return move_from_text(ruleset, line, length, move, &why) ||
           fail_refused(problem, PROBLEM_ILLEGAL_MOVE, pointer, &why);
}

static bool read_type(json_t *object, const char *pointer, const struct ruleset *ruleset, int *type,
                      struct problem *problem)
{
    const char *name = NULL;
    const struct input field = {"type", .text = &name, .required = true};
    char place[PROBLEM_POINTER_SIZE];
    json_t *value = NULL;
    struct refusal why;

    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (same_name(json_object_iter_key(at), "type"))
            value = json_object_iter_value(at);
    pointer_join(place, pointer, "type");
    return input_value(value, place, &field, problem) &&
           (move_type_from_name(ruleset, name, type, &why) ||
            fail_refused(problem, PROBLEM_ILLEGAL_MOVE, pointer, &why));
}

static bool read_field(json_t *json, const char *pointer, const struct field *field, int *value,
                       struct arena *arena, struct problem *problem)
{
    char place[PROBLEM_POINTER_SIZE];
    struct option_value read = {0};

    pointer_join(place, pointer, field->name);
    if (!decode_field(json, place, field, &read, arena, problem))
        return false;
    *value = read.value;
    if (field->shape != FIELD_SET || (size_t)__builtin_popcount(*value) == json_array_size(json))
        return true;
    fail_at(problem, PROBLEM_INVALID_FIELD, place, "%s names a value twice.", field->name);
    problem->reason = "repeated_value";
    return false;
}

static bool read_object(json_t *object, const char *pointer, const struct ruleset *ruleset,
                        move_t *move, struct arena *arena, struct problem *problem)
{
    enum { EXTRAS = 4 };
    json_t *values[MAX_MOVE_FIELDS] = {0}, *ignored;
    struct input inputs[1 + MAX_MOVE_FIELDS + EXTRAS] = {{"type", .any = &ignored}};
    int type = 0, count = 0;

    if (!read_type(object, pointer, ruleset, &type, problem))
        return false;

    const struct field *fields = ruleset->move_types[type]->fields;

    for (; fields[count].name; count++)
        inputs[1 + count] = (struct input){fields[count].name, .any = &values[count],
                                           .required = !fields[count].optional};
    /* What ?include= adds, so that a listed move can be posted as it stands. */
    inputs[1 + count] = (struct input){"label", .any = &ignored};
    inputs[2 + count] = (struct input){"text", .any = &ignored};
    inputs[3 + count] = (struct input){"next_moves", .any = &ignored};
    if (!input_object(object, pointer, inputs, problem))
        return false;
    *move = move_make(type, 0, 0, 0, 0);
    for (int i = 0, value = 0; i < count; i++) {
        if (fields[i].optional && (!values[i] || json_is_null(values[i])))
            continue;
        if (!read_field(values[i], pointer, &fields[i], &value, arena, problem))
            return false;
        *move = move_with_value(*move, fields, i, value);
    }
    return true;
}

bool decode_move(json_t *json, const char *pointer, const struct ruleset *ruleset, move_t *move,
                 struct arena *arena, struct problem *problem)
{
    if (json_is_object(json))
        return read_object(json, pointer, ruleset, move, arena, problem);
    if (json_is_string(json))
        return read_line(json_string_value(json), json_string_length(json), pointer, ruleset, move,
                         problem);
    return fail_at(problem, PROBLEM_INVALID_FIELD, pointer,
                   "A move is an object with a \"type\", or a string with its text form.");
}

bool decode_legal_move(json_t *json, const char *pointer, const struct ruleset *ruleset,
                       const void *state, move_t *move, struct arena *arena,
                       struct problem *problem)
{
    struct refusal why;

    return decode_move(json, pointer, ruleset, move, arena, problem) &&
           (ruleset->check(state, move, &why) ||
            fail_refused(problem, PROBLEM_ILLEGAL_MOVE, pointer, &why));
}

static move_t *next_slot(struct sent_moves *sent, struct problem *problem)
{
    if (sent->count < MAX_SENT_MOVES)
        return &sent->moves[sent->count++];
    fail(problem, PROBLEM_INVALID_FIELD, "A request may hold %d moves.", MAX_SENT_MOVES);
    return NULL;
}

/* Names what often comes along when a move is pasted from a chat or from source code. */
static bool check_not_markup(const char *line, const char *pointer, struct problem *problem)
{
    static const struct {
        const char *start, *advice;
    } markup[] = {
        {"```", "The body has a Markdown fence. Send only what stands between the ``` lines."},
        {"~~~", "The body has a Markdown fence. Send only what stands between the ~~~ lines."},
        {"`", "The body has Markdown's backticks round it. Send the move without them."},
        {"//",
         "The body has a // comment. Remove it: JSON has none, and in text they begin with #."},
        {"/*",
         "The body has a /* comment. Remove it: JSON has none, and in text they begin with #."},
        {"{", "The body has JSON after a comment or a line of text. Send the JSON alone."},
        {"[", "The body has JSON after a comment or a line of text. Send the JSON alone."},
    };

    for (size_t i = 0; i < sizeof markup / sizeof *markup; i++)
        if (strncmp(line, markup[i].start, strlen(markup[i].start)) == 0)
            return fail_at(problem, PROBLEM_UNREADABLE_BODY, pointer, "%s", markup[i].advice);
    return true;
}

/* From "#" to the end of a line is a comment, as board.txt writes them. */
static bool read_text(const char *text, const char *pointer, const struct ruleset *ruleset,
                      struct sent_moves *sent, struct problem *problem)
{
    for (text += strspn(text, BLANKS ";"); *text; text += strspn(text, BLANKS ";")) {
        bool comment = *text == '#';
        size_t length = strcspn(text, comment ? "\r\n" : "\r\n;#");

        if (!comment) {
            move_t *move = next_slot(sent, problem);

            if (!move || !check_not_markup(text, pointer, problem) ||
                !read_line(text, length, pointer, ruleset, move, problem))
                return false;
        }
        text += length;
    }
    return true;
}

static bool read_json(json_t *json, const char *pointer, const struct ruleset *ruleset,
                      struct sent_moves *sent, struct arena *arena, struct problem *problem)
{
    const char *text = json_string_value(json);

    if (text && (*text == '{' || *text == '['))
        return fail_at(problem, PROBLEM_UNREADABLE_BODY, pointer,
                       "The moves are JSON inside a string. Encode them only once.");
    if (text)
        return read_text(text, pointer, ruleset, sent, problem);
    sent->in_array = json_is_array(json);
    if (!sent->in_array)
        return decode_move(json, pointer, ruleset, next_slot(sent, problem), arena, problem);
    for (size_t i = 0; i < json_array_size(json); i++) {
        move_t *move = next_slot(sent, problem);

        if (!move ||
            !decode_move(json_array_get(json, i), arena_format(arena, "%s/%zu", pointer, i),
                         ruleset, move, arena, problem))
            return false;
    }
    return true;
}

static bool read_body(struct request *request, const struct ruleset *ruleset,
                      struct sent_moves *sent, struct problem *problem)
{
    const char *start = request->body + strspn(request->body, BLANKS);

    /* Windows' cmd leaves single quotes on, and the JSON reader has advice for that. */
    if (!*start || !strchr("{[\"'", *start))
        return read_text(start, "", ruleset, sent, problem);

    json_t *json = input_json(request, problem);

    return json && read_json(json, "", ruleset, sent, request->arena, problem);
}

bool decode_moves(struct request *request, const struct ruleset *ruleset, struct sent_moves *sent,
                  struct problem *problem)
{
    sent->count = 0;
    sent->in_array = false;
    return read_body(request, ruleset, sent, problem) &&
           (sent->count > 0 ||
            fail(problem, PROBLEM_MISSING_FIELD,
                 "The body holds no move. Send one of turn.moves, or a line from board.txt."));
}

static bool read_planned_turn(json_t *json, const char *pointer, const struct ruleset *ruleset,
                              struct planned_turn *turn, struct arena *arena,
                              struct problem *problem)
{
    struct sent_moves sent = {0};

    if (!read_json(json, pointer, ruleset, &sent, arena, problem))
        return false;
    turn->count = sent.count;
    turn->moves = arena_copy(arena, sent.moves, (size_t)sent.count * sizeof *sent.moves);
    return sent.count > 0 ||
           fail_at(problem, PROBLEM_INVALID_FIELD, pointer, "The turn holds no move.");
}

bool decode_plan(struct request *request, const struct ruleset *ruleset, struct plan *plan,
                 struct problem *problem)
{
    struct arena *arena = request->arena;
    json_t *turns = NULL, *ignored;
    int when = WHEN_UNDISTURBED;
    const struct input fields[] = {
        {"turns", .list = &turns, .required = true, .min = 1, .max = MAX_PLANNED_TURNS},
        {"when", .choice = &when, .choices = plan_condition_names},
        /* What an answer adds, so that a plan can be read, changed and sent back. */
        {"seat", .any = &ignored},
        {"holds", .any = &ignored},
        {"last", .any = &ignored},
        {0},
    };

    if (!input_body(request, fields, problem))
        return false;
    *plan = (struct plan){arena_array(arena, json_array_size(turns), sizeof *plan->turns),
                          (int)json_array_size(turns), .when = (enum plan_condition)when};
    for (int i = 0; i < plan->count; i++)
        if (!read_planned_turn(json_array_get(turns, (size_t)i),
                               arena_format(arena, "/turns/%d", i), ruleset, &plan->turns[i], arena,
                               problem))
            return false;
    return true;
}
