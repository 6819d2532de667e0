/* Clubs, and who belongs to them. All that changes one is for a transaction. */
#ifndef API_CONTESTS_CLUBS_H
#define API_CONTESTS_CLUBS_H

#include "api/play/play.h"
#include "db/clubs.h"

enum { MAX_CLUB_NAME_LENGTH = 60, MAX_CLUB_DESCRIPTION_LENGTH = 1000 };

/* A private club is not found but by its members, or with its join code. */
bool club_load(struct play *, const char *id, const char *join_code, struct club *);
bool club_lock_as_organiser(struct play *, const char *id, struct club *);

/* Takes the name, the description and the visibility, and fills in the rest. */
bool club_create(struct play *, struct club *);

/* Joining again, or leaving again, changes nothing. A club goes with its last member. */
bool club_join(struct play *, const char *id, const char *join_code);
bool club_leave(struct play *, const char *id);

enum membership { MEMBERSHIP_NONE, MEMBERSHIP_PLAIN, MEMBERSHIP_ORGANISER };

/* For an organiser. The player must be a member, and the club must keep an organiser. */
bool club_set_membership(struct play *, const char *id, const char *player, enum membership);

#endif
