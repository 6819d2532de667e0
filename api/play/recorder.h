/* Keeps the rules' events as JSON, each with the seats that may see it. The log stores them so:
 * reading it then needs no replay, and a later fix to the rules cannot rewrite it. */
#ifndef API_PLAY_RECORDER_H
#define API_PLAY_RECORDER_H

#include "api/base/json_writer.h"
#include "api/play/bytes.h"
#include "rules/core/events.h"

struct recorder {
    struct events events;
    struct json_writer json;
    struct buffer event, all;
    seat_set seen_by;
};

struct events *recorder_start(struct recorder *);
struct db_slice recorder_finish(struct recorder *, struct arena *);
void recorder_free(struct recorder *); /* in place of recorder_finish() */

/* Steps through what was recorded, passing over what `viewers` may not see. */
bool recorded_next(struct unpacker *, seat_set viewers, struct db_slice *json);

#endif
