#include "api/base/fair_queue.h"

#include <stdlib.h>

static void append(struct fair_node *parent, struct fair_node *child)
{
    child->next = NULL;
    *(parent->first ? &parent->last->next : &parent->first) = child;
    parent->last = child;
}

static struct fair_node *take_first(struct fair_node *parent)
{
    struct fair_node *child = parent->first;

    parent->first = child->next;
    return child;
}

static struct fair_node *find(const struct fair_node *parent, uint64_t key)
{
    struct fair_node *child = parent ? parent->first : NULL;

    while (child && child->key != key)
        child = child->next;
    return child;
}

static struct fair_node *node_with(uint64_t key, struct fair_node *child)
{
    struct fair_node *node = calloc(1, sizeof *node);

    if (node) {
        node->key = key;
        append(node, child);
    }
    return node;
}

bool fair_queue_push(struct fair_node *queue, uint64_t group_key, uint64_t user_key,
                     struct fair_node *item)
{
    struct fair_node *group = find(queue, group_key);
    struct fair_node *user = find(group, user_key);

    if (user) {
        append(user, item);
        return true;
    }
    user = node_with(user_key, item);
    if (!user)
        return false;
    if (group) {
        append(group, user);
        return true;
    }
    group = node_with(group_key, user);
    if (group)
        append(queue, group);
    else
        free(user);
    return group != NULL;
}

/* A group or user that has had its turn goes to the back, or away if it has nothing more. */
static void end_turn(struct fair_node *parent, struct fair_node *child)
{
    if (child->first)
        append(parent, child);
    else
        free(child);
}

struct fair_node *fair_queue_pop(struct fair_node *queue)
{
    if (!queue->first)
        return NULL;

    struct fair_node *group = take_first(queue);
    struct fair_node *user = take_first(group);
    struct fair_node *item = take_first(user);

    end_turn(group, user);
    end_turn(queue, group);
    return item;
}
