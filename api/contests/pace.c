#include "api/contests/pace.h"

#include <math.h>
#include <sys/param.h>

#include "api/play/history.h"
#include "db/records.h"

/* A turn here lasts from another seat's last move to one's own last move. */
struct turn_timer {
    int seat;
    bool by_person; /* the seat's person made one of its moves */
    int64_t began, last_move;

    int64_t turns[MAX_SEATS], timeouts[MAX_SEATS];
    double log_seconds[MAX_SEATS];
};

/* Logarithms keep a few turns of days, as on a vacation, from hiding many of seconds. */
static void start_turn(struct turn_timer *timer, int seat)
{
    if (timer->by_person) {
        timer->turns[timer->seat]++;
        timer->log_seconds[timer->seat] +=
            log1p((double)MAX(timer->last_move - timer->began, 0) / SECOND);
    }
    timer->seat = seat;
    timer->by_person = false;
    timer->began = timer->last_move;
}

static bool time_entry(void *context, const struct entry *entry, struct play *batch)
{
    struct turn_timer *timer = context;

    (void)batch;
    if (entry->kind == ENTRY_START || entry->kind == ENTRY_TAKEBACK) {
        start_turn(timer, NOBODY);
        timer->last_move = entry->time;
    } else if (entry->kind == ENTRY_TIMEOUT && entry->seat >= 0) {
        timer->timeouts[entry->seat]++;
    } else if (entry->kind == ENTRY_MOVE && entry->seat >= 0) {
        if (entry->seat != timer->seat)
            start_turn(timer, entry->seat);
        timer->by_person |= !entry->by_bot;
        timer->last_move = entry->time;
    }
    return true;
}

bool pace_queue(struct play *play, const struct game *game)
{
    struct turn_timer timer = {.seat = NOBODY};
    int count = game_seat_count(game);
    int64_t players[MAX_SEATS];

    if (seats_count_people(game->seats, count) < 2)
        return true;
    if (!history_read(play, game, game->version, time_entry, &timer))
        return false;
    start_turn(&timer, NOBODY);
    for (int seat = 0; seat < count; seat++)
        players[seat] = game->seats[seat].person.id;
    records_add_paces(play->db, game->id, players, timer.turns, timer.log_seconds, timer.timeouts,
                      (size_t)count);
    return true;
}
