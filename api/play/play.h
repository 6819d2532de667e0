/* What a request or a job works with while it does something to a game. A function in this folder
 * that gives false or NULL has said why in `problem`. */
#ifndef API_PLAY_PLAY_H
#define API_PLAY_PLAY_H

#include "api/play/game.h"
#include "api/problem.h"
#include "api/service.h"
#include "db/request_keys.h"

struct play {
    const struct service *service;
    struct db *db;
    struct arena *arena;
    struct person caller;          /* nobody for a stranger or a job */
    const struct request_key *key; /* saved with the change; may be NULL */
    struct problem problem;
    seat_set left_out; /* see struct viewer */
};

static inline struct viewer play_viewer(const struct play *play)
{
    return (struct viewer){play->caller.id, play->left_out};
}

/* Passes on whether a statement worked, and if not, makes that the problem. */
static inline bool play_queried(struct play *play, bool worked)
{
    if (!worked)
        fail_database(&play->problem, play->db);
    return worked;
}

/* Refuses a game that is set aside. */
static inline bool play_check_readable(struct play *play, const struct game *game)
{
    return !game->set_aside ||
           fail(&play->problem, PROBLEM_GAME_UNREADABLE,
                "The stored game is damaged, and its log could not restore it. If it has not "
                "ended, any of its players can cancel it with \"leave\".");
}

/* Call it before anything that would give a finished game's luck away. */
static inline bool play_check_unsealed(struct play *play, const struct game *game)
{
    if (!game_is_sealed(game))
        return true;
    fail(&play->problem, PROBLEM_GAME_NOT_FINISHED,
         "Other tables are still playing with this game's tiles. Wait for the round to end.");
    return fail_because(&play->problem, "sealed");
}

#endif
