#include "api/play/creation.h"

#include <sodium.h>
#include <string.h>

#include "api/accounts/account.h"
#include "api/play/codes.h"
#include "api/play/history.h"
#include "api/play/invitations.h"
#include "api/play/names.h"
#include "api/play/rated.h"
#include "api/play/referee.h"
#include "api/play/store.h"
#include "db/game_players.h"

enum { USUAL_TURN_SECONDS = 3 * 24 * 60 * 60 };

void propose_rematch(struct proposal *proposal, const struct game *source, struct person caller)
{
    int count = game_seat_count(source);

    *proposal = (struct proposal){
        .terms = source->terms,
        .clock_chosen = game_has_clock(source) || seats_count_people(source->seats, count) > 1,
    };
    proposal->terms.forked_from = source->id;
    proposal->terms.setup.rules_version = 0; /* a new start is under the present rules */
    proposal->terms.source_listing =
        source->terms.visibility == PUBLIC ? SOURCE_PUBLIC : SOURCE_NOT_PUBLIC;
    proposal->terms.forked_at = 0;
    proposal->terms.name = source->terms.tournament ? NULL : source->terms.name;
    proposal->terms.tournament = NULL;
    proposal->terms.sealed = false;
    proposal->terms.redeal = proposal->terms.rated = false;
    proposal->terms.first_luck = 0;
    for (int i = 0; i < count; i++) {
        const struct seat *old = &source->seats[i];

        if (old->is_bot)
            proposal->seats[i] = (struct seat){SEAT_PLAYING, .is_bot = true, .level = old->level};
        else if (old->person.id == caller.id)
            proposal->seats[i] = (struct seat){SEAT_PLAYING, .person = caller};
        else if (old->person.id)
            proposal->seats[i] = (struct seat){SEAT_INVITED, .person = old->person};
    }
}

static bool check_forkable(struct play *play, const struct proposal *proposal,
                           const struct game *source, int64_t version)
{
    if (source->status != GAME_FINISHED)
        return fail(&play->problem, PROBLEM_GAME_NOT_FINISHED,
                    "Only a finished game can be forked at a version. Leave out \"at\" for a "
                    "rematch.");
    if (!play_check_unsealed(play, source))
        return false;
    if (version >= source->version)
        return fail_at(&play->problem, PROBLEM_INVALID_FIELD, "/at",
                       "at must be before version %d, where the game ended.", source->version);
    if (proposal->terms.setup.seats != game_seat_count(source))
        return fail_at(&play->problem, PROBLEM_INVALID_FIELD, "/seats",
                       "A fork of this game takes %d seats, as the game has.",
                       game_seat_count(source));
    return true;
}

/* The source's secret is public, so whoever sits at the fork can know every tile to come. */
static bool keep_luck(struct play *play, struct proposal *proposal, const struct game *source,
                      const struct game *past)
{
    for (int seat = 0; seat < game_seat_count(source); seat++)
        if (!proposal->seats[seat].is_bot && (proposal->seats[seat].status != SEAT_PLAYING ||
                                              proposal->seats[seat].person.id != play->caller.id))
            return fail_at(&play->problem, PROBLEM_INVALID_FIELD, "/seats",
                           "A fork with the same luck is for you and bots alone. Name its seats.");
    if (proposal->terms.rated || !source->disclosed)
        return fail_at(&play->problem, PROBLEM_INVALID_FIELD, "/same_luck",
                       "The same luck is for an unrated fork of a game whose secret is shown.");
    if (proposal->terms.shuffle_seats != (source->terms.shuffle_seats && !game_has_started(past)))
        return fail_at(&play->problem, PROBLEM_INVALID_FIELD, "/shuffle_seats",
                       "Shuffling takes luck, so leave out shuffle_seats to keep the same luck.");
    proposal->secret = source->terms.secret;
    proposal->terms.first_luck = (int64_t)past->luck_used;
    return true;
}

bool propose_fork(struct play *play, struct proposal *proposal, struct game *source,
                  int64_t version)
{
    struct game *past = NULL;

    if (check_forkable(play, proposal, source, version))
        past = history_at(play, source, version);
    if (!past)
        return false;
    proposal->origin = game_snapshot(past);
    proposal->terms.setup.rules_version = source->terms.setup.rules_version;
    proposal->terms.forked_at = (int)version;

    /* Once play has begun, the seats were shuffled already. */
    if (game_has_started(past) && !proposal->shuffle_chosen)
        proposal->terms.shuffle_seats = false;
    return !proposal->same_luck || keep_luck(play, proposal, source, past);
}

bool play_check_room(struct play *play)
{
    int64_t count;

    return play_queried(play, game_players_count_live(play->db, play->caller.id, &count)) &&
           (count < MAX_LIVE_GAMES ||
            fail_limit(&play->problem, "games", MAX_LIVE_GAMES,
                       "You have %d open and active games, which is the most. Finish or leave one.",
                       MAX_LIVE_GAMES));
}

bool creation_resolve_terms(struct terms *terms, struct problem *problem)
{
    struct refusal why;

    if (!setup_resolve(terms->ruleset, &terms->setup, &why))
        return fail_refused(problem, PROBLEM_INVALID_FIELD, why.field ? "/options" : "/seats",
                            &why);
    return rated_check_terms(terms, problem);
}

struct clock_terms creation_usual_clock(void)
{
    return (struct clock_terms){.per_turn = USUAL_TURN_SECONDS, .vacation = true};
}

static bool check_invitations(struct play *play, struct proposal *proposal)
{
    int count = proposal->terms.setup.seats;

    for (int seat = 0; seat < count; seat++)
        if (proposal->seats[seat].status == SEAT_INVITED &&
            !invitation_check(play, proposal->seats, count, seat,
                              arena_format(play->arena, "/seats/%d", seat)))
            return false;
    return true;
}

static void settle_terms(struct play *play, struct proposal *proposal, int64_t now)
{
    struct terms *terms = &proposal->terms;
    bool company = seats_count_people(proposal->seats, terms->setup.seats) > 1;

    if (company && !proposal->clock_chosen)
        terms->clock = creation_usual_clock();

    /* A finished game shows every card. Alone with bots one may study the same hands again. */
    terms->redeal = company && proposal->origin.length;
    terms->created = now;
    terms->join_code = new_join_code(play->arena);
    if (proposal->secret)
        memcpy(terms->secret, proposal->secret, sizeof terms->secret);
    else
        randombytes_buf(terms->secret, sizeof terms->secret);
}

static bool name_people(struct play *play, struct proposal *proposal)
{
    struct person *people[MAX_SEATS + 1] = {&proposal->terms.creator};
    int seats = proposal->terms.setup.seats;

    for (int seat = 0; seat < seats; seat++)
        people[seat + 1] = &proposal->seats[seat].person;
    return names_look_up(play, people, (size_t)seats + 1);
}

static struct game *make_game(struct play *play, struct proposal *proposal)
{
    struct service_time time;

    if (!rated_check_seats(&proposal->terms, proposal->seats, "/seats", &play->problem) ||
        !play_queried(play, uptime_read(play->db, &time)))
        return NULL;
    settle_terms(play, proposal, time.now);
    if (!name_people(play, proposal))
        return NULL;

    const char *id = proposal->id ? proposal->id : new_id(play->arena);
    struct game *game =
        game_new(play->arena, id, &proposal->terms, proposal->seats, proposal->origin);

    if (!game) {
        fail(&play->problem, PROBLEM_HISTORY_UNAVAILABLE, "No game can start from that position.");
        return NULL;
    }
    game->time = time;
    referee_record(game, (struct entry){ENTRY_CREATE, .seat = NOBODY,
                                        .seats = arena_copy(play->arena, proposal->seats,
                                                            sizeof proposal->seats),
                                        .origin = proposal->origin});
    referee_start_if_full(game);
    return game;
}

/* A muted player may not give a game a title. Their rematch or fork simply goes without one. */
static bool check_title(struct play *play, struct terms *terms)
{
    if (!terms->name || check_not_muted(play->db, play->caller.id, &play->problem))
        return true;
    terms->name = NULL;
    return play->problem.code == PROBLEM_MUTED && terms->forked_from;
}

struct game *creation_make_game(struct play *play, struct proposal *proposal)
{
    proposal->terms.creator = play->caller;
    if (!creation_resolve_terms(&proposal->terms, &play->problem) ||
        !check_invitations(play, proposal) || !play_check_room(play) ||
        !check_title(play, &proposal->terms))
        return NULL;
    return make_game(play, proposal);
}

struct game *creation_arrange(struct play *play, struct proposal *proposal)
{
    return creation_resolve_terms(&proposal->terms, &play->problem) ? make_game(play, proposal)
                                                                    : NULL;
}

struct game *play_arrange(struct play *play, struct proposal *proposal)
{
    struct game *game = creation_arrange(play, proposal);

    return game && store_save(play, game) ? game : NULL;
}

struct game *play_create(struct play *play, struct proposal *proposal)
{
    struct game *game = creation_make_game(play, proposal);

    return game && store_save(play, game) ? game : NULL;
}
