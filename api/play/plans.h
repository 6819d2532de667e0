/* Turns that a seat queues while it waits, to be played when its turn comes. These change a game in
 * memory. A plan is part of the game's row, so the save that plays it also removes it. */
#ifndef API_PLAY_PLANS_H
#define API_PLAY_PLANS_H

#include "api/play/game.h"

/* Of the viewer's seats that hold something to plan with, the one that comes next. NOBODY if there
 * is none. */
int plans_seat_ahead(const struct game *, struct viewer);

/* A copy of the state in which such a seat's turn begins now. It may be shown to that seat alone.
 */
void *plans_state_ahead(const struct game *, int seat);

/* Makes this the plan of such a seat, if each of its turns is legal and whole as things stand.
 * Otherwise it changes nothing, and gives the index of the turn at fault. */
bool plans_set(struct game *, int seat, struct plan, int *faulty_turn, struct refusal *why);

/* Says for each turn of a waiting seat's plan whether it would be played now. */
void plans_judge(const struct game *, int seat, enum plan_verdict verdicts[MAX_PLANNED_TURNS]);

/* If the seat to act has a plan and its own turn has come, plays the first turn that holds, or
 * else drops the plan. Returns whether it played. */
bool plans_play(struct game *);

void plans_drop_all(struct game *, enum plan_verdict why);

#endif
