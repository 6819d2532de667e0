#include "api/play/change.h"

#include "api/play/autoplay.h"
#include "api/play/history.h"

/* Of the saves that race, one always succeeds. So this many players may ask for seats at once. */
enum { MAX_TRIES = 2 * MAX_SEATS };

struct game *play_change(struct play *play, struct game *game, change_function *make,
                         const void *argument)
{
    for (int tries = 1; game && make(play, game, argument); tries++) {
        if (!game->changed)
            return game;
        autoplay(game);
        if (store_save(play, game))
            return game;
        if (play->problem.code != PROBLEM_SERVER_BUSY || tries == MAX_TRIES)
            break;
        game = store_load(play, game->id, GAME_WHOLE);
    }
    return NULL;
}

static struct game *answer_again(struct play *play, const struct request_outcome *outcome)
{
    struct game *game = store_load(play, outcome->game, GAME_WHOLE);

    /* One who has left a private game sees no more of it than they did then. */
    if (game && !game_is_visible_to(game, play->caller.id)) {
        game->disclosed = false;
        game = history_at(play, game, outcome->last_version);
    }
    if (game && store_read_log(play, game, outcome->first_version - 1, outcome->last_version,
                               &game->new_entries))
        return game;
    return NULL;
}

struct game *play_find_earlier_result(struct play *play)
{
    enum problem_code first = play->problem.code;
    struct request_outcome outcome;

    if (!play->key || first == PROBLEM_DATABASE_UNAVAILABLE)
        return NULL;
    if (!request_keys_find(play->db, play->key, &outcome)) {
        if (first != PROBLEM_OUTCOME_UNKNOWN)
            fail_database(&play->problem, play->db);
        return NULL;
    }
    if (outcome.game && !outcome.same_request)
        fail(&play->problem, PROBLEM_IDEMPOTENCY_KEY_REUSED,
             "You have used this Idempotency-Key for another request. Make a new key for each.");
    return outcome.same_request ? answer_again(play, &outcome) : NULL;
}
