/* Reads from an export what a replay starts from. It trusts nothing in the file. */
#ifndef API_AUDIT_IMPORT_H
#define API_AUDIT_IMPORT_H

#include "api/http/input.h"
#include "api/play/game.h"

/* Gives a game that has only its terms, and the log without its events. Both point into `export`.
 */
struct game *import_game(json_t *export, struct arena *, struct entries *log, struct problem *);

#endif
