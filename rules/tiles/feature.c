#include "rules/tiles/feature.h"

#include <assert.h>

static void count_mark(struct feature_summary *summary, const struct mark *mark)
{
    for (int i = 0; i < summary->mark_kinds; i++) {
        if (summary->marks[i].mark == mark) {
            summary->marks[i].count++;
            return;
        }
    }
    assert(summary->mark_kinds < MAX_MARK_KINDS);
    summary->marks[summary->mark_kinds].mark = mark;
    summary->marks[summary->mark_kinds++].count = 1;
}

void feature_summarize(const struct board *board, int feature, struct feature_summary *summary)
{
    struct visited tiles;

    summary->feature = feature;
    summary->terrain = segment_terrain(board, feature);
    summary->complete = feature_is_complete(board, feature);
    summary->tiles = summary->joined_count = summary->mark_kinds = 0;

    visited_clear(&tiles, board->tile_count);
    FOR_EACH_SEGMENT (segment, board, feature) {
        const struct mark *const *marks = segment_face(board, segment)->marks;

        summary->tiles += visit(&tiles, board_nodes(board)[segment].tile);
        for (int i = 0; i < MAX_MARKS && marks[i]; i++)
            count_mark(summary, marks[i]);
    }
    if (terrain_squares_needed(summary->terrain))
        summary->tiles +=
            terrain_squares_needed(summary->terrain) - board_nodes(board)[feature].open;
}

int summary_count(const struct feature_summary *summary, const struct mark *mark)
{
    for (int i = 0; i < summary->mark_kinds; i++)
        if (summary->marks[i].mark == mark)
            return summary->marks[i].count;
    return 0;
}

bool feature_reaches(const struct board *board, int feature, const struct laid *laid)
{
    for (int segment = laid->first; segment < laid_end(board, laid); segment++)
        if (feature_of(board, segment) == feature)
            return true;
    return false;
}

static int64_t reading_order(const struct board *board, int segment)
{
    const struct laid *laid = segment_tile(board, segment);
    return (int64_t)square_key(laid->x, laid->y) * SPOTS + segment_name(board, segment);
}

int feature_first_segment(const struct board *board, int feature)
{
    int first = feature;

    FOR_EACH_SEGMENT (segment, board, feature)
        if (reading_order(board, segment) < reading_order(board, first))
            first = segment;
    return first;
}
