/* Checking a game by playing its log again from its secret. The problem says what differs. */
#ifndef API_AUDIT_AUDIT_H
#define API_AUDIT_AUDIT_H

#include <stdio.h>

#include "api/play/play.h"

/* Reads the file twice, so it must be seekable. It is UTF-8. Only one entry is in memory at a time.
 */
bool audit_export(FILE *, struct problem *);

/* A game that was set aside and then cancelled has nothing left to check. */
bool audit_stored(struct play *, const char *id);

#endif
