#include "api/views/tournament.h"

#include <string.h>

#include "api/base/json_writer.h"
#include "api/contests/pairing/progress.h"
#include "api/contests/pairing/standings.h"
#include "api/contests/tournament_entry.h"
#include "api/views/account.h"

static void write_settings(struct writer *out, const struct tournament_row *row)
{
    write_string(out, "id", row->id);
    write_string(out, "name", row->name);
    write_string(out, "format", row->format);
    write_string(out, "preset", row->preset);
    write_string(out, "status", row->status);
    write_integer(out, "version", row->version);
    write_integer(out, "round", row->round);
    write_count_or_null(out, "round_count", row->rounds);
    write_integer(out, "best_of", row->best_of);
    write_integer(out, "playoff", row->playoff);
    write_boolean(out, "all_at_once", row->all_at_once);
    write_boolean(out, "duplicate", row->duplicate);
    write_string(out, "visibility", row->visibility);
    write_moment(out, "starts_at", row->starts_at);
    write_moment(out, "created", row->created);
    write_string(out, "organiser", row->organiser_name);
    write_json(out, "game", row->game, strlen(row->game));
    write_integer(out, "size", row->size);
    if (!row->club) {
        write_null(out, "club");
        return;
    }
    open_object(out, "club");
    write_string(out, "id", row->club);
    write_string(out, "name", row->club_name);
    close_object(out);
}

static void write_own_part(struct writer *out, const struct tournament_row *row)
{
    write_boolean(out, "joined", row->viewer.joined);
    write_boolean(out, "withdrawn", row->viewer.withdrawn);
    write_boolean(out, "organiser", row->viewer.organises);
}

void view_tournament_summary(struct writer *out, const struct tournament_row *row)
{
    write_settings(out, row);
    open_object(out, "you");
    write_own_part(out, row);
    close_object(out);
}

void view_organiser_record(struct writer *out, const struct organiser_record *record)
{
    write_integer(out, "id", record->id);
    write_string(out, "type", record->type);
    write_string(out, "organiser", record->organiser_name);
    write_string(out, "player", record->player_name);
    write_string(out, "game", record->game);
    write_count_or_null(out, "seconds", record->seconds);
    write_string(out, "reason", record->reason);
    write_moment(out, "time", record->created);
}

static const char *name_of_side(const struct tournament *tournament, const struct pairing *pairing,
                                int side)
{
    return side == NO_WINNER ? NULL : tournament->players[pairing->sides[side]].name;
}

static void write_running_games(struct writer *out, const struct schedule *schedule, int64_t viewer)
{
    open_list(out, "games");
    for (int i = 0; i < schedule->pairing_count; i++) {
        const struct pairing *pairing = &schedule->pairings[i];

        for (int number = 0; number < pairing->game_count; number++)
            if (pairing->games[number].stored->is_live &&
                (schedule->entrants[pairing->sides[0]].player == viewer ||
                 schedule->entrants[pairing->sides[1]].player == viewer))
                write_string(out, NULL, pairing->games[number].stored->id);
    }
    close_list(out);
}

static void write_standings(struct writer *out, const struct tournament *tournament)
{
    const struct schedule *schedule = &tournament->schedule;
    const struct standing *table = standings(schedule);

    open_list(out, "standings");
    for (const struct standing *line = table; line < table + schedule->entrant_count; line++) {
        open_object(out, NULL);
        write_integer(out, "rank", line->rank);
        view_player_marks(out, &tournament->players[line->entrant]);
        write_halves(out, "points", line->half_points);
        write_halves(out, "buchholz", line->half_buchholz);
        write_integer(out, "margin", line->margin);
        write_boolean(out, "withdrawn", schedule->entrants[line->entrant].withdrawn);
        close_object(out);
    }
    close_list(out);
}

static const char *status_of(const struct tournament *tournament, const struct pairing_game *game)
{
    if (game->outcome == OUTCOME_OPEN)
        return tournament->status == GAME_ACTIVE ? "running" : "annulled";
    if (game->outcome == OUTCOME_VOID || game->outcome == OUTCOME_REPLACED)
        return "annulled";
    return game->stored->awarded ? "awarded" : "played";
}

static void write_result(struct writer *out, const struct tournament *tournament,
                         const struct pairing *pairing, const struct pairing_game *game)
{
    bool is_won = game->outcome == OUTCOME_FIRST || game->outcome == OUTCOME_SECOND;
    int winner = is_won ? game->outcome == OUTCOME_SECOND : NO_WINNER;

    open_object(out, NULL);
    write_string(out, "game", game->stored->id);
    write_string(out, "status", status_of(tournament, game));
    write_boolean(out, "replaced", game->outcome == OUTCOME_REPLACED);
    write_string(out, "winner", name_of_side(tournament, pairing, winner));
    write_integer(out, "margin", game->margin);
    write_moment(out, "paused_until", game->stored->is_live ? game->stored->paused_until : 0);
    close_object(out);
}

/* A game that is due is listed once it has been made, so that every id here can be opened. */
static void write_pairing(struct writer *out, const struct tournament *tournament,
                          const struct pairing *pairing)
{
    struct pairing_result result = pairing_result(&tournament->schedule, pairing);

    open_object(out, NULL);
    open_list(out, "players");
    for (int side = 0; side < 2 && pairing->sides[side] != BYE; side++)
        write_string(out, NULL, name_of_side(tournament, pairing, side));
    close_list(out);
    open_list(out, "games");
    for (int i = 0; i < pairing->game_count; i++)
        if (pairing->games[i].stored->exists)
            write_string(out, NULL, pairing->games[i].stored->id);
    close_list(out);
    open_list(out, "results");
    for (int i = 0; i < pairing->game_count; i++)
        if (pairing->games[i].stored->exists)
            write_result(out, tournament, pairing, &pairing->games[i]);
    close_list(out);
    open_list(out, "wins");
    write_integer(out, NULL, result.wins[0]);
    write_integer(out, NULL, result.wins[1]);
    close_list(out);
    write_boolean(out, "decided", result.decided);
    write_string(out, "winner", name_of_side(tournament, pairing, result.winner));
    close_object(out);
}

static void write_rounds(struct writer *out, const struct tournament *tournament)
{
    const struct schedule *schedule = &tournament->schedule;

    open_list(out, "rounds");
    for (int i = 0; i < schedule->pairing_count;) {
        int round = schedule->pairings[i].round;

        open_object(out, NULL);
        write_integer(out, "round", round);
        write_string(out, "stage", round > schedule->rules.rounds ? "playoff" : "main");
        write_boolean(out, "knockout", is_knockout_round(&schedule->rules, round));
        write_boolean(out, "closed", round_is_closed(schedule, round));
        open_list(out, "pairings");
        for (; i < schedule->pairing_count && schedule->pairings[i].round == round; i++)
            write_pairing(out, tournament, &schedule->pairings[i]);
        close_list(out);
        close_object(out);
    }
    close_list(out);
}

static void write_organisers(struct writer *out, struct rows *organisers)
{
    struct account organiser;

    open_list(out, "organisers");
    while (players_next(organisers, &organiser)) {
        open_object(out, NULL);
        view_player_marks(out, &organiser);
        close_object(out);
    }
    close_list(out);
}

void view_tournament(struct writer *out, const struct tournament *tournament,
                     struct rows *organisers, int64_t viewer)
{
    const struct tournament_row *row = &tournament->row;

    open_object(out, NULL);
    write_settings(out, row);
    if (row->viewer.organises)
        write_string(out, "join_code", row->join_code);
    open_object(out, "you");
    write_own_part(out, row);
    write_boolean(out, "can_join", tournament_takes_caller(tournament));
    write_running_games(out, &tournament->schedule, viewer);
    close_object(out);
    write_organisers(out, organisers);
    write_standings(out, tournament);
    write_rounds(out, tournament);
    close_object(out);
}
