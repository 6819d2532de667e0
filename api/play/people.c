#include "api/play/people.h"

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
        !game_has_new_entry(game, ENTRY_LEAVE))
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

/* News of the game as a whole. A game that starts as it is created is no news to its creator. */
static const char *milestone(const struct game *game, int64_t player)
{
    if (game_has_ended(game))
        return game_status_names[game->status];
    if (!game->stored.exists)
        return game_invitations_of(game, player) ? "invited" : NULL;
    return game_has_new_entry(game, ENTRY_START) ? "started" : NULL;
}

/* A player with several seats is told of their turn only when it comes from somebody else. */
static const char *turn_news(const struct game *game, int64_t player)
{
    if (game->stored.awaited == player && game_has_new_entry(game, ENTRY_TIMEOUT))
        return "timed_out";
    if (!game_awaits(game, player))
        return NULL;
    if (game->stored.awaited != player)
        return "your_turn";
    return game->turn.reminded && !game->stored.reminded ? "deadline_near" : NULL;
}

static void add_notice(struct due_notices *due, int64_t player, const char *type)
{
    if (!type)
        return;
    due->players[due->count] = player;
    due->types[due->count++] = type;
}

bool people_notices(const struct game *game, struct due_notices *due)
{
    int64_t players[MAX_PEOPLE];
    size_t count = list_people(game, players);
    bool ended = game_has_ended(game);

    due->count = 0;
    for (size_t i = 0; i < count; i++) {
        const char *of_game = milestone(game, players[i]), *of_turn = turn_news(game, players[i]);

        add_notice(due, players[i], ended ? of_turn : of_game);
        add_notice(due, players[i], ended ? of_game : of_turn);
    }
    return due->count > 0;
}
