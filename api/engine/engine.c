#include "api/engine/engine.h"

#include <string.h>

#include "api/engine/commands.h"

enum {
    MOST_GAMES = 65536,
    MOST_BYTES = 1 << 30,
    MOST_THINK_MS = 60000,
    MOST_POSITIONS = 10000000,
    LONGEST_ID = 200,
};

struct engine engine_open(uint64_t seed)
{
    return (struct engine){
        .held = {.most_games = MOST_GAMES, .most_bytes = MOST_BYTES},
        .most_think_ms = MOST_THINK_MS,
        .most_positions = MOST_POSITIONS,
        .seeds = dice_seeded(seed),
    };
}

void engine_close(struct engine *engine)
{
    held_games_free(&engine->held);
}

/* Finds a field before the others are known, in any letter case as input_object() does. */
static json_t *member(json_t *object, const char *name)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (same_name(json_object_iter_key(at), name))
            return json_object_iter_value(at);
    return NULL;
}

static bool parse(struct engine_call *call, const char *line, size_t length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t skipped = length >= 3 && memcmp(line, byte_order_mark, 3) == 0 ? 3 : 0;

    call->request = input_parse(line + skipped, length - skipped, &call->problem);
    if (!call->request)
        return false;
    return json_is_object(call->request) ||
           fail(&call->problem, PROBLEM_UNREADABLE_BODY,
                "A line holds one JSON object, such as {\"command\": \"rulesets\"}.");
}

static bool repeat_id(struct engine_call *call)
{
    json_t *id = member(call->request, "id");

    if (json_is_integer(id))
        write_integer(call->out, "id", json_integer_value(id));
    else if (json_is_string(id) && json_string_length(id) <= LONGEST_ID)
        write_string(call->out, "id", json_string_value(id));
    else if (id && !json_is_null(id))
        return fail_at(&call->problem, PROBLEM_INVALID_FIELD, "/id",
                       "id must be a whole number, or a string of up to %d bytes.", LONGEST_ID);
    return true;
}

static bool run_command(struct engine_call *call)
{
    const char *name = NULL;
    const struct input field = {"command", .text = &name, .required = true};

    if (!input_value(member(call->request, "command"), "/command", &field, &call->problem))
        return false;
    for (const struct engine_command *command = engine_commands; command->name; command++)
        if (same_name(command->name, name))
            return command->run(call);

    struct nearest nearest = {.typed = name};

    for (const struct engine_command *command = engine_commands; command->name; command++)
        nearest_offer(&nearest, command->name);
    return fail_at(&call->problem, PROBLEM_INVALID_FIELD, "/command",
                   "There is no command \"%.40s\". Did you mean \"%s\"?", name, nearest.name);
}

static struct writer *open_answer(struct json_writer *json, struct buffer *out)
{
    open_object(json_writer_start(json, out), NULL);
    return &json->writer;
}

/* `problem` is NULL for an answer that is no error. */
static void close_answer(struct json_writer *json, const struct problem *problem)
{
    if (problem) {
        open_object(&json->writer, "error");
        problem_describe(problem, &json->writer);
        close_object(&json->writer);
    }
    close_object(&json->writer);
    buffer_add(json->out, "\n", 1);
}

bool engine_answer(struct engine *engine, const char *line, size_t length, struct buffer *out)
{
    struct json_writer json;
    struct engine_call call = {.engine = engine, .out = open_answer(&json, out)};

    recorder_start(&call.recorder);

    bool done = parse(&call, line, length) && repeat_id(&call) && run_command(&call);

    close_answer(&json, done ? NULL : &call.problem);
    recorder_free(&call.recorder);
    json_decref(call.request);
    arena_free(&call.arena);
    return done;
}

void engine_refuse_long_line(struct buffer *out)
{
    struct json_writer json;
    struct problem problem;

    fail(&problem, PROBLEM_BODY_TOO_LARGE, "A line may have %d bytes.", MAX_LINE_BYTES);
    problem.limit = MAX_LINE_BYTES;
    open_answer(&json, out);
    close_answer(&json, &problem);
}
