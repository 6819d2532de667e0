#include "api/notices/batch.h"

#include <string.h>

#include "api/notices/topic.h"
#include "db/notices.h"

static void make_room(struct notice_batch *batch)
{
    const struct due_notice *old = batch->notices;

    if (batch->count < batch->capacity)
        return;
    batch->capacity = 2 * batch->capacity + 4;
    batch->notices = arena_array(batch->arena, batch->capacity, sizeof *old);
    if (old)
        memcpy(batch->notices, old, batch->count * sizeof *old);
}

void notice_batch_add(struct notice_batch *batch, struct due_notice notice)
{
    make_room(batch);

    size_t place = batch->count++;

    for (; place > 0 && batch->notices[place - 1].player > notice.player; place--)
        batch->notices[place] = batch->notices[place - 1];
    batch->notices[place] = notice;
}

void notice_batch_queue(struct notice_batch *batch, struct db *db)
{
    size_t count = batch->count;

    if (count == 0)
        return;

    struct new_notices columns = {
        .game = batch->game ? batch->game : "",
        .version = batch->version,
        .count = count,
        .players = arena_array(batch->arena, count, sizeof(int64_t)),
        .actors = arena_array(batch->arena, count, sizeof(int64_t)),
        .types = arena_array(batch->arena, count, sizeof(const char *)),
        .reasons = arena_array(batch->arena, count, sizeof(const char *)),
        .details = arena_array(batch->arena, count, sizeof(const char *)),
    };

    for (size_t i = 0; i < count; i++) {
        const struct due_notice *notice = &batch->notices[i];

        columns.players[i] = notice->player;
        columns.actors[i] = notice->actor;
        columns.types[i] = notice_types[notice->type].name;
        columns.reasons[i] = notice->reason;
        columns.details[i] = notice->detail;
    }
    notices_add(db, &columns, &batch->ids);
}

void notice_batch_announce(struct notice_batch *batch, struct waker *waker)
{
    if (batch->count == 0 || !rows_next(&batch->ids))
        return;

    int64_t *ids = arena_array(batch->arena, batch->count, sizeof *ids);
    size_t count = row_ints(&batch->ids, 0, ids, batch->count);

    for (size_t i = 0; i < count; i++) {
        char key[TOPIC_KEY_SIZE];

        notice_key(batch->notices[i].player, key);
        announce(waker, &notice_topic, key, ids[i]);
    }
}
