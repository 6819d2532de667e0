/* An account and its tokens, as JSON. */
#ifndef API_VIEWS_ACCOUNT_H
#define API_VIEWS_ACCOUNT_H

#include "api/accounts/profile.h"
#include "api/accounts/sign_in.h"
#include "rules/core/writer.h"

void view_new_player(struct writer *, const struct grant *, const char *display_name);
void view_new_token(struct writer *, const struct grant *);

/* Into an open object. The first gives only what anybody may see. */
void view_player_fields(struct writer *, const struct account *);
void view_player_marks(struct writer *, const struct account *); /* as a seat shows its player */
void view_profile_fields(struct writer *, const struct profile *);
void view_token_fields(struct writer *, const struct token *);

#endif
