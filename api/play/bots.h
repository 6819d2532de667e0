/* The bots play their own seats, play for people who have timed out or forfeited, and give hints.
 */
#ifndef API_PLAY_BOTS_H
#define API_PLAY_BOTS_H

#include "api/jobs/job.h"
#include "api/play/game.h"

/* Thinks for the seat to act, for up to a second. Fails only for want of memory. */
bool bots_advise(const struct game *, enum bot_level, struct advice *);

/* The jobs "bot", "bot_thinking" and "bot_background", whose subject is a game. A save asks for the
 * first, which hands the game on if another kind fits it better. */
struct job_outcome run_bot(struct job *);

#endif
