#include "api/views/account.h"

#include <string.h>

#include "api/base/json_writer.h"
#include "api/base/time.h"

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

void view_profile_fields(struct writer *out, const struct profile *profile)
{
    const struct account *account = &profile->account;

    write_integer(out, "id", account->id);
    write_string(out, "name", account->name);
    write_string(out, "display_name", account->display_name);
    write_boolean(out, "has_password", account->password_hash != NULL);
    write_string(out, "email", profile->email.address);
    write_boolean(out, "email_confirmed", profile->email.confirmed);
    write_boolean(out, "email_notices", account->email_notices);
    write_json(out, "preferences", account->preferences, strlen(account->preferences));
    write_moment(out, "vacation_until", account->vacation_until);
    write_integer(out, "vacation_left", profile->vacation_left / SECOND);
    write_integer(out, "last_notice", profile->last_notice);
    write_moment(out, "created", account->created);
}

void view_token_fields(struct writer *out, const struct token *token)
{
    write_integer(out, "id", token->id);
    write_string(out, "label", token->label);
    write_string(out, "scope", token->scope);
    write_moment(out, "created", token->created);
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
