/* The listed games are sorted, and each is packed as its distance from the one before. */
#include "api/routes/list_cursor.h"

#include <errno.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "api/play/bytes.h"

enum { MAX_LISTED_BYTES = 1208, BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

static bool read_listed(const char *text, struct list_cursor *cursor)
{
    uint8_t bytes[MAX_LISTED_BYTES];
    struct unpacker in = {.bytes = bytes};

    if (sodium_base642bin(bytes, sizeof bytes, text, strlen(text), NULL, &in.length, NULL,
                          BASE64) != 0)
        return false;

    uint64_t number = (uint64_t)unpack_wide(&in);

    cursor->listed[cursor->listed_count++] = (int64_t)number;
    while (in.position < in.length && !in.failed) {
        number += (uint64_t)unpack_count(&in);
        cursor->listed[cursor->listed_count++] = (int64_t)number;
    }
    return !in.failed;
}

bool list_cursor_read(struct arena *arena, const char *text, size_t more,
                      struct list_cursor *cursor, struct problem *problem)
{
    char *dot, *end = NULL;

    *cursor = (struct list_cursor){
        LIST_START,
        .listed = arena_array(arena, (text ? strlen(text) : 0) + more, sizeof(int64_t))};
    if (!text)
        return true;
    errno = 0;
    cursor->place.rank = strtoll(text, &dot, 10);
    if (*dot == '.')
        cursor->place.number = strtoll(dot + 1, &end, 10);
    if (end && end > dot + 1 && !errno && (!*end || (*end == '.' && read_listed(end + 1, cursor))))
        return true;
    return fail_at(problem, PROBLEM_INVALID_FIELD, "after",
                   "after must be the \"next\" of an earlier page of this list.");
}

static int compare_numbers(const void *left, const void *right)
{
    int64_t one = *(const int64_t *)left, other = *(const int64_t *)right;

    return (one > other) - (one < other);
}

const char *list_cursor_write(struct arena *arena, struct list_cursor *cursor)
{
    uint8_t bytes[MAX_LISTED_BYTES];
    char text[sodium_base64_ENCODED_LEN(sizeof bytes, BASE64)];
    struct packer out = {bytes, sizeof bytes, 0};
    const int64_t *listed = cursor->listed;

    qsort(cursor->listed, cursor->listed_count, sizeof *listed, compare_numbers);
    if (cursor->listed_count)
        pack_wide(&out, listed[0]);
    for (size_t i = 1; i < cursor->listed_count; i++) {
        uint64_t distance = (uint64_t)listed[i] - (uint64_t)listed[i - 1];

        if (distance > INT32_MAX)
            return NULL;
        pack(&out, (int32_t)distance);
    }
    if (out.length > out.room)
        return NULL;
    sodium_bin2base64(text, sizeof text, bytes, out.length, BASE64);
    return arena_format(arena, "%" PRId64 ".%" PRId64 "%s%s", cursor->place.rank,
                        cursor->place.number, out.length ? "." : "", text);
}
