#include "api/contests/pairing/matching.h"

#include <string.h>

enum { NONE = -1 };

struct matcher {
    struct graph *graph;
    int *mates;
    bool *settled; /* its pair is final, so no search passes through it */

    /* One search for an augmenting path, which grows a tree of alternating paths from a root. */
    int *parents; /* of a vertex at an odd distance: the vertex from which it was reached */
    int *bases;   /* the vertex that stands for the odd cycle, or blossom, in which one lies */
    int *queue, queued;
    bool *is_even, *marked;
};

struct graph graph_new(struct arena *arena, int size)
{
    return (struct graph){size, arena_array(arena, (size_t)size, (size_t)size * sizeof(bool))};
}

static bool *edge_excluded(const struct graph *graph, int from, int to)
{
    return &graph->excluded[(size_t)from * (size_t)graph->size + (size_t)to];
}

void graph_exclude(struct graph *graph, int one, int other)
{
    *edge_excluded(graph, one, other) = *edge_excluded(graph, other, one) = true;
}

static bool may_pair(const struct matcher *matcher, int from, int to)
{
    return from != to && !matcher->settled[to] && !*edge_excluded(matcher->graph, from, to);
}

static void pair(struct matcher *matcher, int one, int other)
{
    matcher->mates[one] = other;
    matcher->mates[other] = one;
}

static void visit(struct matcher *matcher, int vertex)
{
    if (!matcher->is_even[vertex])
        matcher->queue[matcher->queued++] = vertex;
    matcher->is_even[vertex] = true;
}

static void clear_marks(struct matcher *matcher)
{
    memset(matcher->marked, 0, (size_t)matcher->graph->size * sizeof *matcher->marked);
}

/* Where the paths from two even vertices to the root meet. */
static int common_base(struct matcher *matcher, int one, int other)
{
    clear_marks(matcher);
    for (one = matcher->bases[one]; matcher->mates[one] != NONE;
         one = matcher->bases[matcher->parents[matcher->mates[one]]])
        matcher->marked[one] = true;
    matcher->marked[one] = true;
    for (other = matcher->bases[other]; !matcher->marked[other];)
        other = matcher->bases[matcher->parents[matcher->mates[other]]];
    return other;
}

/* Marks one side of a blossom, and records how to walk round it from the other side. */
static void mark_side(struct matcher *matcher, int vertex, int base, int across)
{
    while (matcher->bases[vertex] != base) {
        int mate = matcher->mates[vertex];

        matcher->marked[matcher->bases[vertex]] = matcher->marked[matcher->bases[mate]] = true;
        matcher->parents[vertex] = across;
        across = mate;
        vertex = matcher->parents[mate];
    }
}

/* An edge between two even vertices closes an odd cycle, all of which then counts as one. */
static void contract_blossom(struct matcher *matcher, int one, int other)
{
    int base = common_base(matcher, one, other);

    clear_marks(matcher);
    mark_side(matcher, one, base, other);
    mark_side(matcher, other, base, one);
    for (int vertex = 0; vertex < matcher->graph->size; vertex++) {
        if (matcher->marked[matcher->bases[vertex]]) {
            matcher->bases[vertex] = base;
            visit(matcher, vertex);
        }
    }
}

static void flip_path(struct matcher *matcher, int end)
{
    while (end != NONE) {
        int parent = matcher->parents[end], next = matcher->mates[parent];

        pair(matcher, end, parent);
        end = next;
    }
}

/* Follows an edge from an even vertex. Returns whether that has completed an augmenting path. */
static bool follow(struct matcher *matcher, int from, int to)
{
    if (matcher->bases[from] == matcher->bases[to] || matcher->mates[from] == to)
        return false;
    if (matcher->is_even[to]) {
        contract_blossom(matcher, from, to);
    } else if (matcher->parents[to] == NONE) {
        matcher->parents[to] = from;
        if (matcher->mates[to] == NONE)
            return true;
        visit(matcher, matcher->mates[to]);
    }
    return false;
}

/* The usual case, and far cheaper than a search. */
static bool pair_directly(struct matcher *matcher, int vertex)
{
    for (int other = 0; other < matcher->graph->size; other++) {
        if (matcher->mates[other] == NONE && may_pair(matcher, vertex, other)) {
            pair(matcher, vertex, other);
            return true;
        }
    }
    return false;
}

/* Finds a free vertex a mate, if need be by changing other pairs. Whoever had a mate keeps one. */
static bool augment(struct matcher *matcher, int root)
{
    int size = matcher->graph->size;

    if (pair_directly(matcher, root))
        return true;
    for (int vertex = 0; vertex < size; vertex++) {
        matcher->parents[vertex] = NONE;
        matcher->bases[vertex] = vertex;
        matcher->is_even[vertex] = false;
    }
    matcher->queued = 0;
    visit(matcher, root);
    for (int next = 0; next < matcher->queued; next++) {
        for (int from = matcher->queue[next], to = 0; to < size; to++) {
            if (may_pair(matcher, from, to) && follow(matcher, from, to)) {
                flip_path(matcher, to);
                return true;
            }
        }
    }
    return false;
}

/* Makes a largest matching, and pairs those who are left by new edges. Returns their number. */
static int match_all(struct matcher *matcher)
{
    struct graph *graph = matcher->graph;
    int added = 0, waiting = NONE;

    for (int vertex = 0; vertex < graph->size; vertex++)
        if (matcher->mates[vertex] == NONE)
            augment(matcher, vertex);
    for (int vertex = 0; vertex < graph->size; vertex++) {
        if (matcher->mates[vertex] != NONE)
            continue;
        if (waiting == NONE) {
            waiting = vertex;
            continue;
        }
        *edge_excluded(graph, waiting, vertex) = *edge_excluded(graph, vertex, waiting) = false;
        pair(matcher, waiting, vertex);
        waiting = NONE;
        added++;
    }
    return added;
}

/* Makes a pair final, if the two mates that it leaves behind can be provided for. */
static bool settle(struct matcher *matcher, int one, int other)
{
    int left = matcher->mates[one], right = matcher->mates[other];

    matcher->settled[one] = matcher->settled[other] = true;
    if (left == other)
        return true;
    pair(matcher, one, other);
    matcher->mates[left] = matcher->mates[right] = NONE;
    if (augment(matcher, left))
        return true;
    pair(matcher, one, left);
    pair(matcher, other, right);
    matcher->settled[one] = matcher->settled[other] = false;
    return false;
}

int match_in_order(struct arena *arena, struct graph *graph, const int *first_choices, int *mates)
{
    size_t size = (size_t)graph->size;
    struct matcher matcher = {
        .graph = graph,
        .mates = mates,
        .settled = arena_array(arena, size, sizeof(bool)),
        .parents = arena_array(arena, size, sizeof(int)),
        .bases = arena_array(arena, size, sizeof(int)),
        .queue = arena_array(arena, size, sizeof(int)),
        .is_even = arena_array(arena, size, sizeof(bool)),
        .marked = arena_array(arena, size, sizeof(bool)),
    };

    for (int vertex = 0; vertex < graph->size; vertex++)
        mates[vertex] = NONE;

    int added = match_all(&matcher);

    /* Each vertex's present mate is among its choices, so the inner loop always ends. */
    for (int vertex = 0; vertex < graph->size; vertex++) {
        for (int i = vertex; !matcher.settled[vertex]; i++) {
            int choice = vertex == 0 && first_choices ? first_choices[i] : i + 1;

            if (may_pair(&matcher, vertex, choice))
                settle(&matcher, vertex, choice);
        }
    }
    return added;
}
