/* Asking the moderators to look at a player, a game or a message. */
#ifndef API_MODERATION_REPORTS_H
#define API_MODERATION_REPORTS_H

#include "api/moderation/subject.h"

/* In a transaction that has locked the caller's account. Gives the report's id. */
bool file_report(struct play *, const struct subject_names *, const char *reason, int64_t *id);

#endif
