/* The one way in which a game changes: an entry is applied to it. Requests, jobs, previews and
 * replays all come through here, so a log always replays to the game that wrote it. */
#ifndef API_PLAY_REFEREE_H
#define API_PLAY_REFEREE_H

#include "api/play/game.h"

/* Takes an entry that fits the game, with only "what happened" filled in, and fills in what came of
 * it. Its events go into the arena, and without one none are told. */
void referee_apply(struct game *, struct entry *, struct arena *);

/* The same for something that happens now, which is added to the game's new entries. */
void referee_record(struct game *, struct entry);

/* Whether an entry from outside, such as a log's, can be applied. */
bool referee_allows(const struct game *, const struct entry *, struct refusal *why);

/* Starts an open game if its seats are filled, and all who have to be ready are. */
void referee_start_if_full(struct game *);

/* For a preview: changes the game as if a waiting seat's turn began now. See plans_seat_ahead. */
void referee_look_ahead(struct game *, int seat);

#endif
