#include "api/accounts/names.h"

#include <string.h>

#include "api/accounts/secrets.h"
#include "db/sign_up.h"

bool check_name(const char *name, struct problem *problem)
{
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    size_t length = strspn(name, allowed);

    if (name[length])
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/name",
                       "A name takes only A to Z, a to z, digits, _ and -. Anything else can go in "
                       "display_name.");
    return (length >= MIN_NAME_LENGTH && length <= MAX_NAME_LENGTH) ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/name", "A name has %d to %d characters.",
                   MIN_NAME_LENGTH, MAX_NAME_LENGTH);
}

bool check_name_is_free(struct db *db, const char *name, int64_t renamed, struct problem *problem)
{
    enum reservation reservation;

    if (!reserved_names_find(db, name, renamed, &reservation))
        return fail_database(problem, db);
    if (reservation == NAME_GIVEN_UP)
        return fail_name_taken(problem, name);
    if (reservation == NAME_FREE || renamed)
        return true;
    fail_at(problem, PROBLEM_NAME_TAKEN, "/name",
            "The name %s is reserved on this server. Choose another.", name);
    return fail_because(problem, "name_reserved");
}

bool fail_name_taken(struct problem *problem, const char *name)
{
    return fail_at(problem, PROBLEM_NAME_TAKEN, "/name",
                   "The name %s is taken, in this or another letter case. Choose another.", name);
}

const char *random_name(struct arena *arena, const char *prefix)
{
    return arena_format(arena, "%s-%.10s", prefix, new_link_code(arena));
}
