/* A tournament's standings for a spreadsheet, as RFC 4180 has it. */
#include "api/views/tournament.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "api/contests/pairing/standings.h"

/* A spreadsheet would run such a text as a formula, or turn it into a number or a date, even in
 * quotes. It shows one that begins with an apostrophe as it is. */
static bool needs_apostrophe(const char *text)
{
    const char *start = text + strspn(text, " ");

    return *start && (strchr("=+-@", *start) || (isdigit((unsigned char)*start) &&
                                                 !start[strspn(start, "0123456789eE.,:/- ")]));
}

static void add_text(struct buffer *out, const char *text)
{
    buffer_add_string(out, needs_apostrophe(text) ? "\"'" : "\"");
    for (; *text; text++) {
        if (*text == '"')
            buffer_add(out, text, 1);
        buffer_add(out, text, 1);
    }
    buffer_add_string(out, "\",");
}

void view_standings_csv(struct buffer *out, const struct tournament *tournament)
{
    const struct schedule *schedule = &tournament->schedule;
    const struct standing *table = standings(schedule);

    buffer_add_string(out, "rank,player,display_name,points,buchholz,margin,withdrawn\r\n");
    for (const struct standing *line = table; line < table + schedule->entrant_count; line++) {
        const struct account *player = &tournament->players[line->entrant];

        buffer_format(out, "%d,", line->rank);
        add_text(out, player->name);
        add_text(out, player->display_name ? player->display_name : "");
        buffer_format(out, "%g,%g,%" PRId64 ",%s\r\n", line->half_points / 2.0,
                      line->half_buchholz / 2.0, line->margin,
                      schedule->entrants[line->entrant].withdrawn ? "true" : "false");
    }
}
