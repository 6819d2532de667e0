#include "api/contests/seeks.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#include "api/contests/ratings.h"
#include "api/play/format.h"
#include "api/play/rated.h"
#include "api/play/store.h"

enum {
    SEATS = 2,
    USUAL_REACH = 150, /* how far from a player's own rating the range starts */
    MAX_TRIES = 16,    /* each lost race is another pair's success */

    /* Nobody stays long at the screen for a live game. */
    LIVE_SEEK_SECONDS = 60 * 60,
    SEEK_SECONDS = 7 * 24 * 60 * 60,

    /* A new seek tries for itself, so a full range needs another look only for a lifted block. */
    WIDENING_PAUSE_SECONDS = 10,
    IDLE_PAUSE_SECONDS = 10 * 60,
};

static bool check_terms(struct terms *terms, struct problem *problem)
{
    const struct ruleset *ruleset = terms->ruleset;

    if (ruleset->min_seats > SEATS) {
        fail_at(problem, PROBLEM_INVALID_FIELD, "/ruleset",
                "A seek finds one opponent, and %s takes at least %d seats. Create a public game.",
                ruleset->title, ruleset->min_seats);
        return fail_because(problem, "seek_seats");
    }
    if (rated_fixed_order(terms)) {
        fail_at(problem, PROBLEM_INVALID_FIELD, "/options",
                "A game with a stranger draws its tiles at random. Leave out %s.",
                rated_fixed_order(terms));
        return fail_because(problem, "seek_deck");
    }
    terms->setup.seats = SEATS;
    return creation_resolve_terms(terms, problem);
}

static int64_t on_scale(int64_t rating)
{
    return MIN(MAX(rating, 0), MAX_RATING);
}

/* An end that the player has left out lies near their rating, but not past the end that is given.
 */
static void set_range(struct seek *seek, struct rating_range range)
{
    int64_t usual_min = on_scale(seek->rating - USUAL_REACH);
    int64_t usual_max = on_scale(seek->rating + USUAL_REACH);

    seek->max_rating = range.max >= 0 ? range.max : MAX(usual_max, range.min);
    seek->min_rating = range.min >= 0 ? range.min : MIN(usual_min, seek->max_rating);
}

bool seek_add(struct play *play, struct proposal *proposal, struct rating_range range, int64_t *id,
              bool *added)
{
    struct terms *terms = &proposal->terms;
    struct glicko rating;

    if (!proposal->clock_chosen)
        terms->clock = creation_usual_clock();
    if (!check_terms(terms, &play->problem) || !play_check_room(play) ||
        !ratings_find(play, terms->ruleset, &play->caller.id, 1, &rating))
        return false;

    struct seek seek = {
        .player = play->caller.id,
        .ruleset = terms->ruleset->name,
        .terms = format_terms(play->arena, terms),
        .rating = on_scale(lround(rating.rating)),
        .provisional = rating_is_provisional(rating),
    };
    int64_t seconds = terms->clock.ready ? LIVE_SEEK_SECONDS : SEEK_SECONDS;

    set_range(&seek, range);
    if (!play_queried(play, seeks_add(play->db, &seek, seconds, MAX_SEEKS, added)))
        return false;
    *id = seek.id;
    return seek.id ||
           fail_limit(&play->problem, "seeks", MAX_SEEKS,
                      "You have %d seeks, which is the most. Delete one first.", MAX_SEEKS);
}

bool seek_terms(const struct seek *seek, struct terms *terms)
{
    *terms = (struct terms){.ruleset = ruleset_find(seek->ruleset)};
    return terms->ruleset && format_read_terms(seek->terms, terms);
}

/* The game and both seeks are saved together, so a seek is never paired twice. */
static bool start_game(struct play *play, const struct seek *seek, int64_t match, int64_t opponent)
{
    struct proposal proposal = {
        .seats = {{SEAT_PLAYING, .person.id = opponent}, {SEAT_PLAYING, .person.id = seek->player}},
        .clock_chosen = true,
    };

    if (!seek_terms(seek, &proposal.terms))
        return fail(&play->problem, PROBLEM_SERVER_OUTDATED, "A newer release made this seek.");
    proposal.terms.creator.id = opponent;
    proposal.terms.visibility = PUBLIC;
    proposal.terms.shuffle_seats = true;

    struct game *game = creation_arrange(play, &proposal);

    if (!game)
        return false;
    seeks_pair(play->db, seek->id, match, game->id);
    return store_save(play, game);
}

bool seek_try_pairing(struct play *play, int64_t id, struct seek *seek)
{
    for (int tries = 0; play_queried(play, seeks_find(play->db, id, seek)); tries++) {
        int64_t match = 0, opponent = 0;

        if (seek->waits && tries < MAX_TRIES &&
            !play_queried(play, seeks_find_match(play->db, id, &match, &opponent)))
            return false;
        if (!match)
            return true;
        if (!start_game(play, seek, match, opponent) && play->problem.code != PROBLEM_SERVER_BUSY)
            return false;
    }
    return false;
}

struct job_outcome run_seek(struct job *job)
{
    struct play play = {job->service, job_db(job), .arena = job->arena};
    struct seek seek;
    bool removed;

    if (!seek_try_pairing(&play, strtoll(job->subject, NULL, 10), &seek))
        return job_failed();
    if (!seek.id)
        return job_done();
    if (seek.waits) {
        bool widens = seek.min_rating > 0 || seek.max_rating < MAX_RATING;

        return job_again_in(widens ? WIDENING_PAUSE_SECONDS : IDLE_PAUSE_SECONDS);
    }
    if (!seeks_remove(play.db, seek.id, &removed))
        return job_failed();
    return removed ? job_done()
                   : job_again_in(MAX((double)(seek.expires - time_now()) / SECOND, 1));
}
