/* Checking a game by playing its log again from its secret. The problem says what differs. */
#ifndef API_AUDIT_AUDIT_H
#define API_AUDIT_AUDIT_H

#include "api/play/play.h"

bool audit_export(const char *text, size_t length, struct problem *);

bool audit_stored(struct play *, const char *id);

#endif
