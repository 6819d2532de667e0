/* Inviting a player, and ending the invitations that a block has made pointless. */
#ifndef API_PLAY_INVITATIONS_H
#define API_PLAY_INVITATIONS_H

#include "api/play/play.h"

/* How many of one host's games may wait for one player's answer. */
enum { MAX_STANDING_INVITATIONS = 25 };

/* Checks the caller's invitation to seats[number], which holds the guest's name or id, and gives it
 * the id. An invitation to the caller becomes their seat, and one to a deleted account an open
 * seat. A refusal points at `pointer`. */
bool invitation_check(struct play *, struct seat *seats, int count, int number,
                      const char *pointer);

/* Takes out of an open game every guest who could not play it because of a block. */
bool invitations_follow_blocks(struct play *, struct game *);

#endif
