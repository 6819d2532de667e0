/* Waking the players who wait for notices. */
#ifndef API_NOTICES_TOPIC_H
#define API_NOTICES_TOPIC_H

#include "api/waking/topic.h"

/* Its keys are players' ids. */
extern const struct topic notice_topic;

void notice_key(int64_t player, char key[TOPIC_KEY_SIZE]);

#endif
