#include "api/play/openings.h"

#include <pthread.h>
#include <string.h>

enum { KEPT_OPENINGS = 16, MAX_KEPT_BYTES = 64 * 1024 };

static struct opening {
    const struct ruleset *ruleset;
    struct setup setup;
    size_t size;
    char state[MAX_KEPT_BYTES];
} openings[KEPT_OPENINGS];

/* Nobody waits for it, since its holder may be a thread of low priority. */
static pthread_rwlock_t lock = PTHREAD_RWLOCK_INITIALIZER;
static size_t oldest;

/* A list, such as a deck, lies in memory that ends with its request. */
static bool has_list(const struct setup *setup)
{
    for (int i = 0; i < MAX_OPTIONS; i++)
        if (setup->options[i].list)
            return true;
    return false;
}

static bool same_setup(const struct setup *one, const struct setup *other)
{
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const struct option_value *a = &one->options[i], *b = &other->options[i];

        if (a->value != b->value || a->given != b->given || a->list != b->list)
            return false;
    }
    return one->seats == other->seats && one->rules_version == other->rules_version;
}

/* Gives the size of a kept opening, or 0, and copies it unless `state` is NULL. */
static size_t copy_kept(const struct ruleset *ruleset, const struct setup *setup, void *state)
{
    size_t size = 0;

    if (pthread_rwlock_tryrdlock(&lock) != 0)
        return 0;
    for (const struct opening *kept = openings; kept < openings + KEPT_OPENINGS && !size; kept++) {
        if (kept->ruleset != ruleset || !same_setup(&kept->setup, setup))
            continue;
        size = kept->size;
        if (state)
            memcpy(state, kept->state, size);
    }
    pthread_rwlock_unlock(&lock);
    return size;
}

static void keep(const struct ruleset *ruleset, const struct setup *setup, const void *state)
{
    size_t size = ruleset->size(setup);

    if (size > MAX_KEPT_BYTES || pthread_rwlock_trywrlock(&lock) != 0)
        return;

    struct opening *kept = &openings[oldest++ % KEPT_OPENINGS];

    kept->ruleset = ruleset;
    kept->setup = *setup;
    kept->size = size;
    memcpy(kept->state, state, size);
    pthread_rwlock_unlock(&lock);
}

size_t opening_size(const struct ruleset *ruleset, const struct setup *setup)
{
    size_t size = copy_kept(ruleset, setup, NULL);

    return size ? size : ruleset->size(setup);
}

void opening_start(const struct ruleset *ruleset, const struct setup *setup, void *state)
{
    if (copy_kept(ruleset, setup, state))
        return;
    ruleset->start(state, setup);
    if (!has_list(setup))
        keep(ruleset, setup, state);
}
