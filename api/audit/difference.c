#include "api/audit/difference.h"

#include <stdlib.h>
#include <string.h>

static char *shown(json_t *value)
{
    return value ? json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII) : NULL;
}

static bool fail_differs(json_t *claim, json_t *truth, const char *pointer, struct problem *problem)
{
    char *claimed = shown(claim), *replayed = shown(truth);

    fail_at(problem, PROBLEM_CONFLICT, pointer, "%s is %.100s, but the replay gives %.100s.",
            pointer, claimed ? claimed : "missing", replayed ? replayed : "none");
    free(claimed);
    free(replayed);
    return false;
}

/* These fields follow from no move: they are sentences, and what accounts say of themselves. */
static bool is_wording(const char *key)
{
    static const char *const keys[] = {"text", "display_name", "bot_account", "staff", NULL};

    for (const char *const *known = keys; *known; known++)
        if (strcmp(key, *known) == 0)
            return true;
    return false;
}

static bool objects_agree(json_t *claim, json_t *truth, const char *pointer,
                          struct problem *problem)
{
    for (void *at = json_object_iter(claim); at; at = json_object_iter_next(claim, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        char place[PROBLEM_POINTER_SIZE];

        if (is_wording(key) || json_equal(value, json_object_get(truth, key)))
            continue;
        pointer_join(place, pointer, key);
        if (!no_difference(value, json_object_get(truth, key), place, problem))
            return false;
    }
    return true;
}

static bool arrays_agree(json_t *claim, json_t *truth, const char *pointer, struct problem *problem)
{
    for (size_t i = 0; i < json_array_size(claim) || i < json_array_size(truth); i++) {
        char place[PROBLEM_POINTER_SIZE];
        struct text text = text_in(place, sizeof place);

        text_add(&text, "%s/%zu", pointer, i);
        if (!no_difference(json_array_get(claim, i), json_array_get(truth, i), place, problem))
            return false;
    }
    return true;
}

bool no_difference(json_t *claim, json_t *truth, const char *pointer, struct problem *problem)
{
    if (json_is_object(claim) && json_is_object(truth))
        return objects_agree(claim, truth, pointer, problem);
    if (json_is_array(claim) && json_is_array(truth))
        return arrays_agree(claim, truth, pointer, problem);
    return claim == truth || json_equal(claim, truth) ||
           fail_differs(claim, truth, pointer, problem);
}
