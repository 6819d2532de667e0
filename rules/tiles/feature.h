/* Questions about features: which one a segment belongs to, and what is on it. */
#ifndef RULES_TILES_FEATURE_H
#define RULES_TILES_FEATURE_H

#include <string.h>

#include "rules/tiles/board.h"

enum { MAX_MARK_KINDS = 16 };

static inline int feature_of(const struct board *board, int segment)
{
    const struct node *nodes = board_nodes(board);
    size_t root = nodes[segment].parent;

    while (nodes[root].parent != root)
        root = nodes[root].parent;
    return (int)root;
}

/* The next three functions take a feature, which is the number of its root segment. */
static inline bool feature_is_complete(const struct board *board, int feature)
{
    return board_nodes(board)[feature].open == 0;
}

static inline bool feature_is_manned(const struct board *board, int feature)
{
    return board_figure_counts(board)[feature] > 0;
}

static inline int feature_next_segment(const struct board *board, int feature, int segment)
{
    int next = board_nodes(board)[segment].next;
    return next == feature ? -1 : next;
}

/* Whether a segment is the root of a complete feature of this terrain. Just one segment of each
 * such feature is. */
static inline bool segment_is_complete_root(const struct board *board, int segment,
                                            const struct terrain *terrain)
{
    const struct node *node = &board_nodes(board)[segment];
    return node->open == 0 && node->parent == segment && segment_terrain(board, segment) == terrain;
}

#define FOR_EACH_SEGMENT(segment, board, feature)                                                  \
    for (int(segment) = (feature); (segment) >= 0;                                                 \
         (segment) = feature_next_segment(board, feature, segment))

/* Whether one segment is printed as bordering another of the same tile. */
static inline bool segment_borders(const struct board *board, int segment, int other)
{
    return segment_face(board, segment)->borders & segment_face(board, other)->spots;
}

/* A set of the segments or tiles that a loop has already visited. It lives on the stack, so that a
 * question about a board never writes to the board. */
struct visited {
    uint64_t bits[MAX_BOARD_SEGMENTS / 64 + 1];
};

/* Empties the set, for numbers up to `count`. */
static inline void visited_clear(struct visited *visited, int count)
{
    memset(visited->bits, 0, ((size_t)count / 64 + 1) * sizeof *visited->bits);
}

/* Adds a number to the set, and returns whether it is new. */
static inline bool visit(struct visited *visited, int number)
{
    uint64_t *word = &visited->bits[(unsigned)number / 64];
    uint64_t bit = (uint64_t)1 << (unsigned)number % 64;
    bool first = !(*word & bit);

    *word |= bit;
    return first;
}

static inline bool was_visited(const struct visited *visited, int number)
{
    return visited->bits[(unsigned)number / 64] >> (unsigned)number % 64 & 1;
}

/* What a feature is made of, as counted over all its segments. */
struct feature_summary {
    int feature;
    const struct terrain *terrain;
    bool complete;
    int tiles; /* each once; if it closes by the squares round it, the tiles on those too */
    /* Where a game scores several features as one: the others. */
    const uint16_t *joined;
    int joined_count;
    int mark_kinds;
    struct {
        const struct mark *mark;
        int count;
    } marks[MAX_MARK_KINDS];
};

void feature_summarize(const struct board *, int feature, struct feature_summary *);
int summary_count(const struct feature_summary *, const struct mark *);

#define FOR_EACH_SUMMARY_SEGMENT(segment, board, summary)                                          \
    for (int part_ = -1; part_ < (summary)->joined_count; part_++)                                 \
        FOR_EACH_SEGMENT (segment, board, part_ < 0 ? (summary)->feature : (summary)->joined[part_])

/* Whether a feature has a segment on a tile. */
bool feature_reaches(const struct board *, int feature, const struct laid *);

/* The segment that names a feature in lists: least y, then x, then spot. */
int feature_first_segment(const struct board *, int feature);

#endif
