/* Loading and saving games. Each is one round trip to the database. */
#ifndef API_PLAY_STORE_H
#define API_PLAY_STORE_H

#include "api/play/play.h"
#include "api/waking/topic.h"

enum game_depth { GAME_SUMMARY, GAME_WHOLE };

/* Its keys are games' ids, and its cursors their versions. */
extern const struct topic game_topic;

/* It does not ask who may see the game. A damaged game is repaired first, as repair.h says. */
struct game *store_load(struct play *, const char *id, enum game_depth);

/* A whole game for an audit, which refuses a damaged one and writes nothing. Of a game that is set
 * aside it gives only the id, the status and that mark. */
struct game *store_load_unrepaired(struct play *, const char *id);

/* The same refusal for a game that is not there and for one that is not the caller's to see. */
bool store_fail_not_found(struct play *);

/* The entries past `after`, up to `until` or the game's version. */
bool store_read_log(struct play *, const struct game *, int64_t after, int64_t until,
                    struct entries *);

/* Commits the game with its new entries, the request's key, its notices and its jobs, and then
 * wakes those who wait. If another save came first, the problem is PROBLEM_SERVER_BUSY: load it
 * again. */
bool store_save(struct play *, struct game *);

/* Saves a repaired game, with its jobs. Nobody is told, as nothing has happened in the game. */
bool store_rewrite(struct play *, struct game *);

/* Commits what is queued, with the problems of store_save. */
bool store_commit(struct play *);

#endif
