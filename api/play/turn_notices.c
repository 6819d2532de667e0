#include "api/play/turn_notices.h"

/* Tells each person in these seats once, but never the one who caused the news. */
static void tell_seats(const struct game *game, seat_set seats, struct due_notice notice,
                       struct notice_batch *batch)
{
    seats &= game_seats_of_people(game) & ~game_seats_of(game, notice.actor);
    while (seats) {
        notice.player = game->seats[__builtin_ctz(seats)].person.id;
        notice_batch_add(batch, notice);
        seats &= ~game_seats_of(game, notice.player);
    }
}

static void tell_of_dropped_plans(const struct game *game, struct notice_batch *batch)
{
    static const char *const details[PLAN_VERDICTS] = {
        [PLAN_DISTURBED] = "The board has changed where you meant to play.",
        [PLAN_ILLEGAL] = "The turn that you liked best is no longer allowed.",
        [PLAN_TILE_DISCARDED] = "Your tile no longer fitted anywhere, and you have another.",
        [PLAN_TAKEN_BACK] = "A turn was taken back.",
    };

    for (int seat = 0; seat < game_seat_count(game); seat++) {
        const struct plan_outcome *outcome = &game->seats[seat].last_plan;

        if (outcome->is_new && outcome->verdict != PLAN_HOLDS)
            notice_batch_add(batch,
                             (struct due_notice){game->seats[seat].person.id, NOTICE_PLAN_DROPPED,
                                                 .reason = plan_verdict_names[outcome->verdict],
                                                 .detail = details[outcome->verdict]});
    }
}

/* NULL for an entry that is no news of a takeback. */
static const char *takeback_news(const struct entry *entry)
{
    if (entry->kind == ENTRY_TAKEBACK_ANSWER)
        return entry->agrees ? NULL : "declined";
    if (entry->kind == ENTRY_TAKEBACK_REQUEST)
        return "asked";
    return entry->kind == ENTRY_TAKEBACK ? "accepted" : NULL;
}

static void tell_of_takebacks(const struct game *game, int64_t actor, struct notice_batch *batch)
{
    for (size_t i = 0; i < game->new_entries.count; i++) {
        const char *news = takeback_news(&game->new_entries.items[i]);

        if (news)
            tell_seats(game, ALL_SEATS,
                       (struct due_notice){.type = NOTICE_TAKEBACK, .actor = actor, .reason = news},
                       batch);
    }
}

/* People are called when the last seat is filled, and again whenever somebody says "ready". */
static void call_players(const struct game *game, int64_t actor, struct notice_batch *batch)
{
    if (game->status != GAME_OPEN || !game_is_full(game) || game->new_entries.count == 0)
        return;

    const struct entry *last = &game->new_entries.items[game->new_entries.count - 1];

    if (last->kind != ENTRY_READY || last->agrees)
        tell_seats(game, game_seats_not_ready(game),
                   (struct due_notice){.type = NOTICE_READY, .actor = actor}, batch);
}

void turn_notices(const struct game *game, int64_t actor, struct notice_batch *batch)
{
    call_players(game, actor, batch);
    tell_of_takebacks(game, actor, batch);
    tell_of_dropped_plans(game, batch);
}
