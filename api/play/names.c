#include "api/play/names.h"

#include <sys/param.h>

#include "api/play/bytes.h"
#include "db/profiles.h"

struct person_list names_read(struct arena *arena, struct db_slice stored)
{
    struct db_slice rest = slice_copy(arena, stored);
    struct player_profile profile;
    size_t count = 0;

    for (struct db_slice counted = rest; profiles_next(&counted, &profile);)
        count++;

    struct person *people = arena_array(arena, count, sizeof *people);
    int64_t changed = 0;

    for (size_t i = 0; profiles_next(&rest, &profile); i++) {
        people[i] = (struct person){profile.id, profile.name, profile.display_name, profile.is_bot,
                                    profile.is_staff};
        changed = MAX(changed, profile.changed);
    }
    return (struct person_list){people, count, changed};
}

bool names_fill(const struct person_list *list, struct person *person)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].id == person->id) {
            *person = list->items[i];
            return true;
        }
    }
    return person->id == 0;
}

bool names_look_up(struct play *play, struct person *const *people, size_t count)
{
    int64_t *ids = arena_array(play->arena, count, sizeof *ids);
    struct db_slice profiles;

    for (size_t i = 0; i < count; i++)
        ids[i] = people[i]->id;
    if (!play_queried(play, profiles_find(play->db, ids, count, &profiles)))
        return false;

    struct person_list found = names_read(play->arena, profiles);

    for (size_t i = 0; i < count; i++)
        if (!names_fill(&found, people[i]))
            return fail(&play->problem, PROBLEM_GAME_UNREADABLE,
                        "The stored game is damaged: it names a player who never existed.");
    return true;
}

bool names_fill_entries(struct play *play, const struct game *game, struct entries *entries)
{
    size_t most = entries->count, count = 0;

    for (size_t i = 0; i < entries->count; i++)
        most += (size_t)entry_seat_count(&entries->items[i], &game->terms);

    struct person **others = arena_array(play->arena, most, sizeof(struct person *));

    for (size_t i = 0; i < entries->count; i++) {
        struct entry *entry = &entries->items[i];

        if (!names_fill(&game->people, &entry->person))
            others[count++] = &entry->person;
        for (int seat = 0; seat < entry_seat_count(entry, &game->terms); seat++)
            if (!names_fill(&game->people, &entry->seats[seat].person))
                others[count++] = &entry->seats[seat].person;
    }
    return count == 0 || names_look_up(play, others, count);
}
