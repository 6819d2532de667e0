/* The routes of a player's account: profile, tokens, blocks, notices, webhooks and mail. */
#ifndef API_ROUTES_ACCOUNTS_H
#define API_ROUTES_ACCOUNTS_H

#include "api/http/reply.h"

void route_sign_up(struct request *, struct reply *);
void route_players(struct request *, struct reply *);

void route_me(struct request *, struct reply *);
void route_change_me(struct request *, struct reply *);
void route_delete_me(struct request *, struct reply *);
void route_renew_recovery_code(struct request *, struct reply *);
void route_check_recovery_code(struct request *, struct reply *);
void route_personal_data(struct request *, struct reply *);

void route_tokens(struct request *, struct reply *);
void route_add_token(struct request *, struct reply *);
void route_revoke_token(struct request *, struct reply *);
void route_sign_out(struct request *, struct reply *);
void route_sign_out_others(struct request *, struct reply *);
void route_add_sign_in_link(struct request *, struct reply *);

void route_oauth_metadata(struct request *, struct reply *);
void route_authorization(struct request *, struct reply *);
void route_authorize(struct request *, struct reply *);
void route_oauth_token(struct request *, struct reply *);

void route_blocks(struct request *, struct reply *);
void route_block(struct request *, struct reply *);
void route_unblock(struct request *, struct reply *);

void route_confirm_page(struct request *, struct reply *);
void route_confirm(struct request *, struct reply *);
void route_unsubscribe_page(struct request *, struct reply *);
void route_unsubscribe(struct request *, struct reply *);

#endif
