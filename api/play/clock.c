#include "api/play/clock.h"

#include <sys/param.h>

/* A longer allowance counts as this many seconds, so that no sum overflows. */
#define CENTURY (INT64_C(100) * 365 * 24 * 60 * 60)

#define LONGEST_WARNING (12 * HOUR)

static int64_t span_of(int64_t seconds)
{
    return MIN(seconds, CENTURY) * SECOND;
}

int64_t clock_now(const struct game *game)
{
    return game->time.now - game->time.downtime;
}

int64_t clock_to_calendar(const struct game *game, int64_t time)
{
    return time ? time + game->time.downtime : 0;
}

/* A replay knows of no vacation and no downtime, so it keeps no clock. */
static bool runs(const struct game *game)
{
    return game_has_clock(game) && game_awaited(game) && game->mode <= GAME_PREVIEW;
}

static int64_t allowance(const struct game *game)
{
    const struct clock_terms *clock = &game->terms.clock;

    return span_of(clock->per_turn) + span_of(clock->bank) -
           game->seats[game->turn.seat].bank_spent;
}

static int64_t spent(const struct game *game)
{
    return game->turn.used + MAX(0, clock_now(game) - game->turn.runs_from);
}

int64_t clock_deadline(const struct game *game)
{
    return runs(game) ? game->turn.runs_from + allowance(game) - game->turn.used : 0;
}

int64_t clock_alarm(const struct game *game)
{
    if (game->status == GAME_OPEN)
        return game->turn.runs_from + OPEN_GAME_LIFE;
    if (!runs(game) || game->turn.reminded)
        return clock_deadline(game);

    int64_t reminder = clock_deadline(game) - MIN(allowance(game) / 4, LONGEST_WARNING);

    return MAX(reminder, game->turn.runs_from); /* nobody is reminded on vacation */
}

int64_t clock_bank_left(const struct game *game, int seat)
{
    int64_t bank = game->terms.clock.bank, spent = game->seats[seat].bank_spent;

    /* Both round the time that is left down. */
    if (spent >= 0)
        return bank - (spent + SECOND - 1) / SECOND;
    return bank + MIN(-spent / SECOND, INT64_MAX - bank);
}

void clock_start(struct game *game)
{
    int64_t away_until = game->turn.seat < 0 ? 0 : game->seats[game->turn.seat].away_until;
    int64_t stands_until = MAX(away_until, game->paused_until);

    game->turn.runs_from = MAX(game->time.now, stands_until) - game->time.downtime;
}

void clock_stop(struct game *game)
{
    if (!runs(game))
        return;

    const struct clock_terms *clock = &game->terms.clock;
    struct seat *seat = &game->seats[game->turn.seat];
    int64_t overtime = MAX(0, spent(game) - span_of(clock->per_turn));

    seat->bank_spent = MIN(seat->bank_spent + overtime, span_of(clock->bank));
    seat->bank_spent = MAX(seat->bank_spent - span_of(clock->increment), -span_of(CENTURY));
}

void clock_set_away(struct game *game, int seat, int64_t until)
{
    game->seats[seat].away_until = until;
    game->amended = true;
    if (seat == game->turn.seat) {
        game->turn.used = spent(game);
        clock_start(game);
    }
}

void clock_pause(struct game *game, int64_t until)
{
    game->turn.used = spent(game);
    game->paused_until = until;
    game->amended = game->changed = true;
    clock_start(game);
}

void clock_add_time(struct game *game, seat_set seats, int64_t seconds)
{
    for (int number = 0; number < game_seat_count(game); number++) {
        struct seat *seat = &game->seats[number];

        if (seat_in(seats, number))
            seat->bank_spent = MAX(seat->bank_spent - span_of(seconds), -span_of(CENTURY));
    }
    game->turn.reminded &= !seat_in(seats, game->turn.seat);
    game->amended = game->changed = true;
}
