/* The seats of a match that outside programs play. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/base/time.h"
#include "api/commands/match.h"

static const char prefix[] = "exec:";

bool match_names_external_bot(const char *word)
{
    return strncmp(word, prefix, strlen(prefix)) == 0;
}

bool match_read_external_bot(struct match *match, const char *word, struct match_entrant *entrant)
{
    const char *command = word + strlen(prefix);

    entrant->name = word;
    entrant->level = BOT_GREEDY;
    entrant->think_ms = match->think_ms;
    entrant->external_bot.command = command;
    match->events = recorder_start(&match->recorder);
    return command[strspn(command, " \t")] ||
           series_refuse(&match->series, "name a command after %s, as in '%spython3 player.py'.",
                         prefix, prefix);
}

static struct external_bot_turn turn_of(const struct match *match, const void *state, int seat)
{
    return (struct external_bot_turn){
        .ruleset = match->series.ruleset,
        .setup = &match->series.setup,
        .state = state,
        .recorder = &match->recorder,
        .game = match->played,
        .seat = seat,
    };
}

bool match_play_external_bot(struct match *match, struct match_entrant *entrant, void *state,
                             uint64_t seed)
{
    const struct ruleset *ruleset = match->series.ruleset;
    struct external_bot_turn turn = turn_of(match, state, ruleset->to_act(state));
    struct problem problem;
    move_t move;

    if (!entrant->external_bot.command || seat_in(match->forfeited, turn.seat))
        return false;
    turn.think_ms = entrant->think_ms ? (int)entrant->think_ms : BOT_THINK_MS;
    turn.seed = seed;

    int64_t began = time_monotonic();

    if (!external_bot_move(&entrant->external_bot, &turn, &move, &problem)) {
        (void)fprintf(stderr, "bastide: %s forfeits game %" PRId64 " in seat %d. %s\n",
                      entrant->name, match->played + 1, turn.seat, problem.detail);
        match->forfeited |= seat_only(turn.seat);
        entrant->forfeits++;
        return false;
    }
    entrant_count_move(entrant, time_monotonic() - began);
    ruleset->play(state, move, match->events);
    return true;
}

void match_finish_external_bots(struct match *match, const void *state)
{
    for (int seat = 0; seat < match->series.setup.seats; seat++) {
        struct external_bot *external_bot =
            &match_entrant_at(match, match->played, seat)->external_bot;
        struct external_bot_turn turn = turn_of(match, state, seat);

        external_bot_finish(external_bot, &turn, match->forfeited);
        /* A program that ran on would know the tiles of the next paired game. */
        if (match->paired || match->played + 1 == match->series.games)
            external_bot_close(external_bot);
    }
    recorder_free(&match->recorder);
    match->forfeited = NO_SEATS;
}
