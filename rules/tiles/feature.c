#include "rules/tiles/feature.h"

#include <assert.h>

static void count_mark(struct survey *survey, const struct mark *mark)
{
    for (int i = 0; i < survey->mark_kinds; i++) {
        if (survey->marks[i].mark == mark) {
            survey->marks[i].count++;
            return;
        }
    }
    assert(survey->mark_kinds < MAX_MARK_KINDS);
    survey->marks[survey->mark_kinds].mark = mark;
    survey->marks[survey->mark_kinds++].count = 1;
}

void feature_survey(const struct board *board, int feature, struct survey *survey)
{
    struct visited tiles;

    survey->feature = feature;
    survey->terrain = segment_terrain(board, feature);
    survey->complete = feature_is_complete(board, feature);
    survey->tiles = survey->joined_count = survey->mark_kinds = 0;

    visited_clear(&tiles, board->tile_count);
    FOR_EACH_SEGMENT (segment, board, feature) {
        const struct mark *const *marks = segment_face(board, segment)->marks;

        survey->tiles += visit(&tiles, board_nodes(board)[segment].tile);
        for (int i = 0; i < MAX_MARKS && marks[i]; i++)
            count_mark(survey, marks[i]);
    }
    if (terrain_watches(survey->terrain))
        survey->tiles += terrain_watches(survey->terrain) - board_nodes(board)[feature].open;
}

int survey_count(const struct survey *survey, const struct mark *mark)
{
    for (int i = 0; i < survey->mark_kinds; i++)
        if (survey->marks[i].mark == mark)
            return survey->marks[i].count;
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
