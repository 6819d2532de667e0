/* Waking the players who wait for notices. */
#ifndef API_NOTICES_TOPIC_H
#define API_NOTICES_TOPIC_H

#include "api/waking/topic.h"

/* Its keys are players' ids. */
extern const struct topic notice_topic;

void notice_key(int64_t player, char key[TOPIC_KEY_SIZE]);

/* Call after the commit, with the players given to post_notices() and the ids that it returned. */
void announce_notices(struct waker *, const int64_t *players, const int64_t *ids, size_t count);

#endif
