/* Downloading all that is held about the caller. It has no bound, so it is sent in parts. */
#include "api/routes/accounts.h"

#include <string.h>

#include "api/http/limiter.h"
#include "db/personal_data.h"

enum { ROWS_PER_PART = 100 };

/* A part's cursor is its section times this, plus the rows of that section that have been sent. */
#define SECTION_STEP ((int64_t)1 << 40)

static const struct rate downloads = {"downloads of one player's data", 10, 3600};

/* Returns the cursor of the next part, or 0 after the last. */
static int64_t write_part(struct reply *reply, struct rows *rows, size_t section, int64_t sent)
{
    struct writer *out = reply_json(reply, 200);

    if (section == 0 && sent == 0)
        open_object(out, NULL);
    if (sent == 0)
        open_list(out, personal_data_section(section));
    while (rows_next(rows)) {
        write_json(out, NULL, row_text(rows, 0), strlen(row_text(rows, 0)));
        sent++;
        if (reply_part_is_full(reply) || rows->at == ROWS_PER_PART - 1)
            return (int64_t)section * SECTION_STEP + sent;
    }
    close_list(out);
    if (personal_data_section(section + 1))
        return (int64_t)(section + 1) * SECTION_STEP;
    close_object(out);
    return 0;
}

/* GET /v1/me/export */
void route_personal_data(struct request *request, struct reply *reply)
{
    int64_t cursor = reply_cursor(reply), sent = cursor % SECTION_STEP;
    size_t section = (size_t)(cursor / SECTION_STEP);
    struct problem problem;
    struct rows rows;

    if (cursor == 0 && !limit_player(request, &downloads, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    if (!personal_data_read(request_db(request), section, request->caller.player, sent,
                            ROWS_PER_PART, &rows)) {
        reply_database_failure(reply);
        return;
    }
    cursor = write_part(reply, &rows, section, sent);
    reply_header_format(reply, "Content-Disposition", "attachment; filename=\"bastide-%s.json\"",
                        request->caller.name);
    if (cursor)
        reply_continue(reply, cursor);
}
