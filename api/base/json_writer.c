#include "api/base/json_writer.h"

#include <math.h>
#include <string.h>

#include "api/base/time.h"
#include "api/base/utf8.h"

enum {
    LONGEST_ESCAPE = sizeof "\\u0000" - 1,
    LONGEST_INTEGER = sizeof "-9223372036854775808" - 1,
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

static inline bool is_plain(unsigned char byte)
{
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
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

/* Nearly every string is short and plain, and never leaves the first loop. */
static inline char *put_string(char *at, const char *string, size_t length)
{
    const char *end = string + length;

    *at++ = '"';
    while (is_plain((unsigned char)*string))
        *at++ = *string++;
    if (string < end)
        at = put_any_text(at, string, end);
    *at++ = '"';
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

/* Writes the comma and the key, and makes room for a value of up to `size` bytes. */
static inline char *begin_value(struct writer *writer, const char *key, size_t size)
{
    struct json_writer *json = (struct json_writer *)writer;
    struct buffer *out = json->out;
    size_t key_length = key ? strlen(key) : 0;
    size_t needed = sizeof ",\"\":" + key_length * LONGEST_ESCAPE + size;
    char *at =
        out->size - out->length >= needed ? out->bytes + out->length : buffer_room(out, needed);

    if (json->after_value)
        *at++ = ',';
    if (key) {
        at = put_string(at, key, key_length);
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
    if (!value) {
        write_json(writer, key, "null", 4);
        return;
    }

    size_t length = strlen(value);
    char *at = begin_value(writer, key, 2 + length * LONGEST_ESCAPE);

    end_value(writer, put_string(at, value, length));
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
