#include "api/views/ruleset.h"

#include "api/base/buffer.h"
#include "api/draw/draw.h"
#include "api/views/schema.h"

static void write_schemas(struct writer *out, const struct ruleset *ruleset)
{
    open_object(out, "schemas");
    schema_of_options(out, "options", ruleset);
    schema_of_moves(out, "moves", ruleset);
    schema_of_object(out, "state", ruleset->state_fields);
    schema_of_events(out, "events", ruleset);
    if (ruleset->feature_fields)
        schema_of_object(out, "features", ruleset->feature_fields);
    close_object(out);
}

void view_ruleset(struct writer *out, const struct ruleset *ruleset, bool with_schemas)
{
    open_object(out, NULL);
    write_string(out, "name", ruleset->name);
    write_string(out, "title", ruleset->title);
    write_string(out, "description", ruleset->about);
    write_integer(out, "min_seats", ruleset->min_seats);
    write_integer(out, "max_seats", ruleset->max_seats);
    write_boolean(out, "has_tiles", ruleset->tile_sets != NULL);
    write_integer(out, "rules_version", ruleset->rules_version);
    if (with_schemas)
        write_schemas(out, ruleset);
    close_object(out);
}

static void write_spots(struct writer *out, const char *key, spot_set spots)
{
    open_list(out, key);
    for (int spot = 0; spot < SPOTS; spot++)
        if (spots & spot_only(spot))
            write_string(out, NULL, spot_choices[spot].name);
    close_list(out);
}

static void write_anchor(struct writer *out, struct anchor anchor)
{
    open_object(out, "anchor");
    write_integer(out, "x", anchor.x);
    write_integer(out, "y", anchor.y);
    close_object(out);
}

static void write_shape(struct writer *out, const struct tile *tile, int segment)
{
    struct buffer path = {0};
    bool is_line = draw_segment_path(tile, segment, &path);

    write_string(out, "form", is_line ? "line" : "area");
    write_string(out, "path", buffer_string(&path));
    buffer_free(&path);
}

static void write_segment(struct writer *out, const struct tile *tile, int index)
{
    const struct segment *segment = &tile->segments[index];

    open_object(out, NULL);
    write_string(out, "type", segment->terrain->name);
    write_spots(out, "at", segment->spots);
    write_spots(out, "borders", segment->borders);
    open_list(out, "marks");
    for (int i = 0; i < MAX_MARKS && segment->marks[i]; i++)
        write_string(out, NULL, segment->marks[i]->name);
    close_list(out);
    write_anchor(out, tile_anchor(tile, index));
    write_shape(out, tile, index);
    close_object(out);
}

static void write_edges(struct writer *out, const struct tile *tile)
{
    open_list(out, "edges");
    for (int side = 0; side < SIDES; side++) {
        const struct terrain *edge = tile_edge(tile, 0, side);

        write_string(out, NULL, edge ? edge->name : NULL);
    }
    close_list(out);
}

void view_tile(struct writer *out, const struct tile_set *set, const struct tile *tile)
{
    open_object(out, NULL);
    write_string(out, "id", tile->id);
    write_string(out, "set", set->name);
    write_integer(out, "count", tile->count);
    write_edges(out, tile);
    open_list(out, "marks");
    for (int i = 0; i < MAX_TILE_MARKS && tile->marks[i]; i++)
        write_string(out, NULL, tile->marks[i]->name);
    close_list(out);
    write_anchor(out, tile_anchor(tile, -1));
    open_list(out, "segments");
    for (int i = 0; i < tile_segment_count(tile); i++)
        write_segment(out, tile, i);
    close_list(out);
    close_object(out);
}
