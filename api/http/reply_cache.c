#include "api/http/reply_cache.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/hash.h"
#include "api/base/time.h"
#include "api/http/compress.h"

enum { BUCKETS = 256 };

/* An answer may show a clock, so it is not reused for longer than this. */
#define LIFETIME SECOND

struct cached_reply {
    struct cached_reply *next;
    uint64_t key;
    int64_t expires;    /* a monotonic time; 0 while the answer is being built */
    atomic_int holders; /* the requests that build or send it, and the cache while it lists it */
    struct buffer headers, body;
    struct charge charge;
};

struct reply_cache {
    pthread_mutex_t lock;
    pthread_cond_t built;
    atomic_int hits;
    struct cached_reply *buckets[BUCKETS];
};

struct reply_cache *reply_cache_open(void)
{
    struct reply_cache *cache = must_alloc(sizeof *cache);

    pthread_mutex_init(&cache->lock, NULL);
    pthread_cond_init(&cache->built, NULL);
    return cache;
}

void reply_cache_close(struct reply_cache *cache)
{
    reply_cache_expire(cache, INT64_MAX);
    pthread_cond_destroy(&cache->built);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

const atomic_int *reply_cache_hits(const struct reply_cache *cache)
{
    return &cache->hits;
}

void cached_reply_release(struct cached_reply *cached)
{
    if (!cached || --cached->holders > 0)
        return;
    charge_release(&cached->charge);
    buffer_free(&cached->headers);
    buffer_free(&cached->body);
    free(cached);
}

static void expire_bucket(struct cached_reply **link, int64_t now)
{
    while (*link) {
        struct cached_reply *cached = *link;

        if (cached->expires && cached->expires <= now) {
            *link = cached->next;
            cached_reply_release(cached);
        } else {
            link = &cached->next;
        }
    }
}

void reply_cache_expire(struct reply_cache *cache, int64_t now)
{
    pthread_mutex_lock(&cache->lock);
    for (int i = 0; i < BUCKETS; i++)
        expire_bucket(&cache->buckets[i], now);
    pthread_mutex_unlock(&cache->lock);
}

/* The link to the answer with this key, or else the one at the end of its bucket. */
static struct cached_reply **link_to(struct reply_cache *cache, uint64_t key)
{
    struct cached_reply **link = &cache->buckets[key % BUCKETS];

    while (*link && (*link)->key != key)
        link = &(*link)->next;
    return link;
}

static uint64_t hash_text(uint64_t seed, const char *text)
{
    return hash_bytes(seed, text ? text : "", text ? strlen(text) : 0);
}

static uint64_t key_of(const struct http_request *http, const void *facts, size_t size)
{
    uint64_t key = hash_bytes(request_takes_gzip(&http->call->request), facts, size);

    key = hash_text(key, http->path);
    for (size_t i = 0; i < http->headers.count; i++)
        if (strcasecmp(http->headers.items[i].name, "Prefer") == 0)
            key = hash_text(key, http->headers.items[i].value);
    for (size_t i = 0; i < http->query.count; i++)
        if (strcasecmp(http->query.items[i].name, "wait") != 0)
            key = hash_text(hash_text(key, http->query.items[i].name), http->query.items[i].value);
    return key;
}

/* Gives the answer with this key once it is built. If there is none, it gives a new entry that has
 * no answer, for the caller to build, or NULL if there is no memory for that. */
static struct cached_reply *find_or_claim(struct reply_cache *cache, uint64_t key)
{
    struct cached_reply **link;

    pthread_mutex_lock(&cache->lock);
    expire_bucket(&cache->buckets[key % BUCKETS], time_monotonic());
    for (link = link_to(cache, key); *link && !(*link)->expires; link = link_to(cache, key))
        pthread_cond_wait(&cache->built, &cache->lock);
    if (!*link) {
        *link = calloc(1, sizeof **link);
        if (*link)
            **link = (struct cached_reply){.key = key, .holders = 1};
    }
    struct cached_reply *cached = *link;
    if (cached)
        cached->holders++;
    pthread_mutex_unlock(&cache->lock);
    return cached;
}

/* The reply takes over the caller's hold. */
static void send_cached(struct reply *reply, struct cached_reply *cached)
{
    reply_empty(reply, 200);
    reply->cached = cached;
    reply->fixed_body = (struct db_slice){cached->body.bytes, cached->body.length};
    buffer_add(&reply->headers, cached->headers.bytes, cached->headers.length);
}

bool reply_reuse(struct reply *reply, const void *facts, size_t size)
{
    struct http_request *http = reply->http;

    if (!http->has_news || http->building)
        return false;

    struct cached_reply *cached =
        find_or_claim(http->service->reply_cache, key_of(http, facts, size));

    if (cached && cached->expires) {
        http->service->reply_cache->hits++;
        send_cached(reply, cached);
        return true;
    }
    http->building = cached;
    return false;
}

void reply_cache_publish(struct http_request *http)
{
    struct reply_cache *cache = http->service->reply_cache;
    struct cached_reply *cached = http->building;
    struct reply *reply = &http->reply;

    if (!cached)
        return;
    http->building = NULL;

    bool is_whole = reply->next == NEXT_SEND && reply->status == 200 && reply->body.length > 0 &&
                    !reply->continues_at;

    pthread_mutex_lock(&cache->lock);
    if (is_whole) {
        cached->headers = reply->headers;
        cached->body = reply->body;
        cached->charge = reply->charge;
        cached->expires = time_monotonic() + LIFETIME;
        *reply = (struct reply){.http = http};
    } else {
        struct cached_reply **link = link_to(cache, cached->key);

        *link = cached->next;
        cached->holders--; /* the cache's hold; this request's remains */
    }
    pthread_cond_broadcast(&cache->built);
    pthread_mutex_unlock(&cache->lock);

    if (is_whole)
        send_cached(reply, cached);
    else
        cached_reply_release(cached);
}
