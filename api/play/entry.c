#include "api/play/entry.h"

#include <string.h>

const char *const entry_kind_names[] = {"create",
                                        "join",
                                        "leave",
                                        "start",
                                        "move",
                                        "undo",
                                        "timeout",
                                        "forfeit",
                                        "cancel",
                                        "expire",
                                        "seat",
                                        "ready",
                                        "takeback_request",
                                        "takeback_answer",
                                        "takeback",
                                        NULL};
const char *const via_names[] = {"request", "plan", "forced_move", "side_step", NULL};
const char *const end_reason_names[] = {"completed", "forfeit",   "cancelled",
                                        "expired",   "moderated", NULL};

int entry_seat_count(const struct entry *entry, const struct terms *terms)
{
    return entry->kind == ENTRY_CREATE ? terms->setup.seats : entry->kind == ENTRY_SEAT;
}

void entries_add(struct entries *entries, const struct entry *entry, struct arena *arena)
{
    if (entries->count == entries->room) {
        struct entry *old = entries->items;

        entries->room = entries->room ? 2 * entries->room : 4;
        entries->items = arena_array(arena, entries->room, sizeof *entry);
        if (old)
            memcpy(entries->items, old, entries->count * sizeof *entry);
    }
    entries->items[entries->count++] = *entry;
}
