#include "api/play/turn_starts.h"

/* A forced move starts no turn, because the orders would play it again after the takeback. */
static bool starts_turn(const struct game *game, const struct entry *move, int owner)
{
    return !game->turn_has_start && move->seat == owner && move->via != VIA_FORCED_MOVE &&
           game->seats[owner].person.id;
}

void turn_starts_follow_move(struct game *game, const struct entry *move, int owner, bool revealed)
{
    if (starts_turn(game, move, owner)) {
        game->replaced_start = game->seats[owner].last_turn;
        game->seats[owner].last_turn = (struct turn_start){.version = move->version};
        game->turn_has_start = true;
    }
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        struct turn_start *start = &game->seats[seat].last_turn;

        start->moves += start->version && seat != move->seat;
        start->reveals += start->version && revealed;
    }

    /* A person who plays on has passed the request over. A bot or a plan has not. */
    if (is_by_hand(move) ||
        game->takeback.undoes != game->seats[game->takeback.seat].last_turn.version)
        game->takeback = (struct takeback){0};
}

void turn_starts_follow_undo(struct game *game, int seat, int version)
{
    game->takeback = (struct takeback){0};
    if (game->seats[seat].last_turn.version != version)
        return;
    game->seats[seat].last_turn = game->replaced_start;
    game->turn_has_start = false;
}

void checkpoint_add(struct game *game, struct game *then, int version)
{
    struct checkpoint *checkpoint = arena_alloc(game->arena, sizeof *checkpoint);

    checkpoint->older = game->checkpoints;
    checkpoint->version = version;
    checkpoint->snapshot = game_snapshot(then);
    checkpoint->luck_used = then->luck_used;
    for (int seat = 0; seat < game_seat_count(game); seat++)
        checkpoint->last_turns[seat] = then->seats[seat].last_turn;
    game->checkpoints = checkpoint;
}

const struct checkpoint *checkpoint_find(const struct game *game, int version)
{
    const struct checkpoint *checkpoint = game->checkpoints;

    while (checkpoint && checkpoint->version != version)
        checkpoint = checkpoint->older;
    return checkpoint;
}

void checkpoint_restore(struct game *game, const struct checkpoint *checkpoint, int seat)
{
    int revealed = game->seats[seat].last_turn.reveals; /* a takeback makes nobody forget these */

    game_restore(game, checkpoint->snapshot);
    for (int each = 0; each < game_seat_count(game); each++) {
        struct turn_start *start = &game->seats[each].last_turn;

        *start = checkpoint->last_turns[each];
        start->reveals += start->version ? revealed : 0;
    }
    game->turn_has_start = false;
}

seat_set takeback_waits_for(const struct game *game, int seat)
{
    seat_set others =
        game_seats_of_people(game) & ~game_seats_of(game, game->seats[seat].person.id);

    return others & ~game->takeback.agreed;
}
