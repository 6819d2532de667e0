#include "api/play/legal_moves.h"

enum { USUAL_MOVES = 128 };

static void make_room(struct legal_moves *list, size_t room, struct arena *arena)
{
    list->moves = arena_array(arena, room, sizeof *list->moves);
    list->room = room;
}

void legal_moves_list(struct legal_moves *list, const struct ruleset *ruleset, const void *state,
                      struct arena *arena)
{
    if (!list->moves)
        make_room(list, USUAL_MOVES, arena);
    while ((list->count = ruleset->moves(state, list->moves, list->room)) > list->room)
        make_room(list, 2 * list->count, arena);
}
