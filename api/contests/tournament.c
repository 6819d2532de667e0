#include "api/contests/tournament.h"

#include <string.h>

#include "api/contests/pairing/progress.h"
#include "api/decoding/tournament.h"
#include "api/play/codes.h"

const struct topic tournament_topic = {"tournaments", tournaments_versions};

/* The index of a stored name in a list that ends with NULL, or -1. */
static int index_of(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

static bool fail_not_found(struct play *play)
{
    return fail(&play->problem, PROBLEM_NOT_FOUND,
                "There is no such tournament, or it is private and needs its join_code.");
}

static bool fail_outdated(struct play *play)
{
    return fail(&play->problem, PROBLEM_SERVER_OUTDATED,
                "This server cannot read the tournament, because a newer release saved it.");
}

bool tournament_load(struct play *play, const char *id, struct tournament *tournament)
{
    struct tournament_row *row = &tournament->row;

    *tournament = (struct tournament){0};
    if (!play_queried(play, tournaments_load(play->db, id, play->caller.id, row)))
        return false;
    if (!row->id)
        return fail_not_found(play);

    int status = index_of(game_status_names, row->status);
    int format = index_of(tournament_format_names, row->format);

    if (status < 0 || format < 0)
        return fail_outdated(play);
    tournament->status = status;
    tournament->schedule = (struct schedule){
        play->arena,
        {format, (int)row->rounds, (int)row->best_of, (int)row->playoff, row->all_at_once,
         row->duplicate},
        .round = (int)row->round,
        .finished = status == GAME_FINISHED,
        .closed_rounds = (uint64_t)row->closed_rounds,
    };
    return true;
}

bool tournament_lock(struct play *play, const char *id, struct tournament *tournament)
{
    tournaments_lock(play->db, id);
    return tournament_load(play, id, tournament);
}

bool tournament_check_visible(struct play *play, const struct tournament *tournament,
                              const char *join_code)
{
    const struct tournament_row *row = &tournament->row;

    return strcmp(row->visibility, visibility_names[PRIVATE]) != 0 || row->viewer.joined ||
           row->viewer.organises || row->viewer.in_club || code_fits(row->join_code, join_code) ||
           fail_not_found(play);
}

bool tournament_check_organiser(struct play *play, const struct tournament *tournament)
{
    if (!tournament_check_visible(play, tournament, NULL))
        return false;
    if (tournament->row.viewer.organises)
        return true;
    fail(&play->problem, PROBLEM_FORBIDDEN, "Only the tournament's organisers can do that.");
    return fail_because(&play->problem, "organisers_only");
}

static bool load_entrants(struct play *play, struct tournament *tournament)
{
    struct schedule *schedule = &tournament->schedule;
    struct rows rows;

    if (!play_queried(play, tournaments_entrants(play->db, tournament->row.id,
                                                 tournament->status != GAME_OPEN, &rows)))
        return false;
    schedule->entrant_count = rows.count;
    schedule->entrants = arena_array(play->arena, (size_t)rows.count, sizeof *schedule->entrants);
    tournament->players = arena_array(play->arena, (size_t)rows.count, sizeof *tournament->players);
    for (int i = 0; i < rows.count; i++) {
        tournaments_next_entrant(&rows, &tournament->players[i], &schedule->entrants[i].withdrawn);
        schedule->entrants[i].player = tournament->players[i].id;
    }
    return true;
}

static bool load_pairings(struct play *play, struct tournament *tournament)
{
    struct pairing_row row;
    struct rows rows;

    if (!play_queried(play, tournament_pairings_list(play->db, tournament->row.id, &rows)))
        return false;
    while (tournament_pairings_next(&rows, &row))
        schedule_add_pairing(&tournament->schedule, (int)row.round, (int)row.seeds[0],
                             (int)row.seeds[1])
            ->is_new = false;
    return true;
}

/* The rows come in the order of the pairings. */
static bool load_games(struct play *play, struct tournament *tournament)
{
    struct pairing *pairing = tournament->schedule.pairings;
    struct rows rows;

    if (!play_queried(play, tournament_games_list(play->db, tournament->row.id, &rows)))
        return false;

    struct tournament_game *row = arena_array(play->arena, (size_t)rows.count + 1, sizeof *row);

    for (; tournament_games_next(&rows, row); row++) {
        int outcome = index_of(game_outcome_names, row->outcome);

        if (outcome < 0)
            return fail_outdated(play);
        while (pairing->round != row->round || pairing->table != row->table)
            pairing++;
        *pairing_add_game(&tournament->schedule, pairing) = (struct pairing_game){
            row, (int)row->number, row->shares_luck, outcome, (int)row->margin};
    }
    return true;
}

bool tournament_load_schedule(struct play *play, struct tournament *tournament)
{
    return load_entrants(play, tournament) && load_pairings(play, tournament) &&
           load_games(play, tournament);
}

bool tournament_load_whole(struct play *play, const char *id, struct tournament *tournament)
{
    db_begin(play->db);
    tournaments_read_one_moment(play->db);

    bool loaded =
        tournament_load(play, id, tournament) && tournament_load_schedule(play, tournament);

    db_rollback(play->db);
    return loaded;
}

static void queue_pairing(struct play *play, const struct tournament *tournament,
                          const struct pairing *pairing)
{
    const char *id = tournament->row.id;

    if (pairing->is_new)
        tournament_pairings_add(play->db, id,
                                &(struct pairing_row){pairing->round,
                                                      pairing->table,
                                                      {pairing->sides[0], pairing->sides[1]}});
    for (int i = 0; i < pairing->game_count; i++) {
        const struct pairing_game *game = &pairing->games[i];

        if (!game->stored)
            tournament_games_add(
                play->db, id,
                &(struct tournament_game){
                    .id = new_id(play->arena),
                    .round = pairing->round,
                    .table = pairing->table,
                    .number = game->number,
                    .shares_luck = game->shares_luck,
                    .sealed = round_is_closed(&tournament->schedule, pairing->round),
                });
    }
}

bool tournament_save(struct play *play, struct tournament *tournament)
{
    const struct schedule *schedule = &tournament->schedule;
    struct tournament_row *row = &tournament->row;

    for (int i = 0; i < schedule->pairing_count; i++)
        queue_pairing(play, tournament, &schedule->pairings[i]);
    row->status = game_status_names[tournament->status];
    row->round = schedule->round;
    row->rounds = schedule->rules.rounds;
    row->closed_rounds = (int64_t)schedule->closed_rounds;
    return play_queried(play, tournaments_save(play->db, row));
}

void tournament_announce(const struct play *play, const struct tournament *tournament)
{
    announce(play->service->waker, &tournament_topic, tournament->row.id, tournament->row.version);
}

bool tournament_read_terms(struct play *play, const struct tournament_row *row, struct terms *terms)
{
    json_t *game = json_loads(row->game, 0, NULL);
    bool is_public = strcmp(row->visibility, visibility_names[PUBLIC]) == 0;
    bool read = decode_tournament_game(game, is_public ? PUBLIC : UNLISTED, play->arena, terms,
                                       &play->problem);

    json_decref(game);
    return read;
}
