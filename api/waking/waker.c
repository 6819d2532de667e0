#include "api/waking/waker.h"

#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "api/base/buffer.h"
#include "api/base/memory.h"
#include "api/base/thread.h"
#include "api/base/time.h"
#include "api/waking/peers.h"
#include "db/channel.h"

enum {
    BATCH_GAP_MS = 15, /* the first news after a lull goes at once; the rest share a NOTIFY */
    RECHECK_MS = 2000,
    REJOIN_MS = 500,
    SILENCE_MS = 10000, /* after which a listener makes sure that it is still connected */
    MAX_OUTBOX_BYTES = 1024 * 1024,
    KEYS_A_QUERY = 1000,
};

/* A server sends a line of this topic when it begins to listen. No request waits for it. */
static const char arrivals[] = "arrivals";

struct waker {
    struct db_pool *pool;
    struct waiters *waiters;
    struct peers peers;
    pthread_t sender, listener, rechecker;
    int stop; /* readable once it is time to */

    pthread_mutex_t lock;
    pthread_cond_t filled;
    struct buffer outbox; /* lines of "topic key cursor" */
    bool closing;
};

/* False if it is time to stop. */
static bool pause_for(const struct waker *waker, int milliseconds)
{
    return poll(&(struct pollfd){.fd = waker->stop, .events = POLLIN}, 1, milliseconds) <= 0;
}

struct announcement {
    struct buffer *outbox;
    const char *topic, *key;
    int64_t cursor;
};

static void add_announcement(void *argument)
{
    const struct announcement *news = argument;

    buffer_format(news->outbox, "%s %s %" PRId64 "\n", news->topic, news->key, news->cursor);
}

/* News for which there is no room is dropped. The other servers find it when they recheck. */
static void add_to_outbox(struct waker *waker, const char *topic, const char *key, int64_t cursor)
{
    pthread_mutex_lock(&waker->lock);
    if (waker->outbox.length < MAX_OUTBOX_BYTES)
        memory_guard(add_announcement, &(struct announcement){&waker->outbox, topic, key, cursor});
    pthread_cond_signal(&waker->filled);
    pthread_mutex_unlock(&waker->lock);
}

void announce(struct waker *waker, const struct topic *topic, const char *key, int64_t cursor)
{
    if (!waker)
        return;
    waiters_tell(waker->waiters, topic->name, key, cursor);
    if (peers_may_exist(&waker->peers, time_monotonic()))
        add_to_outbox(waker, topic->name, key, cursor);
}

/* Cuts the lines into messages of the size that the channel takes. */
static void send_batch(struct waker *waker, struct buffer *batch)
{
    const char *messages[2 * MAX_OUTBOX_BYTES / CHANNEL_MESSAGE_SIZE];
    size_t count = 0;

    for (size_t at = 0; at < batch->length;) {
        size_t left = batch->length - at;
        char *start = batch->bytes + at;
        char *end = memrchr(start, '\n', left < CHANNEL_MESSAGE_SIZE ? left : CHANNEL_MESSAGE_SIZE);

        *end = '\0';
        messages[count++] = start;
        at += (size_t)(end - start) + 1;
    }

    struct db *db = db_acquire(waker->pool);

    channel_send(db, messages, count);
    db_release(db);
}

static void *send_news(void *argument)
{
    struct waker *waker = argument;

    for (;;) {
        pthread_mutex_lock(&waker->lock);
        while (waker->outbox.length == 0 && !waker->closing)
            pthread_cond_wait(&waker->filled, &waker->lock);
        struct buffer batch = waker->outbox;
        waker->outbox = (struct buffer){0};
        pthread_mutex_unlock(&waker->lock);

        if (batch.length == 0)
            return NULL;
        send_batch(waker, &batch);
        buffer_free(&batch);
        pause_for(waker, BATCH_GAP_MS);
    }
}

static void receive_message(void *argument, char *message)
{
    struct waker *waker = argument;

    while (message) {
        char *line = strsep(&message, "\n");
        const char *topic = strsep(&line, " ");
        const char *key = strsep(&line, " ");

        if (strcmp(topic, arrivals) == 0)
            peers_note_arrival(&waker->peers, time_monotonic());
        else if (line)
            waiters_tell(waker->waiters, topic, key, strtoll(line, NULL, 10));
    }
}

/* Returns when the connection is lost, or it is time to stop. */
static void listen_on(struct waker *waker, struct db *db)
{
    bool joined = channel_join(db);

    if (joined)
        add_to_outbox(waker, arrivals, "server", 0);
    while (joined && channel_receive(db, receive_message, waker)) {
        struct pollfd sources[] = {{.fd = waker->stop, .events = POLLIN},
                                   {.fd = channel_socket(db), .events = POLLIN}};

        if (poll(sources, 2, SILENCE_MS) == 0)
            joined = channel_join(db);
        if (sources[0].revents)
            return;
    }
}

static void *listen_for_news(void *argument)
{
    struct waker *waker = argument;

    do {
        struct db *db = db_acquire(waker->pool);

        listen_on(waker, db);
        channel_leave(db);
        db_release(db);
    } while (pause_for(waker, REJOIN_MS));
    return NULL;
}

/* Reads the cursors for the keys at the start of the list that have one topic. Returns how many
 * those were, or 0 if the database failed. */
static size_t recheck_some(struct waker *waker, const struct waited_key *waited, size_t count)
{
    const struct topic *topic = waited[0].topic;
    const char *keys[KEYS_A_QUERY];
    size_t taken = 0;

    for (; taken < count && taken < KEYS_A_QUERY && waited[taken].topic == topic; taken++)
        keys[taken] = waited[taken].key;

    struct db *db = db_acquire(waker->pool);
    struct rows rows;
    bool read = topic->read_cursors(db, keys, taken, &rows);

    while (read && rows_next(&rows))
        waiters_tell(waker->waiters, topic->name, row_text(&rows, 0), row_int(&rows, 1));
    db_release(db);
    return read ? taken : 0;
}

static int compare_topics(const void *one, const void *other)
{
    return strcmp(((const struct waited_key *)one)->topic->name,
                  ((const struct waited_key *)other)->topic->name);
}

struct recheck {
    struct waker *waker;
    struct arena arena;
};

static void recheck_all(void *argument)
{
    struct recheck *recheck = argument;
    size_t count;
    struct waited_key *waited = waiters_keys(recheck->waker->waiters, &recheck->arena, &count);

    qsort(waited, count, sizeof *waited, compare_topics);
    for (size_t at = 0, taken = 1; at < count && taken > 0; at += taken)
        taken = recheck_some(recheck->waker, waited + at, count - at);
}

static void *recheck_regularly(void *argument)
{
    struct recheck recheck = {.waker = argument};

    while (pause_for(recheck.waker, RECHECK_MS)) {
        memory_guard(recheck_all, &recheck);
        arena_free(&recheck.arena);
    }
    return NULL;
}

struct waker *waker_open(struct db_pool *pool)
{
    struct waker *waker = must_alloc(sizeof *waker);

    waker->pool = pool;
    waker->waiters = waiters_open();
    waker->stop = eventfd(0, EFD_CLOEXEC);
    pthread_mutex_init(&waker->lock, NULL);
    pthread_cond_init(&waker->filled, NULL);
    waker->sender = thread_start("news-out", send_news, waker);
    waker->listener = thread_start("news-in", listen_for_news, waker);
    waker->rechecker = thread_start("recheck", recheck_regularly, waker);
    return waker;
}

void waker_close(struct waker *waker)
{
    pthread_mutex_lock(&waker->lock);
    waker->closing = true;
    pthread_cond_signal(&waker->filled);
    pthread_mutex_unlock(&waker->lock);
    eventfd_write(waker->stop, 1);
    pthread_join(waker->sender, NULL);
    pthread_join(waker->listener, NULL);
    pthread_join(waker->rechecker, NULL);
    waiters_close(waker->waiters);
    close(waker->stop);
    pthread_cond_destroy(&waker->filled);
    pthread_mutex_destroy(&waker->lock);
    free(waker);
}

void waker_note_beat(struct waker *waker, struct beat beat)
{
    peers_note_beat(&waker->peers, beat, time_monotonic());
}

struct waiters *waker_waiters(struct waker *waker)
{
    return waker->waiters;
}
