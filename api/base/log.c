#include "api/base/log.h"

#include <stdio.h>

#include "api/base/time.h"

enum { MESSAGE_SIZE = 1024 };

static enum log_level least_level;

void log_from(enum log_level level)
{
    least_level = level;
}

struct writer *log_open(struct log_line *line, enum log_level level, const char *event)
{
    static const char *const level_names[] = {"info", "warning", "error"};

    if (level < least_level)
        return NULL;
    line->text = (struct buffer){0};

    struct writer *out = json_writer_start(&line->json, &line->text);

    open_object(out, NULL);
    write_moment(out, "time", time_now());
    write_string(out, "level", level_names[level]);
    write_string(out, "event", event);
    return out;
}

void log_close(struct log_line *line)
{
    close_object(&line->json.writer);
    buffer_add(&line->text, "\n", 1);
    /* One call, so that the lines of two threads never mix. */
    (void)fwrite(line->text.bytes, 1, line->text.length, stderr);
    buffer_free(&line->text);
}

void log_event(enum log_level level, const char *event, const char *format, ...)
{
    struct log_line line;
    struct writer *out = log_open(&line, level, event);

    if (!out)
        return;

    char message[MESSAGE_SIZE];
    struct text text = text_in(message, sizeof message);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    write_string(out, "message", message);
    log_close(&line);
}
