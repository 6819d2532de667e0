#include "api/notices/topic.h"

#include <inttypes.h>
#include <stdio.h>

#include "db/mailboxes.h"

const struct topic notice_topic = {"notices", mailboxes_cursors};

void notice_key(int64_t player, char key[TOPIC_KEY_SIZE])
{
    (void)snprintf(key, TOPIC_KEY_SIZE, "%" PRId64, player);
}

void announce_notices(struct waker *waker, const int64_t *players, const int64_t *ids, size_t count)
{
    char key[TOPIC_KEY_SIZE];

    for (size_t i = 0; i < count; i++) {
        notice_key(players[i], key);
        announce(waker, &notice_topic, key, ids[i]);
    }
}
