#include "db/batch.h"

#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

#include "db/pipeline.h"

/* A rider waits this long for the next trip, and a trip for a lock. So a row that somebody holds
 * delays only those who need it, and two shared trips cannot deadlock. */
enum { PATIENCE_MS = 20 };

/* Lives on its thread's stack, so nobody may touch it after ringing its bell for the last time. */
struct rider {
    struct rider *next;
    struct db *db;
    sem_t bell;
    enum { WAITING, DRIVING, ABOARD } seat;
    enum ride ride;
};

struct batcher {
    struct db car; /* the connection, for whoever is driving */
    bool commits;

    pthread_mutex_t lock;
    bool has_driver;
    struct rider *waiting; /* in the order that they came */
};

struct batcher *batcher_open(struct db_pool *pool, bool commits)
{
    struct batcher *batcher = db_alloc(sizeof *batcher);

    batcher->car.pool = pool;
    batcher->car.lock_timeout_ms = PATIENCE_MS;
    batcher->car.quiet = true;
    batcher->commits = commits;
    pthread_mutex_init(&batcher->lock, NULL);
    return batcher;
}

void batcher_close(struct batcher *batcher)
{
    connection_drop(&batcher->car);
    pthread_mutex_destroy(&batcher->lock);
    free(batcher);
}

/* The link that points to a waiting rider or, for NULL, the one at the end of the line. */
static struct rider **place_of(struct batcher *batcher, const struct rider *rider)
{
    struct rider **place = &batcher->waiting;

    while (*place != rider)
        place = &(*place)->next;
    return place;
}

static void call_driver(struct batcher *batcher)
{
    batcher->has_driver = batcher->waiting != NULL;
    if (batcher->has_driver)
        batcher->waiting->seat = DRIVING;
}

static void line_up(struct batcher *batcher, struct rider *rider)
{
    pthread_mutex_lock(&batcher->lock);
    *place_of(batcher, NULL) = rider;
    if (!batcher->has_driver) {
        call_driver(batcher);
        sem_post(&rider->bell);
    }
    pthread_mutex_unlock(&batcher->lock);
}

static bool rings_in_time(sem_t *bell)
{
    const long second = 1000000000;
    struct timespec until;

    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_nsec += PATIENCE_MS * (second / 1000);
    until.tv_sec += until.tv_nsec / second;
    until.tv_nsec %= second;
    return sem_clockwait(bell, CLOCK_MONOTONIC, &until) == 0;
}

/* Returns once the rider must drive or has been driven, or with false once it has left the line. */
static bool await_turn(struct batcher *batcher, struct rider *rider)
{
    if (rings_in_time(&rider->bell))
        return true;

    pthread_mutex_lock(&batcher->lock);
    bool leaves = rider->seat == WAITING;
    if (leaves)
        *place_of(batcher, rider) = rider->next;
    pthread_mutex_unlock(&batcher->lock);

    while (!leaves && sem_wait(&rider->bell) != 0 && errno == EINTR)
        continue;
    return !leaves;
}

/* The driver is the first in line, and all the others get in behind. */
static void board(struct batcher *batcher, struct rider *driver)
{
    pthread_mutex_lock(&batcher->lock);
    for (struct rider *rider = driver; rider->next; rider = rider->next) {
        rider->next->seat = ABOARD;
        rider->db->queue_end->next = rider->next->db->queue;
    }
    batcher->waiting = NULL;
    pthread_mutex_unlock(&batcher->lock);
}

/* An error in one rider's statement undoes them all, and does not say whose it was. */
static enum ride ride_after(const struct db_failure *failure)
{
    bool is_everybodys = failure->kind == DB_UNAVAILABLE || failure->kind == DB_DOUBTFUL;

    return is_everybodys ? RIDE_FAILED : RIDE_MISSED;
}

static void travel(struct batcher *batcher, struct rider *driver)
{
    struct db *car = &batcher->car;

    car->has_idled = true;

    bool arrived = pipeline_run(car, driver->db->queue, batcher->commits);

    for (struct rider *rider = driver; rider; rider = rider->next) {
        rider->db->queue_end->next = NULL;
        rider->ride = arrived ? RIDE_ARRIVED : ride_after(&car->failure);
        if (rider->ride == RIDE_FAILED)
            connection_fail(rider->db, car->failure.kind, car->failure.message);
    }
}

static void hand_over(struct batcher *batcher)
{
    pthread_mutex_lock(&batcher->lock);
    call_driver(batcher);
    struct rider *next_driver = batcher->waiting;
    pthread_mutex_unlock(&batcher->lock);

    if (next_driver)
        sem_post(&next_driver->bell);
}

static void drive(struct batcher *batcher, struct rider *driver)
{
    board(batcher, driver);
    travel(batcher, driver);
    hand_over(batcher);
    for (struct rider *rider = driver->next, *next; rider; rider = next) {
        next = rider->next;
        sem_post(&rider->bell);
    }
}

enum ride batcher_submit(struct batcher *batcher, struct db *db)
{
    struct rider rider = {.db = db, .seat = WAITING, .ride = RIDE_MISSED};

    sem_init(&rider.bell, 0, 0);
    line_up(batcher, &rider);
    if (await_turn(batcher, &rider) && rider.seat == DRIVING)
        drive(batcher, &rider);
    sem_destroy(&rider.bell);
    return rider.ride;
}
