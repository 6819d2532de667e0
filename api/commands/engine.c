/* bastide engine: answers each line of standard input with a line of standard output. */
#include <stdlib.h>
#include <unistd.h>

#include "api/base/lines.h"
#include "api/base/time.h"
#include "api/commands/commands.h"
#include "api/engine/engine.h"

enum { MOST_HELD_BACK = 64 * 1024 };

static bool send_answers(struct buffer *answers)
{
    size_t length = answers->length;

    answers->length = 0;
    return !length || (fwrite(answers->bytes, 1, length, stdout) == length && fflush(stdout) == 0);
}

/* Answers are held back while more requests are at hand, so that a batch costs one write. */
static bool answer_all(struct engine *engine, struct lines *requests, struct buffer *answers)
{
    for (;;) {
        const char *line;
        size_t length;
        enum line_status status = lines_take(requests, &line, &length);

        if (status == LINES_ENDED)
            return send_answers(answers);
        if (status == LINE_READ)
            engine_answer(engine, line, length, answers);
        if (status == LINE_TOO_LONG)
            engine_refuse_long_line(answers);
        if ((status == LINE_PENDING || answers->length > MOST_HELD_BACK) && !send_answers(answers))
            return false;
        if (status == LINE_PENDING)
            lines_fill(requests);
    }
}

int command_engine(int argc, char **argv)
{
    struct engine engine = engine_open((uint64_t)time_now() ^ (uint64_t)getpid() << 40);
    struct lines requests = {.fd = STDIN_FILENO, .longest = MAX_LINE_BYTES};
    struct buffer answers = {0};
    bool sent = answer_all(&engine, &requests, &answers);

    (void)argc;
    (void)argv;
    if (!sent)
        perror("bastide: the engine cannot write its answers");
    buffer_free(&answers);
    lines_free(&requests);
    engine_close(&engine);
    return sent ? EXIT_SUCCESS : EXIT_FAILURE;
}
