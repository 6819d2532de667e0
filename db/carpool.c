#include "db/carpool.h"

#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

#include "db/trip.h"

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

struct carpool {
    struct db car; /* the connection, for whoever is driving */
    bool commits;

    pthread_mutex_t lock;
    bool has_driver;
    struct rider *waiting; /* in the order that they came */
};

struct carpool *carpool_open(struct db_pool *pool, bool commits)
{
    struct carpool *carpool = db_alloc(sizeof *carpool);

    carpool->car.pool = pool;
    carpool->car.lock_timeout_ms = PATIENCE_MS;
    carpool->car.quiet = true;
    carpool->commits = commits;
    pthread_mutex_init(&carpool->lock, NULL);
    return carpool;
}

void carpool_close(struct carpool *carpool)
{
    connection_drop(&carpool->car);
    pthread_mutex_destroy(&carpool->lock);
    free(carpool);
}

/* The link that points to a waiting rider or, for NULL, the one at the end of the line. */
static struct rider **place_of(struct carpool *carpool, const struct rider *rider)
{
    struct rider **place = &carpool->waiting;

    while (*place != rider)
        place = &(*place)->next;
    return place;
}

static void call_driver(struct carpool *carpool)
{
    carpool->has_driver = carpool->waiting != NULL;
    if (carpool->has_driver)
        carpool->waiting->seat = DRIVING;
}

static void line_up(struct carpool *carpool, struct rider *rider)
{
    pthread_mutex_lock(&carpool->lock);
    *place_of(carpool, NULL) = rider;
    if (!carpool->has_driver) {
        call_driver(carpool);
        sem_post(&rider->bell);
    }
    pthread_mutex_unlock(&carpool->lock);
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
static bool await_turn(struct carpool *carpool, struct rider *rider)
{
    if (rings_in_time(&rider->bell))
        return true;

    pthread_mutex_lock(&carpool->lock);
    bool leaves = rider->seat == WAITING;
    if (leaves)
        *place_of(carpool, rider) = rider->next;
    pthread_mutex_unlock(&carpool->lock);

    while (!leaves && sem_wait(&rider->bell) != 0 && errno == EINTR)
        continue;
    return !leaves;
}

/* The driver is the first in line, and all the others get in behind. */
static void board(struct carpool *carpool, struct rider *driver)
{
    pthread_mutex_lock(&carpool->lock);
    for (struct rider *rider = driver; rider->next; rider = rider->next) {
        rider->next->seat = ABOARD;
        rider->db->queue_end->next = rider->next->db->queue;
    }
    carpool->waiting = NULL;
    pthread_mutex_unlock(&carpool->lock);
}

/* An error in one rider's statement undoes them all, and does not say whose it was. */
static enum ride ride_after(const struct db_failure *failure)
{
    bool is_everybodys = failure->kind == DB_UNAVAILABLE || failure->kind == DB_DOUBTFUL;

    return is_everybodys ? RIDE_FAILED : RIDE_MISSED;
}

static void travel(struct carpool *carpool, struct rider *driver)
{
    struct db *car = &carpool->car;

    car->has_idled = true;

    bool arrived = trip_make(car, driver->db->queue, carpool->commits);

    for (struct rider *rider = driver; rider; rider = rider->next) {
        rider->db->queue_end->next = NULL;
        rider->ride = arrived ? RIDE_ARRIVED : ride_after(&car->failure);
        if (rider->ride == RIDE_FAILED)
            connection_fail(rider->db, car->failure.kind, car->failure.message);
    }
}

static void hand_over(struct carpool *carpool)
{
    pthread_mutex_lock(&carpool->lock);
    call_driver(carpool);
    struct rider *next_driver = carpool->waiting;
    pthread_mutex_unlock(&carpool->lock);

    if (next_driver)
        sem_post(&next_driver->bell);
}

static void drive(struct carpool *carpool, struct rider *driver)
{
    board(carpool, driver);
    travel(carpool, driver);
    hand_over(carpool);
    for (struct rider *rider = driver->next, *next; rider; rider = next) {
        next = rider->next;
        sem_post(&rider->bell);
    }
}

enum ride carpool_ride(struct carpool *carpool, struct db *db)
{
    struct rider rider = {.db = db, .seat = WAITING, .ride = RIDE_MISSED};

    sem_init(&rider.bell, 0, 0);
    line_up(carpool, &rider);
    if (await_turn(carpool, &rider) && rider.seat == DRIVING)
        drive(carpool, &rider);
    sem_destroy(&rider.bell);
    return rider.ride;
}
