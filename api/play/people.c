#include "api/play/people.h"

#include "api/play/turn_notices.h"

static size_t add_in_order(int64_t *players, size_t count, int64_t player)
{
    size_t place = 0;

    while (place < count && players[place] < player)
        place++;
    if (!player || (place < count && players[place] == player))
        return count;
    for (size_t i = count; i > place; i--)
        players[i] = players[i - 1];
    players[place] = player;
    return count + 1;
}

/* Everybody whom the game involves, once each, in ascending order. */
static size_t list_people(const struct game *game, int64_t players[MAX_PEOPLE])
{
    size_t count = add_in_order(players, 0, game->terms.creator.id);

    for (int seat = 0; seat < game_seat_count(game); seat++)
        count = add_in_order(players, count, game->seats[seat].person.id);
    return count;
}

bool people_parts(const struct game *game, struct game_parts *parts)
{
    if (game->stored.exists && !game_has_ended(game) && !game_has_new_entry(game, ENTRY_JOIN) &&
        !game_has_new_entry(game, ENTRY_LEAVE) && !game_has_new_entry(game, ENTRY_SEAT))
        return false;
    *parts = (struct game_parts){
        .players = arena_array(game->arena, MAX_PEOPLE, sizeof(int64_t)),
        .seated = arena_array(game->arena, MAX_PEOPLE, sizeof(bool)),
        .invited = arena_array(game->arena, MAX_PEOPLE, sizeof(bool)),
        .live = !game_has_ended(game),
    };
    parts->count = list_people(game, parts->players);
    for (size_t i = 0; i < parts->count; i++) {
        parts->seated[i] = game_seats_of(game, parts->players[i]);
        parts->invited[i] = game_invitations_of(game, parts->players[i]);
    }
    return true;
}

static bool has_won_alone(const struct game *game, int64_t player)
{
    seat_set winners = 0;

    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (game->seats[seat].rank == 1)
            winners |= seat_only(seat);
    return winners && game_seat_count(game) > 1 && winners == game_seats_of(game, player);
}

static bool is_newly_invited(const struct game *game, int64_t player)
{
    seat_set given = game->stored.exists ? NO_SEATS : ALL_SEATS;

    for (size_t i = 0; i < game->new_entries.count; i++)
        if (game->new_entries.items[i].kind == ENTRY_SEAT)
            given |= seat_only(game->new_entries.items[i].seat);
    return given & game_invitations_of(game, player);
}

/* A game that starts as it is created is no news to the player whose request made it. */
static void tell_of_game(const struct game *game, int64_t player, int64_t actor,
                         struct notice_batch *batch)
{
    struct due_notice notice = {player, .actor = actor};

    if (game->status == GAME_FINISHED) {
        notice.type = NOTICE_FINISHED;
        notice.reason = has_won_alone(game, player) ? "won" : NULL;
    } else if (game->status == GAME_CANCELLED) {
        notice.type = NOTICE_CANCELLED;
        notice.reason = game->end_reason == END_EXPIRED ? "expired" : NULL;
    } else if (is_newly_invited(game, player)) {
        notice.type = NOTICE_INVITED;
        notice.reason = game->is_offered ? "rematch" : NULL;
    } else if (game_has_new_entry(game, ENTRY_START) && (game->stored.exists || player != actor)) {
        notice.type = NOTICE_STARTED;
    } else {
        return;
    }
    notice_batch_add(batch, notice);
}

/* A player with several seats is told of their turn only when it comes from somebody else. */
static void tell_of_turn(const struct game *game, int64_t player, int64_t actor,
                         struct notice_batch *batch)
{
    bool was_awaited = game->stored.awaited == player;

    if (was_awaited && game_has_new_entry(game, ENTRY_TIMEOUT))
        notice_batch_add(batch, (struct due_notice){player, .type = NOTICE_TIMED_OUT});
    else if (game_awaits(game, player) && game_turn_is_new(game))
        notice_batch_add(batch, (struct due_notice){player, NOTICE_YOUR_TURN, .actor = actor});
    else if (game_awaits(game, player) && game->turn.reminded && !game->stored.reminded)
        notice_batch_add(batch, (struct due_notice){player, .type = NOTICE_DEADLINE_NEAR});
}

/* The host is told once of a guest who declines or leaves, however many seats the guest had. */
static void tell_of_leaving(const struct game *game, int64_t actor, struct notice_batch *batch)
{
    int64_t host = game->terms.creator.id;

    for (size_t i = 0; i < game->new_entries.count && actor != host; i++) {
        const struct entry *entry = &game->new_entries.items[i];

        if (entry->kind == ENTRY_LEAVE) {
            const char *reason = seat_in(game->stored.invited, entry->seat) ? NULL : "left";

            notice_batch_add(batch, (struct due_notice){host, NOTICE_DECLINED, entry->person.id,
                                                        .reason = reason});
            return;
        }
    }
}

void people_notices(const struct game *game, int64_t actor, struct notice_batch *batch)
{
    int64_t players[MAX_PEOPLE];
    size_t count = list_people(game, players);

    *batch = (struct notice_batch){game->arena, .game = game->id, .version = game->version};
    tell_of_leaving(game, actor, batch);
    turn_notices(game, actor, batch);
    for (size_t i = 0; i < count; i++) {
        if (!game_has_ended(game))
            tell_of_game(game, players[i], actor, batch);
        tell_of_turn(game, players[i], actor, batch);
        if (game_has_ended(game))
            tell_of_game(game, players[i], actor, batch);
    }
}
