/* Reads from an export what a replay starts from. It trusts nothing in the file. */
#ifndef API_AUDIT_IMPORT_H
#define API_AUDIT_IMPORT_H

#include "api/http/input.h"
#include "api/play/game.h"

/* Takes an export whose log is left out, and gives a game that has only its terms. `start` gets
 * the snapshot that a fork starts from. Both point into `export`. */
struct game *import_game(json_t *export, struct arena *, struct db_slice *start, struct problem *);

/* Reads an entry of that game's log, without its events. It points into `json`. */
bool import_entry(const struct game *, json_t *json, const char *pointer, struct arena *,
                  struct entry *, struct problem *);

#endif
