/* The routes of games. */
#ifndef API_ROUTES_GAMES_H
#define API_ROUTES_GAMES_H

#include "api/http/reply.h"

/* game_creation.c */
void route_create_game(struct request *, struct reply *);
void route_fork(struct request *, struct reply *);
void route_rematch(struct request *, struct reply *);
void route_change_seat(struct request *, struct reply *);
void route_invitation(struct request *, struct reply *);

/* game_lists.c */
void route_games(struct request *, struct reply *);
void route_my_games(struct request *, struct reply *);

/* game_views.c */
void route_game(struct request *, struct reply *);
void route_board_text(struct request *, struct reply *);
void route_board_picture(struct request *, struct reply *);
void route_hint(struct request *, struct reply *);

/* game_changes.c */
void route_join(struct request *, struct reply *);
void route_leave(struct request *, struct reply *);
void route_ready(struct request *, struct reply *);
void route_moves(struct request *, struct reply *);
void route_preview(struct request *, struct reply *);
void route_undo(struct request *, struct reply *);
void route_takeback(struct request *, struct reply *);
void route_resign(struct request *, struct reply *);

/* game_plans.c */
void route_plan(struct request *, struct reply *);
void route_set_plan(struct request *, struct reply *);
void route_remove_plan(struct request *, struct reply *);
void route_orders(struct request *, struct reply *);
void route_set_orders(struct request *, struct reply *);

/* game_review.c */
void route_ask_review(struct request *, struct reply *);
void route_review(struct request *, struct reply *);
void route_review_line(struct request *, struct reply *);

/* game_notes.c */
void route_notes(struct request *, struct reply *);
void route_set_notes(struct request *, struct reply *);

/* game_export.c */
void route_export(struct request *, struct reply *);
void route_export_my_games(struct request *, struct reply *);

/* game_log.c */
void route_log(struct request *, struct reply *);
void route_seen(struct request *, struct reply *);
void route_mark_seen(struct request *, struct reply *);

#endif
