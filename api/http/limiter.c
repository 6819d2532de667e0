#include "api/http/limiter.h"

#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/hash.h"
#include "api/base/time.h"

enum { SETS = 16384, WAYS = 4, BURST_SECONDS = 3 };

/* A token bucket, kept as the time at which it will be full again. Each use makes that later. */
struct allowance {
    uint64_t key;
    int64_t full_at;
};

/* The table never grows. A new key replaces the bucket of its set that is nearest to being full. */
struct limiter {
    pthread_mutex_t lock;
    struct allowance sets[SETS][WAYS];
};

struct limiter *limiter_open(void)
{
    struct limiter *limiter = must_alloc(sizeof *limiter);

    pthread_mutex_init(&limiter->lock, NULL);
    return limiter;
}

void limiter_close(struct limiter *limiter)
{
    if (limiter)
        pthread_mutex_destroy(&limiter->lock);
    free(limiter);
}

static struct allowance *allowance_of(struct limiter *limiter, uint64_t key)
{
    struct allowance *set = limiter->sets[key % SETS];
    struct allowance *spare = set;

    for (int i = 0; i < WAYS; i++) {
        if (set[i].key == key)
            return &set[i];
        if (set[i].full_at < spare->full_at)
            spare = &set[i];
    }
    *spare = (struct allowance){.key = key};
    return spare;
}

bool limiter_allows(struct limiter *limiter, const struct rate *rate, const void *key,
                    size_t key_size, int64_t now, struct problem *problem)
{
    if (!limiter)
        return true;

    uint64_t hash = hash_bytes(hash_bytes(0, rate->what, strlen(rate->what)), key, key_size);
    int64_t cost = rate->seconds * SECOND / rate->count;

    pthread_mutex_lock(&limiter->lock);
    struct allowance *allowance = allowance_of(limiter, hash);
    int64_t full_at = (allowance->full_at > now ? allowance->full_at : now) + cost;
    int64_t early = full_at - now - cost * rate->count;
    if (early <= 0)
        allowance->full_at = full_at;
    pthread_mutex_unlock(&limiter->lock);

    if (early <= 0)
        return true;

    int seconds = (int)((early + SECOND - 1) / SECOND);

    fail(problem, PROBLEM_RATE_LIMITED,
         "Too many %s: the limit is %d in %d seconds. Try again in %d second%s.", rate->what,
         rate->count, rate->seconds, seconds, plural(seconds));
    problem->retry_after = seconds;
    problem->limit = rate->count;
    problem->period = rate->seconds;
    return false;
}

static bool limit_owner(struct limiter *limiter, const struct rate *rate,
                        const struct address *address, struct problem *problem)
{
    struct address owner = address_owner(address);

    return limiter_allows(limiter, rate, &owner, sizeof owner, time_monotonic(), problem);
}

bool limit_requests(const struct service *service, const struct address *address,
                    struct problem *problem)
{
    const struct rate rate = {"requests from one address",
                              service->settings.rate_limit * BURST_SECONDS, BURST_SECONDS};

    return limit_owner(service->limiter, &rate, address, problem);
}

bool limit_address(const struct request *request, const struct rate *rate, struct problem *problem)
{
    return limit_owner(request->service->limiter, rate, &request->client, problem);
}

bool limit_player(const struct request *request, const struct rate *rate, struct problem *problem)
{
    const int64_t *player = &request->caller.player;

    return limiter_allows(request->service->limiter, rate, player, sizeof *player, time_monotonic(),
                          problem);
}

bool limit_name(const struct request *request, const struct rate *rate, const char *name,
                struct problem *problem)
{
    char *folded = arena_string(request->arena, name);

    for (char *at = folded; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return limiter_allows(request->service->limiter, rate, folded, strlen(folded), time_monotonic(),
                          problem);
}
