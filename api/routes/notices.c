/* The caller's notices, as a page, a long poll or a stream. */
#include "api/routes/notices.h"

#include "api/http/feed.h"
#include "api/notices/topic.h"
#include "api/notices/view.h"

/* GET /v1/me/notices */
void route_notices(struct request *request, struct reply *reply)
{
    int64_t player = request->caller.player;
    char key[TOPIC_KEY_SIZE];
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct writer *out;

    if (!feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!notices_list(request_db(request), player, feed.after, feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (rows_next(&rows) && (out = feed_item(&feed, row_int(&rows, 0)))) {
            struct notice notice = notice_from_row(&rows);

            view_notice_fields(out, request->arena, &request->service->settings, &notice);
        }
        notice_key(player, key);
        feed_finish(&feed, &notice_topic, key);
    }
}
