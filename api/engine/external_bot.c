#include "api/engine/external_bot.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "api/base/time.h"
#include "api/decoding/moves.h"
#include "api/engine/position.h"

enum { LONGEST_ANSWER = 64 * 1024 };

/* Time is measured on the wall, so a program gets some for a busy machine, and more to start. */
#define GRACE SECOND
#define STARTING_TIME (4 * SECOND)

static struct writer *open_message(struct json_writer *json, struct buffer *message,
                                   const char *type)
{
    struct writer *out = json_writer_start(json, message);

    open_object(out, NULL);
    write_string(out, "type", type);
    return out;
}

/* Ends the message with the position and the events that are new, and sends it. */
static enum process_status send_message(struct external_bot *external_bot,
                                        const struct external_bot_turn *turn,
                                        struct json_writer *json, int64_t deadline)
{
    const struct buffer *events = &turn->recorder->all;
    struct buffer *message = json->out;
    struct arena arena = {0};
    struct position_view view = {
        .ruleset = turn->ruleset,
        .setup = turn->setup,
        .state = turn->state,
        .viewers = seat_only(turn->seat),
        .parts = POSITION_STATE | POSITION_EVENTS | POSITION_SAVED,
        .seed = turn->seed,
    };

    if (events->length)
        view.events = (struct db_slice){events->bytes + external_bot->events_told,
                                        events->length - external_bot->events_told};
    external_bot->events_told = events->length;
    write_integer(&json->writer, "game", turn->game + 1);
    write_integer(&json->writer, "seat", turn->seat);
    position_write(&json->writer, &view, &arena);
    close_object(&json->writer);
    buffer_add(message, "\n", 1);

    enum process_status status =
        process_write(&external_bot->process, message->bytes, message->length, deadline);

    arena_free(&arena);
    buffer_free(message);
    return status;
}

static bool read_answer(const struct external_bot *external_bot,
                        const struct external_bot_turn *turn, json_t *answer, move_t *move,
                        struct problem *problem)
{
    struct arena arena = {0};
    json_t *sent = NULL;
    int64_t id = 0;
    const struct input fields[] = {
        {"id", .integer = &id, .required = true}, {"move", .any = &sent, .required = true}, {0}};

    if (!input_object(answer, "", fields, problem))
        return false;
    if (id != external_bot->asked)
        return fail(problem, PROBLEM_NOT_YOUR_TURN,
                    "Its answer has the id %" PRId64 ", and %" PRId64 " is due.", id,
                    external_bot->asked);

    bool legal =
        decode_legal_move(sent, "/move", turn->ruleset, turn->state, move, &arena, problem);

    arena_free(&arena);
    return legal;
}

static bool explain(enum process_status status, int64_t allowed, struct problem *problem)
{
    if (status == PROCESS_LATE)
        return fail(problem, PROBLEM_REQUEST_TIMEOUT, "It gave no answer within %" PRId64 " ms.",
                    allowed / MILLISECOND);
    if (status == PROCESS_LINE_TOO_LONG)
        return fail(problem, PROBLEM_BODY_TOO_LARGE, "Its answer has more than %d bytes.",
                    LONGEST_ANSWER);
    return fail(problem, PROBLEM_BAD_REQUEST, "It ended, or closed its input or output.");
}

static bool ask(struct external_bot *external_bot, const struct external_bot_turn *turn,
                int64_t allowed, move_t *move, struct problem *problem)
{
    int64_t deadline = time_monotonic() + allowed;
    struct buffer message = {0};
    struct json_writer json;
    struct writer *out = open_message(&json, &message, "turn");
    const char *line = NULL;
    size_t length = 0;

    write_integer(out, "id", ++external_bot->asked);
    write_integer(out, "think_ms", turn->think_ms);

    enum process_status status = send_message(external_bot, turn, &json, deadline);

    if (status == PROCESS_OK)
        status = process_read(&external_bot->process, &line, &length, deadline);
    if (status != PROCESS_OK)
        return explain(status, allowed, problem);

    json_t *answer = input_parse(line, length, problem);
    bool legal = answer && read_answer(external_bot, turn, answer, move, problem);

    json_decref(answer);
    return legal;
}

bool external_bot_move(struct external_bot *external_bot, const struct external_bot_turn *turn,
                       move_t *move, struct problem *problem)
{
    int64_t allowed = turn->think_ms * MILLISECOND + GRACE;

    if (!external_bot->process.id) {
        if (!process_start(&external_bot->process, external_bot->command, LONGEST_ANSWER))
            return fail(problem, PROBLEM_INTERNAL, "It cannot be started: %s.", strerror(errno));
        allowed += STARTING_TIME;
    }
    if (ask(external_bot, turn, allowed, move, problem))
        return true;
    process_stop(&external_bot->process, 0);
    return false;
}

static void tell_result(struct external_bot *external_bot, const struct external_bot_turn *turn,
                        seat_set forfeited)
{
    struct buffer message = {0};
    struct json_writer json;
    struct writer *out = open_message(&json, &message, "end");

    open_list(out, "forfeited");
    for (int seat = 0; seat < turn->setup->seats; seat++)
        if (seat_in(forfeited, seat))
            write_integer(out, NULL, seat);
    close_list(out);
    if (send_message(external_bot, turn, &json, time_monotonic() + GRACE) != PROCESS_OK)
        process_stop(&external_bot->process, 0);
}

void external_bot_finish(struct external_bot *external_bot, const struct external_bot_turn *turn,
                         seat_set forfeited)
{
    if (external_bot->process.id)
        tell_result(external_bot, turn, forfeited);
    external_bot->events_told = 0;
}

void external_bot_close(struct external_bot *external_bot)
{
    process_stop(&external_bot->process, time_monotonic() + GRACE);
}
