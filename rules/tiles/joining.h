/* Merging features where two tiles meet. Only board.c includes this, and it is a header so that the
 * compiler can inline it there. */
#ifndef RULES_TILES_JOINING_H
#define RULES_TILES_JOINING_H

#include "rules/tiles/board.h"
#include "rules/tiles/compiler.h"

static ALWAYS_INLINE size_t find_root(struct node *nodes, size_t segment)
{
    size_t root = nodes[segment].parent;

    while (nodes[root].parent != root)
        root = nodes[segment].parent = nodes[root].parent;
    return root;
}

static COLD void complete(struct board *board, size_t root)
{
    if (segment_terrain(board, (int)root)->closing == CLOSES_NEVER)
        board_nodes(board)[root].open = 1;
    else
        board->completed[board->completed_count++] = (uint16_t)root;
}

static ALWAYS_INLINE void close_openings(struct board *board, struct node *nodes, size_t root,
                                         int count)
{
    nodes[root].open -= count;
    if (nodes[root].open == 0)
        complete(board, root);
}

/* Merges two features. The older root stays the root, which keeps the trees flat. */
static ALWAYS_INLINE void absorb(struct node *nodes, size_t older, size_t newer)
{
    uint16_t next = nodes[older].next;

    nodes[older].next = nodes[newer].next;
    nodes[newer].next = next;
    nodes[newer].parent = (uint16_t)older;
    nodes[older].open += nodes[newer].open;
}

static COLD size_t unite(struct board *board, size_t a, size_t b)
{
    size_t older = a < b ? a : b;
    size_t newer = a < b ? b : a;

    if (a != b) {
        absorb(board_nodes(board), older, newer);
        board_figure_counts(board)[older] += board_figure_counts(board)[newer];
    }
    return older;
}

/* Joins a segment of the new tile to an older one. Usually the new segment has joined nothing yet,
 * which is the quick case. */
static ALWAYS_INLINE void join(struct board *board, struct node *nodes, size_t ours, size_t theirs,
                               int closed)
{
    size_t root = find_root(nodes, theirs);

    if (nodes[ours].parent == ours)
        absorb(nodes, root, ours);
    else if (nodes[ours].parent != root)
        root = unite(board, root, find_root(nodes, ours));
    close_openings(board, nodes, root, closed);
}

/* One side of a laid tile. */
struct edge {
    const struct rim *rim;
    size_t first; /* the number of the tile's first segment */
};

static ALWAYS_INLINE struct edge edge_of(const struct board *board, const struct laid *laid,
                                         int side)
{
    return (struct edge){shape_rim(laid_shape(board, laid), laid->turns, side), laid->first};
}

static inline void end_lane(struct board *board, struct edge edge, int lane)
{
    struct node *nodes = board_nodes(board);

    if (edge.rim->lanes[lane] != NO_SEGMENT)
        close_openings(board, nodes, find_root(nodes, edge.first + edge.rim->lanes[lane]), 1);
}

static inline const struct terrain *lane_terrain(const struct board *board, struct edge edge,
                                                 int lane)
{
    int segment = edge.rim->lanes[lane];
    return segment == NO_SEGMENT ? NULL : segment_terrain(board, (int)edge.first + segment);
}

static ALWAYS_INLINE void join_lane(struct board *board, struct node *nodes, struct edge ours,
                                    struct edge theirs, int lane)
{
    join(board, nodes, ours.first + ours.rim->lanes[lane],
         theirs.first + theirs.rim->lanes[SECOND_HALF - lane], 2);
}

/* Segments of one terrain join across an edge. Any others end there. */
static NOINLINE void meet_lane_by_lane(struct board *board, struct edge ours, struct edge theirs)
{
    static const int lanes[LANES] = {MIDDLE, FIRST_HALF, SECOND_HALF};

    for (int i = 0; i < LANES; i++) {
        const struct terrain *terrain = lane_terrain(board, ours, lanes[i]);

        if (terrain && terrain == lane_terrain(board, theirs, SECOND_HALF - lanes[i])) {
            join_lane(board, board_nodes(board), ours, theirs, lanes[i]);
        } else {
            end_lane(board, ours, lanes[i]);
            end_lane(board, theirs, SECOND_HALF - lanes[i]);
        }
    }
}

static ALWAYS_INLINE void meet(struct board *board, struct node *nodes, struct edge ours,
                               struct edge theirs)
{
    if (ours.rim->profile != theirs.rim->profile || ours.rim->form == RIM_IRREGULAR) {
        meet_lane_by_lane(board, ours, theirs);
        return;
    }
    join(board, nodes, ours.first + ours.rim->main, theirs.first + theirs.rim->main,
         ours.rim->closed);
    if (ours.rim->form == RIM_FLANKED) {
        join_lane(board, nodes, ours, theirs, FIRST_HALF);
        join_lane(board, nodes, ours, theirs, SECOND_HALF);
    }
}

#endif
