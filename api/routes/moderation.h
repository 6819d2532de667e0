/* The routes of reports, and those that only moderators may call. */
#ifndef API_ROUTES_MODERATION_H
#define API_ROUTES_MODERATION_H

#include "api/http/reply.h"

void route_report(struct request *, struct reply *);
void route_reports(struct request *, struct reply *);
void route_actions(struct request *, struct reply *);
void route_act(struct request *, struct reply *);

void route_invitations(struct request *, struct reply *);
void route_add_invitation(struct request *, struct reply *);
void route_remove_invitation(struct request *, struct reply *);

/* Refuses a caller who is not a moderator. */
bool check_moderator(struct request *, struct problem *);

#endif
