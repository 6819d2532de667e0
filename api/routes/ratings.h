/* The routes of ratings and seeks. */
#ifndef API_ROUTES_RATINGS_H
#define API_ROUTES_RATINGS_H

#include "api/http/reply.h"

/* player_profile.c */
void route_player(struct request *, struct reply *);

/* leaders.c */
void route_leaders(struct request *, struct reply *);

/* game_ratings.c */
void route_game_ratings(struct request *, struct reply *);

/* seeks.c */
void route_seeks(struct request *, struct reply *);
void route_add_seek(struct request *, struct reply *);
void route_seek(struct request *, struct reply *);
void route_remove_seek(struct request *, struct reply *);

#endif
