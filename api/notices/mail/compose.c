#include "api/notices/mail/compose.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/accounts/profile.h"
#include "api/base/buffer.h"
#include "api/base/time.h"
#include "api/notices/text.h"
#include "api/notices/types.h"

enum { NOTICES_A_MAIL = 50 };

struct mail compose_confirmation(struct arena *arena, const struct settings *settings,
                                 const struct addressee *to)
{
    return (struct mail){
        .to = to->email.address,
        .subject = "Confirm your address for Bastide",
        .text = arena_format(arena,
                             "The player %s asked Bastide to write to this address when a game\n"
                             "is waiting. If that is you, confirm it within %d days:\n\n"
                             "%s/v1/email/confirm/%s\n\n"
                             "If not, ignore this mail, and no others will follow.\n",
                             to->name, CONFIRM_DAYS, settings_site_url(settings, arena),
                             to->email.confirm_code),
        .identity =
            arena_format(arena, "%s %" PRId64, to->email.confirm_code, to->email.confirm_by),
    };
}

static enum notice_condition condition_of(const struct pending_notice *pending)
{
    return notice_type_named(pending->notice.type)->condition;
}

static int64_t time_to_move_by(const struct pending_notice *pending)
{
    return condition_of(pending) == HOLDS_DURING_TURN && pending->deadline ? pending->deadline
                                                                           : INT64_MAX;
}

static int compare_urgency(const void *left, const void *right)
{
    const struct pending_notice *a = left, *b = right;

    if (time_to_move_by(a) != time_to_move_by(b))
        return time_to_move_by(a) < time_to_move_by(b) ? -1 : 1;
    return (a->notice.id > b->notice.id) - (a->notice.id < b->notice.id);
}

/* A turn that has a warning of its deadline is listed once, with the warning. */
static bool is_told_again(const struct pending_notice *notices, size_t count, size_t index)
{
    if (condition_of(&notices[index]) != HOLDS_DURING_TURN)
        return false;
    for (size_t later = index + 1; later < count; later++)
        if (strcmp(notices[later].notice.game, notices[index].notice.game) == 0 &&
            condition_of(&notices[later]) == HOLDS_DURING_TURN)
            return true;
    return false;
}

static const char *subject_for(struct arena *arena, const struct pending_notice *items,
                               size_t count)
{
    if (count == 1)
        return notice_type_named(items[0].notice.type)->headline;
    for (size_t i = 0; i < count; i++)
        if (!notice_awaits_player(notice_type_named(items[i].notice.type)))
            return "There is news of your games";
    return arena_format(arena, "%zu games are waiting for you", count);
}

static void add_item(struct buffer *text, struct arena *arena, const struct settings *settings,
                     const struct pending_notice *item)
{
    char deadline[TIME_TEXT_SIZE];

    buffer_format(text, "%s\n", notice_text(arena, &item->notice));
    if (time_to_move_by(item) != INT64_MAX) {
        time_to_text(item->deadline, deadline);
        buffer_format(text, "Move by %.10s %.5s UTC.\n", deadline, strchr(deadline, 'T') + 1);
    }
    buffer_format(text, "%s\n\n", notice_url(arena, settings, &item->notice));
}

struct mail compose_digest(struct arena *arena, const struct settings *settings,
                           const struct addressee *to, const struct pending_notice *notices,
                           size_t count)
{
    const char *site = settings_site_url(settings, arena), *code = to->email.unsubscribe_code;
    const char *unsubscribe = arena_format(arena, "%s/v1/email/unsubscribe/%s", site, code);
    struct pending_notice *items = arena_array(arena, count, sizeof *items);
    struct buffer text = {0};
    size_t listed = 0;

    for (size_t i = 0; i < count; i++)
        if (!is_told_again(notices, count, i))
            items[listed++] = notices[i];
    qsort(items, listed, sizeof *items, compare_urgency);

    buffer_format(&text, "Hello %s,\n\n", to->name);
    for (size_t i = 0; i < listed && i < NOTICES_A_MAIL; i++)
        add_item(&text, arena, settings, &items[i]);
    if (listed > NOTICES_A_MAIL)
        buffer_format(&text, "And %zu more:\n%s/\n\n", listed - NOTICES_A_MAIL, site);
    buffer_format(&text, "-- \nTo get no more of these mails:\n%s\n", unsubscribe);
    return (struct mail){
        .to = to->email.address,
        .subject = subject_for(arena, items, listed),
        .text = buffer_move_to_arena(&text, arena),
        .unsubscribe = unsubscribe,
        .identity = arena_format(arena, "%s %" PRId64, code, notices[count - 1].notice.id),
    };
}
