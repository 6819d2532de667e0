#include "api/commands/routes.h"

#include "api/routes/accounts.h"
#include "api/routes/games.h"
#include "api/routes/moderation.h"
#include "api/routes/notices.h"
#include "api/routes/operations.h"
#include "api/routes/ratings.h"
#include "api/routes/rulesets.h"
#include "api/routes/server.h"
#include "api/routes/talk.h"
#include "api/routes/web.h"

const struct route routes[] = {
    /* Players */
    {"POST", "/v1/players", route_sign_up, SCOPE_NONE, 0},
    {"GET", "/v1/players", route_players, SCOPE_NONE, 0},
    {"GET", "/v1/players/{name}", route_player, SCOPE_NONE, 0},
    {"GET", "/v1/me", route_me, SCOPE_READ, 0},
    {"PATCH", "/v1/me", route_change_me, SCOPE_PLAY, 0},
    {"DELETE", "/v1/me", route_delete_me, SCOPE_ACCOUNT, ROUTE_SLOW | ROUTE_WHILE_SUSPENDED},
    {"GET", "/v1/me/export", route_personal_data, SCOPE_ACCOUNT, ROUTE_SLOW},
    {"POST", "/v1/me/recovery-code", route_renew_recovery_code, SCOPE_ACCOUNT,
     ROUTE_WHILE_SUSPENDED},
    {"POST", "/v1/me/recovery-code/check", route_check_recovery_code, SCOPE_ACCOUNT,
     ROUTE_WHILE_SUSPENDED},
    {"GET", "/v1/me/blocks", route_blocks, SCOPE_READ, 0},
    {"PUT", "/v1/me/blocks/{name}", route_block, SCOPE_ACCOUNT, ROUTE_SLOW},
    {"DELETE", "/v1/me/blocks/{name}", route_unblock, SCOPE_ACCOUNT, 0},

    /* Signing in */
    {"GET", "/v1/tokens", route_tokens, SCOPE_ACCOUNT, 0},
    {"POST", "/v1/tokens", route_add_token, SCOPE_NONE, ROUTE_WHILE_SUSPENDED},
    {"DELETE", "/v1/tokens/current", route_sign_out, SCOPE_READ, ROUTE_WHILE_SUSPENDED},
    {"DELETE", "/v1/tokens/others", route_sign_out_others, SCOPE_ACCOUNT, ROUTE_WHILE_SUSPENDED},
    {"DELETE", "/v1/tokens/{id}", route_revoke_token, SCOPE_ACCOUNT, ROUTE_WHILE_SUSPENDED},
    {"POST", "/v1/sign-in-links", route_add_sign_in_link, SCOPE_NONE, ROUTE_WHILE_SUSPENDED},
    {"GET", "/.well-known/oauth-authorization-server", route_oauth_metadata, SCOPE_NONE,
     ROUTE_STATIC},
    {"GET", "/v1/oauth/authorization", route_authorization, SCOPE_NONE, ROUTE_STATIC},
    {"POST", "/v1/oauth/authorization", route_authorize, SCOPE_ACCOUNT, 0},
    {"POST", "/v1/oauth/token", route_oauth_token, SCOPE_NONE, ROUTE_STATIC},

    /* Moderation */
    {"POST", "/v1/reports", route_report, SCOPE_PLAY, 0},
    {"GET", "/v1/moderation/reports", route_reports, SCOPE_ACCOUNT, 0},
    {"GET", "/v1/moderation/actions", route_actions, SCOPE_ACCOUNT, 0},
    {"POST", "/v1/moderation/actions", route_act, SCOPE_ACCOUNT, ROUTE_SLOW},
    {"GET", "/v1/moderation/invitations", route_invitations, SCOPE_ACCOUNT, 0},
    {"POST", "/v1/moderation/invitations", route_add_invitation, SCOPE_ACCOUNT, 0},
    {"DELETE", "/v1/moderation/invitations/{id}", route_remove_invitation, SCOPE_ACCOUNT, 0},

    /* Notices, and the ways by which they reach a player */
    {"GET", "/v1/me/notices", route_notices, SCOPE_READ, ROUTE_WAITS | ROUTE_STREAMS},
    {"GET", "/v1/me/notice-settings", route_notice_settings, SCOPE_READ, 0},
    {"PATCH", "/v1/me/notice-settings", route_change_notice_settings, SCOPE_ACCOUNT, 0},
    {"GET", "/v1/me/push-subscriptions", route_push_subscriptions, SCOPE_ACCOUNT, 0},
    {"POST", "/v1/me/push-subscriptions", route_add_push_subscription, SCOPE_ACCOUNT, 0},
    {"DELETE", "/v1/me/push-subscriptions/{id}", route_remove_push_subscription, SCOPE_ACCOUNT, 0},
    {"GET", "/v1/me/webhooks", route_webhooks, SCOPE_ACCOUNT, 0},
    {"POST", "/v1/me/webhooks", route_add_webhook, SCOPE_ACCOUNT, 0},
    {"GET", "/v1/me/webhooks/{id}", route_webhook, SCOPE_ACCOUNT, 0},
    {"PATCH", "/v1/me/webhooks/{id}", route_change_webhook, SCOPE_ACCOUNT, 0},
    {"DELETE", "/v1/me/webhooks/{id}", route_remove_webhook, SCOPE_ACCOUNT, 0},
    {"GET", "/v1/email/confirm/{code}", route_confirm_page, SCOPE_NONE, ROUTE_STATIC},
    {"POST", "/v1/email/confirm/{code}", route_confirm, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/v1/email/unsubscribe/{code}", route_unsubscribe_page, SCOPE_NONE, ROUTE_STATIC},
    {"POST", "/v1/email/unsubscribe/{code}", route_unsubscribe, SCOPE_NONE, ROUTE_STATIC},

    /* Games */
    {"POST", "/v1/games", route_create_game, SCOPE_PLAY, 0},
    {"GET", "/v1/games", route_games, SCOPE_NONE, 0},
    {"GET", "/v1/me/games", route_my_games, SCOPE_READ, 0},
    {"GET", "/v1/me/games/export", route_export_my_games, SCOPE_READ, ROUTE_SLOW},
    {"GET", "/v1/games/{id}", route_game, SCOPE_NONE, ROUTE_LATE_AUTH | ROUTE_WAITS},
    {"POST", "/v1/games/{id}/moves", route_moves, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"POST", "/v1/games/{id}/preview", route_preview, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"POST", "/v1/games/{id}/undo", route_undo, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"POST", "/v1/games/{id}/takeback", route_takeback, SCOPE_PLAY, ROUTE_LATE_AUTH | ROUTE_SLOW},
    {"GET", "/v1/games/{id}/plan", route_plan, SCOPE_READ, ROUTE_LATE_AUTH},
    {"PUT", "/v1/games/{id}/plan", route_set_plan, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"DELETE", "/v1/games/{id}/plan", route_remove_plan, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"GET", "/v1/games/{id}/orders", route_orders, SCOPE_READ, ROUTE_LATE_AUTH},
    {"PUT", "/v1/games/{id}/orders", route_set_orders, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"GET", "/v1/games/{id}/notes", route_notes, SCOPE_READ, ROUTE_LATE_AUTH},
    {"PUT", "/v1/games/{id}/notes", route_set_notes, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"POST", "/v1/games/{id}/ready", route_ready, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"POST", "/v1/games/{id}/join", route_join, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"POST", "/v1/games/{id}/leave", route_leave, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"POST", "/v1/games/{id}/resign", route_resign, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"POST", "/v1/games/{id}/fork", route_fork, SCOPE_PLAY, ROUTE_LATE_AUTH | ROUTE_SLOW},
    {"POST", "/v1/games/{id}/rematch", route_rematch, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"PUT", "/v1/games/{id}/seats/{seat}", route_change_seat, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"GET", "/v1/games/{id}/invitation", route_invitation, SCOPE_NONE, ROUTE_LATE_AUTH},
    {"GET", "/v1/games/{id}/board.txt", route_board_text, SCOPE_NONE,
     ROUTE_LATE_AUTH | ROUTE_WAITS},
    {"GET", "/v1/games/{id}/board.svg", route_board_picture, SCOPE_NONE,
     ROUTE_LATE_AUTH | ROUTE_WAITS},
    {"GET", "/v1/games/{id}/log", route_log, SCOPE_NONE,
     ROUTE_LATE_AUTH | ROUTE_WAITS | ROUTE_STREAMS},
    {"GET", "/v1/games/{id}/export", route_export, SCOPE_NONE, ROUTE_LATE_AUTH | ROUTE_SLOW},
    {"POST", "/v1/games/{id}/review", route_ask_review, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"GET", "/v1/games/{id}/review", route_review, SCOPE_NONE, ROUTE_LATE_AUTH | ROUTE_WAITS},
    {"GET", "/v1/games/{id}/review/{version}/{line}", route_review_line, SCOPE_NONE,
     ROUTE_LATE_AUTH | ROUTE_SLOW},
    {"GET", "/v1/games/{id}/hint", route_hint, SCOPE_READ, ROUTE_LATE_AUTH | ROUTE_THINKS},
    {"GET", "/v1/games/{id}/seen", route_seen, SCOPE_READ, ROUTE_LATE_AUTH},
    {"PUT", "/v1/games/{id}/seen", route_mark_seen, SCOPE_PLAY, ROUTE_LATE_AUTH},
    {"GET", "/v1/games/{id}/messages", route_messages, SCOPE_NONE,
     ROUTE_LATE_AUTH | ROUTE_WAITS | ROUTE_STREAMS},
    {"POST", "/v1/games/{id}/messages", route_add_message, SCOPE_PLAY, ROUTE_LATE_AUTH},

    /* Ratings, and finding an opponent */
    {"GET", "/v1/games/{id}/ratings", route_game_ratings, SCOPE_NONE, ROUTE_LATE_AUTH},
    {"GET", "/v1/rulesets/{name}/leaders", route_leaders, SCOPE_NONE, 0},
    {"GET", "/v1/seeks", route_seeks, SCOPE_READ, 0},
    {"POST", "/v1/seeks", route_add_seek, SCOPE_PLAY, 0},
    {"GET", "/v1/seeks/{id}", route_seek, SCOPE_READ, 0},
    {"DELETE", "/v1/seeks/{id}", route_remove_seek, SCOPE_PLAY, 0},

    /* Rulesets. A tile's artwork is laid out when it is first asked for, which takes a while. */
    {"GET", "/v1/rulesets", route_rulesets, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/v1/rulesets/{name}", route_ruleset, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/v1/rulesets/{name}/tiles", route_tiles, SCOPE_NONE, ROUTE_STATIC | ROUTE_SLOW},
    {"GET", "/v1/rulesets/{name}/tiles.svg", route_tile_sheet, SCOPE_NONE,
     ROUTE_STATIC | ROUTE_SLOW},
    {"GET", "/v1/rulesets/{name}/tiles/{id}.svg", route_tile_picture, SCOPE_NONE,
     ROUTE_STATIC | ROUTE_UNLIMITED},
    {"GET", "/v1/pieces/{name}.svg", route_piece_picture, SCOPE_NONE,
     ROUTE_STATIC | ROUTE_UNLIMITED},

    /* The web client */
    {"GET", "/", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/new", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/games/{id}", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/account", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/learn", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/rules", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/rules/{name}", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/players", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/players/{name}", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/moderation", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/oauth/authorize", route_web_page, SCOPE_NONE, ROUTE_STATIC | ROUTE_NO_CORS},
    {"GET", "/docs", route_web_page, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/assets/{name}", route_web_asset, SCOPE_NONE, ROUTE_STATIC | ROUTE_UNLIMITED},

    /* The server itself */
    {"GET", "/v1/server", route_server, SCOPE_NONE, ROUTE_STATIC},
    {"GET", "/healthz", route_health, SCOPE_NONE, ROUTE_STATIC | ROUTE_INSTANT | ROUTE_UNLIMITED},
    {"GET", "/readyz", route_readiness, SCOPE_NONE, ROUTE_STATIC | ROUTE_UNLIMITED},
    {"GET", "/metrics", route_metrics, SCOPE_NONE, ROUTE_STATIC | ROUTE_INSTANT},
    {"GET", "/openapi.yaml", route_openapi, SCOPE_NONE, ROUTE_STATIC},
    {0},
};
