#include "api/contests/pairing/progress.h"

#include "api/contests/pairing/formats.h"

/* The limits on entrants and rounds keep a tournament below this. */
enum { MAX_ROUNDS_IN_ALL = 64 };

static uint64_t round_bit(int round)
{
    return round <= MAX_ROUNDS_IN_ALL ? UINT64_C(1) << (round - 1) : 0;
}

bool round_is_closed(const struct schedule *schedule, int round)
{
    return schedule->closed_rounds & round_bit(round);
}

/* Enough rounds to leave one player who has won them all. */
static int rounds_to_one_winner(int entrants)
{
    int rounds = 1;

    while (1 << rounds < entrants)
        rounds++;
    return rounds;
}

static void start(struct schedule *schedule)
{
    struct tournament_rules *rules = &schedule->rules;

    if (rules->format == FORMAT_ROUND_ROBIN)
        pair_round_robin(schedule);
    else if (rules->format == FORMAT_KNOCKOUT || !rules->rounds)
        rules->rounds = rounds_to_one_winner(schedule->entrant_count);
    for (int round = 1; rules->duplicate && round <= rules->rounds; round++)
        schedule->closed_rounds |= round_bit(round);
}

static bool round_is_decided(const struct schedule *schedule, int round)
{
    for (int i = 0; i < schedule->pairing_count; i++)
        if (schedule->pairings[i].round == round &&
            !pairing_result(schedule, &schedule->pairings[i]).decided)
            return false;
    return true;
}

/* An annulled game can reopen an earlier round, and nothing new is paired until that is decided. */
static bool all_is_decided(const struct schedule *schedule)
{
    for (int round = schedule->round; round > 0; round--)
        if (!round_is_decided(schedule, round))
            return false;
    return true;
}

static bool pair_next_round(struct schedule *schedule)
{
    struct tournament_rules *rules = &schedule->rules;

    if (!is_knockout_round(rules, schedule->round + 1)) {
        if (rules->format == FORMAT_ROUND_ROBIN || pair_swiss_round(schedule))
            return true;
        rules->rounds = schedule->round; /* too few players are left for the rest */
    }
    return (rules->format == FORMAT_KNOCKOUT || rules->playoff) && pair_knockout_round(schedule);
}

/* Players who have seen the round's tiles in a game that was annulled get new ones. */
static bool may_share_luck(const struct schedule *schedule, const struct pairing *pairing)
{
    for (int i = 0; i < pairing->game_count; i++)
        if (pairing->games[i].outcome == OUTCOME_REPLACED)
            return false;
    return round_is_closed(schedule, pairing->round);
}

/* The first number that no game has which counts, so that a replay has the same starter. */
static int free_number(const struct pairing *pairing)
{
    unsigned taken = 0;
    int number = 0;

    for (int i = 0; i < pairing->game_count; i++)
        if (pairing->games[i].outcome != OUTCOME_REPLACED)
            taken |= 1U << pairing->games[i].number;
    while (taken & 1U << number)
        number++;
    return number;
}

static void add_due_games(struct schedule *schedule)
{
    for (int i = 0; i < schedule->pairing_count; i++) {
        struct pairing *pairing = &schedule->pairings[i];
        struct pairing_result result = pairing_result(schedule, pairing);

        if (result.decided || result.running ||
            (pairing->round > schedule->round && !schedule->rules.all_at_once))
            continue;

        struct pairing_game game = {.number = free_number(pairing),
                                    .shares_luck = may_share_luck(schedule, pairing)};

        *pairing_add_game(schedule, pairing) = game;
    }
}

static void open_decided_rounds(struct schedule *schedule)
{
    for (int round = 1; round <= MAX_ROUNDS_IN_ALL; round++) {
        bool has_begun = round <= schedule->round || schedule->rules.all_at_once;

        if (round_is_closed(schedule, round) &&
            (schedule->finished || (has_begun && round_is_decided(schedule, round))))
            schedule->closed_rounds &= ~round_bit(round);
    }
}

void schedule_advance(struct schedule *schedule)
{
    if (schedule->round == 0)
        start(schedule);
    while (!schedule->finished && all_is_decided(schedule)) {
        schedule->finished = !pair_next_round(schedule);
        schedule->round += !schedule->finished;
        if (schedule->rules.duplicate && schedule->round > schedule->rules.rounds)
            schedule->closed_rounds |= round_bit(schedule->round);
    }
    open_decided_rounds(schedule);
    add_due_games(schedule);
}
