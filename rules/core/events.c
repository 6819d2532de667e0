#include "rules/core/events.h"

#include <assert.h>

const struct field cause_fields[] = {
    {"cause", "What earned these points.", .kind = FIELD_STRING},
    {"count", "How many of it there were.", .kind = FIELD_INTEGER},
    {"points", "What they earned together.", .kind = FIELD_INTEGER},
    {0},
};

void event_close(struct events *events, const char *format, ...)
{
    char buffer[EVENT_TEXT_SIZE];
    struct text sentence = text_in(buffer, sizeof buffer);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&sentence, format, arguments);
    va_end(arguments);
    events->close(events, buffer);
}

void tally_add(struct tally *tally, const char *cause, int count, int points)
{
    if (count == 0)
        return;
    assert(tally->cause_count < MAX_CAUSES);
    tally->causes[tally->cause_count++] = (struct cause){cause, count, points};
    tally->points += points;
}

void tally_merge(struct tally *tally, const struct tally *more)
{
    for (const struct cause *cause = more->causes; cause < more->causes + more->cause_count;
         cause++) {
        int i = 0;

        while (i < tally->cause_count && tally->causes[i].name != cause->name &&
               !same_name(tally->causes[i].name, cause->name))
            i++;
        if (i == tally->cause_count) {
            tally_add(tally, cause->name, cause->count, cause->points);
        } else {
            tally->causes[i].count += cause->count;
            tally->causes[i].points += cause->points;
            tally->points += cause->points;
        }
    }
}

/* A cause is named in the singular; these are the plurals that take no plain "s". */
static void add_counted(struct text *text, const struct cause *cause)
{
    static const char *const unchanged[] = {"deer",      "fish", "sheep", "aurochs",
                                            "mushrooms", "wine", "grain", "cloth"};

    text_add(text, "%d ", cause->count);
    text_add_words(text, cause->name);
    if (cause->count == 1 || text->length < 2)
        return;
    for (size_t i = 0; i < sizeof unchanged / sizeof *unchanged; i++)
        if (same_name(cause->name, unchanged[i]))
            return;

    const char *end = text->chars + text->length;
    if (end[-2] == 't' && end[-1] == 'y') {
        text->length--;
        text_add(text, "ies");
    } else if (end[-2] == 'i' && end[-1] == 's') {
        text->length -= 2;
        text_add(text, "es");
    } else if (end[-2] == 'l' && end[-1] == 'f') {
        text->length--;
        text_add(text, "ves");
    } else {
        text_add(text, end[-1] == 's' || (end[-2] == 'c' && end[-1] == 'h') ? "es" : "s");
    }
}

void tally_to_text(const struct tally *tally, struct text *text)
{
    for (int i = 0; i < tally->cause_count; i++) {
        text_add(text, i ? ", " : " (");
        add_counted(text, &tally->causes[i]);
        text_add(text, ": %d%s", tally->causes[i].points, i + 1 == tally->cause_count ? ")" : "");
    }
}

void tally_describe(const struct tally *tally, struct writer *out)
{
    open_list(out, "causes");
    for (int i = 0; i < tally->cause_count; i++) {
        open_object(out, NULL);
        write_string(out, "cause", tally->causes[i].name);
        write_integer(out, "count", tally->causes[i].count);
        write_integer(out, "points", tally->causes[i].points);
        close_object(out);
    }
    close_list(out);
}

struct writer *event_open_score(struct events *events, const struct event_type *type, int seat,
                                const char *source, const struct tally *tally)
{
    struct writer *out = event_open(events, type, ALL_SEATS);

    write_integer(out, "seat", seat);
    write_integer(out, "points", tally->points);
    write_string(out, "source", source);
    tally_describe(tally, out);
    return out;
}
