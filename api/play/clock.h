/* A game's clock. It keeps the service's time, which stands still while no server runs. */
#ifndef API_PLAY_CLOCK_H
#define API_PLAY_CLOCK_H

#include "api/play/game.h"

/* Times here are by the service's clock, and 0 stands for none. */
int64_t clock_now(const struct game *);
int64_t clock_deadline(const struct game *);

/* When the game next needs looking at: for a reminder, a time-out or its expiry. */
int64_t clock_alarm(const struct game *);

/* Converts such a time to the calendar's, by adding the time in which no server ran. */
int64_t clock_to_calendar(const struct game *, int64_t time);

/* The whole seconds that were in the seat's bank when its last turn ended. */
int64_t clock_bank_left(const struct game *, int seat);

/* These start and stop the clock of the seat to act. Stopping takes from its bank what it spent
 * past per_turn, and then adds the increment. */
void clock_start(struct game *);
void clock_stop(struct game *);

/* Stops the seat's clock, where it stands, until that moment. With 0 it runs again. */
void clock_set_away(struct game *, int seat, int64_t until);

/* The same for all seats. */
void clock_pause(struct game *, int64_t until);

/* Adds to the banks of those seats. */
void clock_add_time(struct game *, seat_set, int64_t seconds);

#endif
