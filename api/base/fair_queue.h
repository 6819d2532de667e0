/* A queue that takes turns between its users, so that one who adds a thousand items delays another
 * by one item. Users form groups, such as all those behind one address. The groups take turns, the
 * users of a group share its turns, and one user's items leave in the order in which they came.
 *
 * The caller locks, if threads share the queue. */
#ifndef API_BASE_FAIR_QUEUE_H
#define API_BASE_FAIR_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

/* The queue, a group, a user and an item are each a node, whose children are of the next kind. A
 * queue starts as {0}, and an item is a member of the caller's own struct. */
struct fair_node {
    uint64_t key;
    struct fair_node *next;
    struct fair_node *first, *last;
};

/* False if there is no memory for a new group or user. */
bool fair_queue_push(struct fair_node *queue, uint64_t group, uint64_t user,
                     struct fair_node *item);

/* The item whose turn it is, or NULL if the queue is empty. */
struct fair_node *fair_queue_pop(struct fair_node *queue);

#endif
