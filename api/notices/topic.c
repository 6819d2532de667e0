#include "api/notices/topic.h"

#include <inttypes.h>
#include <stdio.h>

#include "db/mailboxes.h"

const struct topic notice_topic = {"notices", mailboxes_cursors};

void notice_key(int64_t player, char key[TOPIC_KEY_SIZE])
{
    (void)snprintf(key, TOPIC_KEY_SIZE, "%" PRId64, player);
}
