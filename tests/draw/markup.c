#include "tests/draw/markup.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST = 32 };

bool next_reference(const char **svg, char id[ID_SIZE])
{
    const char *start = *svg;

    for (const char *hash = strchr(start, '#'); hash; hash = strchr(hash + 1, '#')) {
        if ((hash - start >= 6 && strncmp(hash - 6, "href=", 5) == 0) ||
            (hash - start >= 4 && strncmp(hash - 4, "url(", 4) == 0)) {
            int length = (int)strcspn(hash + 1, "'\")");

            snprintf(id, ID_SIZE, "%.*s", length, hash + 1);
            *svg = hash + 1 + length;
            return true;
        }
    }
    return false;
}

static int definitions_of(const char *svg, const char *id)
{
    char attribute[ID_SIZE + 8];
    int count = 0;

    snprintf(attribute, sizeof attribute, " id='%s'", id);
    for (const char *at = strstr(svg, attribute); at; at = strstr(at + 1, attribute))
        count++;
    return count;
}

static void require_references(const char *svg, const char *what)
{
    char id[ID_SIZE], last[ID_SIZE] = "";

    for (const char *rest = svg; next_reference(&rest, id); memcpy(last, id, ID_SIZE))
        if (strcmp(id, last) != 0 && definitions_of(svg, id) != 1)
            ck_abort_msg("%s defines #%s %d times", what, id, definitions_of(svg, id));
}

static void require_nesting(const char *svg, const char *what)
{
    const char *open[DEEPEST];
    int depth = 0;

    for (const char *tag = strchr(svg, '<'); tag; tag = strchr(tag + 1, '<')) {
        const char *end = tag + 1 + strcspn(tag + 1, "<>");
        bool fits = *end == '>' && depth < DEEPEST;

        if (fits && tag[1] == '/')
            fits = depth && strncmp(open[--depth], tag + 2, (size_t)(end - tag - 2)) == 0;
        else if (fits && end[-1] != '/' && tag[1] != '?')
            open[depth++] = tag + 1;
        if (!fits)
            ck_abort_msg("%s has a stray tag: %.60s", what, tag);
    }
    ck_assert_msg(depth == 0, "%s leaves %d tags open", what, depth);
}

void require_whole_svg(const char *svg, const char *what)
{
    ck_assert_msg(strstr(svg, "<svg "), "%s is no SVG", what);
    require_nesting(svg, what);
    require_references(svg, what);
}
