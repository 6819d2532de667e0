#include "api/views/account.h"

#include <string.h>

#include "api/base/json_writer.h"
#include "api/base/time.h"
#include "api/views/between_turns.h"
#include "api/views/game.h"
#include "db/moderation.h"

void view_new_player(struct writer *out, const struct grant *grant, const char *display_name)
{
    open_object(out, NULL);
    write_integer(out, "id", grant->token.player);
    write_string(out, "name", grant->token.player_name);
    write_string(out, "display_name", display_name);
    write_string(out, "token", grant->secret);
    write_string(out, "recovery_code", grant->recovery_code);
    close_object(out);
}

void view_player_fields(struct writer *out, const struct account *account)
{
    write_string(out, "name", account->name);
    write_string(out, "display_name", account->display_name);
    write_boolean(out, "bot", account->bot);
    write_boolean(out, "staff", account->moderator);
    write_moment(out, "created", account->created);
}

void view_player_marks(struct writer *out, const struct account *account)
{
    view_person(out, &(struct person){account->id, account->name, account->display_name,
                                      account->bot, account->moderator});
}

static void write_moderation(struct writer *out, struct rows acts)
{
    struct moderation_record act;

    open_list(out, "moderation");
    while (moderation_next(&acts, &act)) {
        open_object(out, NULL);
        write_integer(out, "id", act.id);
        write_string(out, "type", act.type);
        write_string(out, "reason", act.reason);
        write_moment(out, "until", act.until);
        write_moment(out, "time", act.created);
        close_object(out);
    }
    close_list(out);
}

void view_profile_fields(struct writer *out, const struct profile *profile)
{
    const struct account *account = &profile->account;

    write_integer(out, "id", account->id);
    view_player_fields(out, account);
    write_boolean(out, "has_password", account->password_hash != NULL);
    write_string(out, "email", profile->email.spelling);
    write_boolean(out, "email_refused", profile->email.refusal != NULL);
    write_boolean(out, "email_confirmed", profile->email.confirmed);
    write_boolean(out, "email_notices", account->email_notices);
    write_json(out, "preferences", account->preferences, strlen(account->preferences));
    view_orders(out, "orders", profile->orders);
    write_moment(out, "vacation_until", account->vacation_until);
    write_integer(out, "vacation_left", profile->vacation_left / SECOND);
    write_integer(out, "last_notice", profile->last_notice);
    write_moment(out, "muted_until", account->muted_until);
    write_moment(out, "suspended_until", account->suspended_until);
    write_moderation(out, profile->moderation);
}

void view_token_fields(struct writer *out, const struct token *token)
{
    write_integer(out, "id", token->id);
    write_string(out, "label", token->label);
    write_string(out, "scope", token->scope);
    write_moment(out, "created", token->created);
    write_moment(out, "last_used", token->last_used);
    write_moment(out, "expires", token->expires);
}

void view_new_token(struct writer *out, const struct grant *grant)
{
    open_object(out, NULL);
    view_token_fields(out, &grant->token);
    write_string(out, "player", grant->token.player_name);
    write_string(out, "token", grant->secret);
    if (grant->recovery_code)
        write_string(out, "recovery_code", grant->recovery_code);
    close_object(out);
}
