#include "db/profiles.h"

#include <endian.h>
#include <string.h>

/* PostgreSQL counts microseconds from the year 2000. */
#define YEAR_2000 INT64_C(946684800000000)

bool profiles_next(struct db_slice *profiles, struct player_profile *profile)
{
    const char *start = profiles->bytes;
    uint64_t numbers[2];

    if (profiles->length == 0)
        return false;
    memcpy(numbers, start, sizeof numbers);

    const char *flags = start + sizeof numbers, *name = flags + 2;
    const char *display_name = name + strlen(name) + 1;
    const char *end = display_name + strlen(display_name) + 1;

    *profile = (struct player_profile){
        .id = (int64_t)be64toh(numbers[0]),
        .changed = (int64_t)be64toh(numbers[1]) + YEAR_2000,
        .name = name,
        .display_name = *display_name ? display_name : NULL,
        .is_bot = flags[0],
        .is_staff = flags[1],
    };
    *profiles = (struct db_slice){end, profiles->length - (size_t)(end - start)};
    return true;
}

bool profiles_find(struct db *db, const int64_t *players, size_t count, struct db_slice *profiles)
{
    static struct statement find = {
        DB_READS, .sql = "SELECT string_agg(profile, '') FROM player_profiles WHERE id = ANY ($1)"};
    struct rows rows;

    if (!db_query(db, &find, ARGS(db_ints(players, count)), &rows) || !rows_next(&rows))
        return false;
    *profiles = row_bytes(&rows, 0);
    return true;
}
