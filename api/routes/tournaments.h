/* The routes of clubs and tournaments. */
#ifndef API_ROUTES_TOURNAMENTS_H
#define API_ROUTES_TOURNAMENTS_H

#include "api/routes/game_context.h"

void route_create_club(struct request *, struct reply *);
void route_clubs(struct request *, struct reply *);
void route_my_clubs(struct request *, struct reply *);
void route_club(struct request *, struct reply *);
void route_change_club(struct request *, struct reply *);
void route_delete_club(struct request *, struct reply *);
void route_join_club(struct request *, struct reply *);
void route_leave_club(struct request *, struct reply *);
void route_change_member(struct request *, struct reply *);
void route_remove_member(struct request *, struct reply *);

void route_create_tournament(struct request *, struct reply *);
void route_tournaments(struct request *, struct reply *);
void route_my_tournaments(struct request *, struct reply *);
void route_tournament(struct request *, struct reply *);
void route_standings_csv(struct request *, struct reply *);
void route_join_tournament(struct request *, struct reply *);
void route_leave_tournament(struct request *, struct reply *);
void route_start_tournament(struct request *, struct reply *);
void route_cancel_tournament(struct request *, struct reply *);
void route_organiser_act(struct request *, struct reply *);
void route_organiser_acts(struct request *, struct reply *);

/* Answers with a tournament as it now stands. The caller may see it. */
void reply_tournament(struct game_context *, int status, const char *id);

/* Reads a body that has only a join_code, which may be left out. */
bool read_join_code(struct request *, const char **code, struct problem *);

#endif
