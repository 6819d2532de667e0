#include "api/base/log.h"

#include <stdio.h>

#include "api/base/memory.h"
#include "api/base/time.h"

enum { MESSAGE_SIZE = 1024 };

static enum log_level least_level;

void log_from(enum log_level level)
{
    least_level = level;
}

struct log_line {
    enum log_level level;
    const char *event;
    void (*write)(struct writer *, const void *context);
    const void *context;
    struct buffer text;
};

static void print_line(void *argument)
{
    static const char *const level_names[] = {"info", "warning", "error"};
    struct log_line *line = argument;
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &line->text);

    open_object(out, NULL);
    write_moment(out, "time", time_now());
    write_string(out, "level", level_names[line->level]);
    write_string(out, "event", line->event);
    line->write(out, line->context);
    close_object(out);
    buffer_add(&line->text, "\n", 1);
    /* One call, so that the lines of two threads never mix. */
    (void)fwrite(line->text.bytes, 1, line->text.length, stderr);
}

void log_fields(enum log_level level, const char *event,
                void (*write)(struct writer *, const void *context), const void *context)
{
    struct log_line line = {level, event, write, context, {0}};

    if (level >= least_level)
        memory_guard(print_line, &line);
    buffer_free(&line.text);
}

static void write_message(struct writer *out, const void *message)
{
    write_string(out, "message", message);
}

void log_event(enum log_level level, const char *event, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    struct text text = text_in(message, sizeof message);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    log_fields(level, event, write_message, message);
}
