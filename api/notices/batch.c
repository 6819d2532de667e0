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
    if (batch->count == 0)
        return;
    batch->added = arena_array(batch->arena, batch->count, sizeof *batch->added);
    for (size_t i = 0; i < batch->count; i++) {
        const struct due_notice *due = &batch->notices[i];
        struct new_notice notice = {
            .player = due->player,
            .type = notice_types[due->type].name,
            .game = batch->game ? batch->game : "",
            .version = batch->version,
            .actor = due->actor,
            .reason = due->reason,
            .detail = due->detail,
            .tournament = batch->tournament,
        };

        notices_add(db, &notice, &batch->added[i]);
    }
}

void notice_batch_announce(struct notice_batch *batch, struct waker *waker)
{
    for (size_t i = 0; batch->added && i < batch->count; i++) {
        int64_t id = notices_added_id(&batch->added[i]);
        char key[TOPIC_KEY_SIZE];

        notice_key(batch->notices[i].player, key);
        if (id)
            announce(waker, &notice_topic, key, id);
    }
}
