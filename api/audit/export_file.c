#include "api/audit/export_file.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "api/http/input.h"

enum { CHUNK_BYTES = 16 * 1024, LOG_DEPTH = 2 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

/* It knows only enough of JSON to tell where an entry ends. jansson judges the pieces. */
struct splitter {
    struct buffer rest, entry;
    size_t entries;
    int depth;
    bool quoted, escaped, in_log;
    size_t string_start; /* in `rest`, of the last string */
};

static bool fail_unreadable(struct problem *problem)
{
    return fail(problem, PROBLEM_UNREADABLE_BODY, "%s", strerror(errno));
}

/* JSON begins with an ASCII character, so without a byte-order mark its zero bytes tell. */
static const char *encoding_of(const unsigned char start[4])
{
    bool marked = start[0] == 0xFF || start[0] == 0xFE;

    if (start[0] == 0 || start[0] == 0xFE)
        return start[1] ? "UTF-16BE" : "UTF-32BE";
    if (marked || start[1] == 0)
        return start[2] || start[3] ? "UTF-16LE" : "UTF-32LE";
    return "UTF-8";
}

/* `chunk` holds the first `length` bytes, which have been read already. */
static bool convert(iconv_t converter, FILE *from, char *chunk, size_t length, FILE *to,
                    struct problem *problem)
{
    for (size_t got = length; got > 0; length += got) {
        char converted[2 * CHUNK_BYTES], *in = chunk, *out = converted;
        size_t room = sizeof converted;

        if (iconv(converter, &in, &length, &out, &room) == (size_t)-1 && errno != EINVAL)
            return fail(problem, PROBLEM_UNREADABLE_BODY, "The file is not Unicode text.");
        if (fwrite(converted, 1, sizeof converted - room, to) < sizeof converted - room)
            return fail_unreadable(problem);
        memmove(chunk, in, length); /* a character that the chunk's end has cut */
        got = fread(chunk + length, 1, CHUNK_BYTES - length, from);
    }
    return (!ferror(from) && fflush(to) == 0) || fail_unreadable(problem);
}

static FILE *as_seekable_utf8(FILE *file, struct problem *problem)
{
    char chunk[CHUNK_BYTES] = "    ";
    bool seekable = ftell(file) == 0;
    size_t length = fread(chunk, 1, sizeof chunk, file);
    const char *encoding = encoding_of((const unsigned char *)chunk);

    if (seekable && strcmp(encoding, "UTF-8") == 0)
        return file;

    iconv_t converter = iconv_open("UTF-8", encoding);
    bool opened = (intptr_t)converter != -1;
    FILE *copy = opened ? tmpfile() : NULL;
    bool copied =
        copy ? convert(converter, file, chunk, length, copy, problem) : fail_unreadable(problem);

    if (opened)
        iconv_close(converter);
    if (copy && !copied)
        (void)fclose(copy);
    (void)fclose(file);
    return copied ? copy : NULL;
}

FILE *export_file_open(const char *path, struct problem *problem)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");

    if (!file) {
        fail(problem, PROBLEM_NOT_FOUND, "%s", strerror(errno));
        return NULL;
    }
    return as_seekable_utf8(file, problem);
}

/* Follows strings and nesting. Gives whether the character lies outside every string. */
static bool follow(struct splitter *splitter, char c)
{
    if (splitter->quoted) {
        splitter->quoted = splitter->escaped || c != '"';
        splitter->escaped = !splitter->escaped && c == '\\';
        return false;
    }
    splitter->quoted = c == '"';
    if (splitter->quoted && !splitter->in_log)
        splitter->string_start = splitter->rest.length;
    splitter->depth += (c == '[' || c == '{') - (c == ']' || c == '}');
    return !splitter->quoted;
}

static bool opens_log(const struct splitter *splitter, char c)
{
    static const char key[] = "\"log\"";
    const struct buffer *rest = &splitter->rest;

    return c == '[' && splitter->depth == LOG_DEPTH &&
           rest->length - splitter->string_start >= strlen(key) &&
           memcmp(rest->bytes + splitter->string_start, key, strlen(key)) == 0;
}

static bool add(struct buffer *part, char c, struct problem *problem)
{
    buffer_add(part, &c, 1);
    return part->length <= (size_t)MAX_EXPORT_PART_MEGABYTES << 20 ||
           fail(problem, PROBLEM_BODY_TOO_LARGE,
                "An entry of an export, and all that is not its log, may each have %d MB.",
                MAX_EXPORT_PART_MEGABYTES);
}

static bool split(struct splitter *splitter, FILE *file, entry_reader *take, void *context,
                  struct problem *problem)
{
    for (int next; (next = getc_unlocked(file)) != EOF;) {
        char c = (char)next;
        bool outside = follow(splitter, c), was_in_log = splitter->in_log;

        splitter->in_log =
            was_in_log ? splitter->depth >= LOG_DEPTH : outside && opens_log(splitter, c);
        if (was_in_log &&
            (!splitter->in_log || (outside && c == ',' && splitter->depth == LOG_DEPTH))) {
            bool empty_log = c != ',' && splitter->entries == 0 && splitter->entry.length == 0;

            if (!empty_log && !take(context, splitter->entries++, &splitter->entry, problem))
                return false;
            splitter->entry.length = 0;
            if (splitter->in_log)
                continue;
        }
        if (!add(was_in_log && splitter->in_log ? &splitter->entry : &splitter->rest, c, problem))
            return false;
    }
    return !ferror(file) || fail_unreadable(problem);
}

static json_t *parse_rest(struct buffer *rest, struct problem *problem)
{
    const char *text = buffer_string(rest);
    size_t mark = strlen(byte_order_mark);

    if (strncmp(text, byte_order_mark, mark) != 0)
        mark = 0;
    return input_parse(text + mark, rest->length - mark, problem);
}

bool export_file_read(FILE *file, entry_reader *take, void *context, json_t **rest,
                      struct problem *problem)
{
    struct splitter splitter = {0};
    bool read = fseek(file, 0, SEEK_SET) == 0 ? split(&splitter, file, take, context, problem)
                                              : fail_unreadable(problem);

    if (read && rest) {
        *rest = parse_rest(&splitter.rest, problem);
        read = *rest;
    }
    buffer_free(&splitter.rest);
    buffer_free(&splitter.entry);
    return read;
}

json_t *export_file_parse_entry(size_t index, const struct buffer *text, struct problem *problem)
{
    struct problem cause;
    json_t *json = input_parse(text->length ? text->bytes : "", text->length, &cause);

    if (!json)
        fail(problem, cause.code, "In /log/%zu: %s", index, cause.detail);
    return json;
}
