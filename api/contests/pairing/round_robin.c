#include "api/contests/pairing/formats.h"

/* The circle method: one place is fixed and the others turn round it. With an odd number of
 * entrants the fixed place is empty, and whoever faces it has the bye. */
void pair_round_robin(struct schedule *schedule)
{
    int turning = (schedule->entrant_count - 1) | 1, fixed = turning;

    schedule->rules.rounds = turning;
    for (int round = 1; round <= turning; round++) {
        int facing = round - 1;

        if (fixed < schedule->entrant_count)
            schedule_add_pairing(schedule, round, round % 2 ? facing : fixed,
                                 round % 2 ? fixed : facing);
        for (int step = 1; step <= turning / 2; step++) {
            int ahead = (facing + step) % turning, behind = (facing - step + turning) % turning;

            schedule_add_pairing(schedule, round, step % 2 ? ahead : behind,
                                 step % 2 ? behind : ahead);
        }
        if (fixed == schedule->entrant_count)
            schedule_add_pairing(schedule, round, facing, BYE);
    }
}
