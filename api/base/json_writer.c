#include "api/base/json_writer.h"

#include <math.h>
#include <string.h>

#include "api/base/time.h"
#include "api/base/utf8.h"

enum {
    LONGEST_ESCAPE = sizeof "\\u0000" - 1,
    LONGEST_INTEGER = sizeof "-9223372036854775808" - 1,
    SHORT_STRING = 64, /* with its quotes */
};

static const char hex_digits[] = "0123456789abcdef";

/* The put functions write into room that was made beforehand, and return where they ended. */

static char *put(char *at, const char *bytes, size_t count)
{
    return mempcpy(at, bytes, count);
}

static char *put_escape(char *at, unsigned char byte)
{
    *at++ = '\\';
    if (byte == '"' || byte == '\\') {
        *at++ = (char)byte;
    } else if (byte == '\n') {
        *at++ = 'n';
    } else {
        at = put(at, "u00", 3);
        *at++ = hex_digits[byte >> 4];
        *at++ = hex_digits[byte & 15];
    }
    return at;
}

/* Whether a byte stands for itself in a string: ASCII, but for controls, quotes and backslashes. */
static inline bool is_plain(unsigned char byte)
{
    static const bool plain[256] = {
        [' ' ... '"' - 1] = true, ['"' + 1 ... '\\' - 1] = true, ['\\' + 1 ... '~'] = true};

    return plain[byte];
}

static char *put_any_text(char *at, const char *string, const char *end)
{
    while (string < end) {
        unsigned char byte = (unsigned char)*string;

        if (is_plain(byte)) {
            *at++ = *string++;
        } else if (byte < 0x80) {
            at = put_escape(at, byte);
            string++;
        } else {
            size_t size = utf8_size(string, (size_t)(end - string));

            at = size ? put(at, string, size) : put(at, "\xEF\xBF\xBD", 3);
            string += size ? size : 1;
        }
    }
    return at;
}

static char *put_integer(char *at, int64_t value)
{
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int digits = 1;

    if (value < 0)
        *at++ = '-';
    for (uint64_t above = rest / 10; above; above /= 10)
        digits++;
    for (int i = digits - 1; i >= 0; i--, rest /= 10)
        at[i] = (char)('0' + rest % 10);
    return at + digits;
}

static inline char *room_for(struct buffer *out, size_t count)
{
    return out->size - out->length >= count ? out->bytes + out->length : buffer_room(out, count);
}

/* Makes room for the rest of a long or escaped string and for `more` bytes, and writes it. */
static char *put_rest_of_string(struct buffer *out, const char *at, const char *rest, size_t more)
{
    size_t length = strlen(rest);

    out->length = (size_t)(at - out->bytes);
    return put_any_text(room_for(out, length * LONGEST_ESCAPE + more), rest, rest + length);
}

/* Needs room for SHORT_STRING and `more` bytes, and leaves room for `more`. Nearly every string is
 * short and plain, and is copied without being measured. */
static inline char *put_string(struct buffer *out, char *at, const char *string, size_t more)
{
    size_t count = 0;

    *at++ = '"';
    for (; count < SHORT_STRING - 2 && is_plain((unsigned char)string[count]); count++)
        at[count] = string[count];
    at = string[count] ? put_rest_of_string(out, at + count, string + count, 1 + more) : at + count;
    *at++ = '"';
    return at;
}

/* Writes the comma and the key, and makes room for a value of up to `size` bytes. */
static inline char *begin_value(struct writer *writer, const char *key, size_t size)
{
    struct json_writer *json = (struct json_writer *)writer;
    char *at = room_for(json->out, strlen(",:") + SHORT_STRING + size);

    if (json->after_value)
        *at++ = ',';
    if (key) {
        at = put_string(json->out, at, key, strlen(":") + size);
        *at++ = ':';
    }
    return at;
}

static inline void end_value(struct writer *writer, const char *at)
{
    struct json_writer *json = (struct json_writer *)writer;

    json->out->length = (size_t)(at - json->out->bytes);
    json->after_value = true;
}

static void open_with(struct writer *writer, const char *key, const char *bracket)
{
    end_value(writer, put(begin_value(writer, key, 1), bracket, 1));
    ((struct json_writer *)writer)->after_value = false;
}

static void close_with(struct writer *writer, const char *bracket)
{
    ((struct json_writer *)writer)->after_value = false;
    end_value(writer, put(begin_value(writer, NULL, 1), bracket, 1));
}

static void json_open_object(struct writer *writer, const char *key)
{
    open_with(writer, key, "{");
}

static void json_close_object(struct writer *writer)
{
    close_with(writer, "}");
}

static void json_open_list(struct writer *writer, const char *key)
{
    open_with(writer, key, "[");
}

static void json_close_list(struct writer *writer)
{
    close_with(writer, "]");
}

static void json_write_integer(struct writer *writer, const char *key, int64_t value)
{
    end_value(writer, put_integer(begin_value(writer, key, LONGEST_INTEGER), value));
}

static void json_write_boolean(struct writer *writer, const char *key, bool value)
{
    write_json(writer, key, value ? "true" : "false", value ? 4 : 5);
}

static void json_write_string(struct writer *writer, const char *key, const char *value)
{
    struct buffer *out = ((struct json_writer *)writer)->out;
    char *at = begin_value(writer, key, SHORT_STRING);

    end_value(writer, value ? put_string(out, at, value, 0) : put(at, "null", strlen("null")));
}

struct writer *json_writer_start(struct json_writer *json, struct buffer *out)
{
    static const struct writer_format format = {
        .open_object = json_open_object,
        .close_object = json_close_object,
        .open_list = json_open_list,
        .close_list = json_close_list,
        .integer = json_write_integer,
        .boolean = json_write_boolean,
        .string = json_write_string,
    };

    *json = (struct json_writer){.writer = {&format}, .out = out};
    return &json->writer;
}

void write_json(struct writer *writer, const char *key, const char *json, size_t length)
{
    end_value(writer, put(begin_value(writer, key, length), json, length));
}

void write_moment(struct writer *writer, const char *key, int64_t timestamp)
{
    char text[TIME_TEXT_SIZE];

    if (timestamp)
        time_to_text(timestamp, text);
    json_write_string(writer, key, timestamp ? text : NULL);
}

void write_hex(struct writer *writer, const char *key, const void *bytes, size_t count)
{
    const unsigned char *from = bytes;
    char *at = begin_value(writer, key, 2 + 2 * count);

    *at++ = '"';
    for (size_t i = 0; i < count; i++) {
        *at++ = hex_digits[from[i] >> 4];
        *at++ = hex_digits[from[i] & 15];
    }
    *at++ = '"';
    end_value(writer, at);
}

void write_real(struct writer *writer, const char *key, double value)
{
    if (!(fabs(value) < 1e15)) { /* JSON has no infinity, and no "not a number" */
        write_null(writer, key);
        return;
    }

    int64_t thousandths = llround(fabs(value) * 1000);
    char *at = begin_value(writer, key, LONGEST_INTEGER + sizeof ".000");

    if (value < 0 && thousandths)
        *at++ = '-';
    at = put_integer(at, thousandths / 1000);
    *at++ = '.';
    for (int worth = 100; worth > 0; worth /= 10)
        *at++ = (char)('0' + thousandths / worth % 10);
    end_value(writer, at);
}

void write_count_or_null(struct writer *out, const char *key, int64_t count)
{
    if (count)
        write_integer(out, key, count);
    else
        write_null(out, key);
}

void write_halves(struct writer *out, const char *key, int64_t halves)
{
    if (halves % 2)
        write_real(out, key, (double)halves / 2);
    else
        write_integer(out, key, halves / 2);
}
