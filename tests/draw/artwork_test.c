/* Every tile of every registered ruleset has artwork of its own, true to its segments. */
#include <string.h>

#include "api/base/buffer.h"
#include "api/draw/draw.h"
#include "api/draw/geometry/grid.h"
#include "api/draw/layout.h"
#include "tests/draw/markup.h"
#include "tests/support/suite.h"

static void require_sprite(const char *name, const char *user)
{
    ck_assert_msg(!name || sprite_find(name), "%s uses \"%s\", which is no sprite", user, name);
}

static void check_sprite(const struct sprite *sprite)
{
    char id[ID_SIZE];

    ck_assert_msg(sprite_find(sprite->name) == sprite, "two sprites are called %s", sprite->name);
    for (const char *rest = sprite->svg; next_reference(&rest, id);)
        require_sprite(id, sprite->name);
}

static void check_terrain_art(const struct terrain_art *art)
{
    const char *const singles[] = {art->texture, art->seam, art->post, art->site};

    ck_assert_msg(terrain_art_find(art->name) == art, "two terrains are called %s", art->name);
    for (size_t i = 0; i < sizeof singles / sizeof *singles; i++)
        require_sprite(singles[i], art->name);
    for (int i = 0; i < MAX_SCATTERED; i++)
        require_sprite(art->scatter.sprites[i], art->name);
    for (int i = 0; i < STRUCTURE_KINDS; i++)
        require_sprite(art->structures[i], art->name);
}

START_TEST(artwork_names_only_what_exists)
{
    for (const struct art_book *const *book = art_books; *book; book++) {
        for (const struct sprite *sprite = (*book)->sprites; sprite && sprite->name; sprite++)
            check_sprite(sprite);
        for (const struct terrain_art *art = (*book)->terrains; art && art->name; art++)
            check_terrain_art(art);
    }
}
END_TEST

static void for_each_tile(void (*check)(const char *game, const struct tile *))
{
    for (const struct ruleset *const *each = rulesets; *each; each++)
        for (int i = 0; (*each)->tile_sets && tile_numbered((*each)->tile_sets, i); i++)
            check((*each)->name, tile_numbered((*each)->tile_sets, i));
}

static void require_mark(const char *game, const struct mark *mark)
{
    ck_assert_msg(!mark || sprite_of("mark", mark->name), "%s: the mark %s has no artwork", game,
                  mark ? mark->name : "");
}

static void check_looks(const char *game, const struct tile *tile)
{
    for (int mark = 0; mark < MAX_TILE_MARKS; mark++)
        require_mark(game, tile->marks[mark]);
    for (int i = 0; i < tile_segment_count(tile); i++) {
        const char *look = terrain_look(tile->segments[i].terrain);

        ck_assert_msg(terrain_art_find(look), "%s: the terrain %s has no artwork", game, look);
        for (int mark = 0; mark < MAX_MARKS; mark++)
            require_mark(game, tile->segments[i].marks[mark]);
    }
}

START_TEST(terrains_and_marks_have_their_own_artwork)
{
    for_each_tile(check_looks);
}
END_TEST

static void check_anchors(const char *game, const struct tile *tile)
{
    const struct layout *layout = layout_of(tile);
    struct plan_grid grid;

    grid_from_plan(&grid, &layout->plan);
    for (int i = 0; i < tile_segment_count(tile); i++) {
        int owner = grid.owners[cell_at(layout->anchors[i])];

        ck_assert_msg(owner == i, "%s %s: a figure on segment %d seems to stand on segment %d",
                      game, tile->id, i, owner);
    }
}

START_TEST(figures_stand_on_their_segments)
{
    for_each_tile(check_anchors);
}
END_TEST

START_TEST(tile_sheets_are_whole)
{
    for (const struct ruleset *const *each = rulesets; *each; each++) {
        struct buffer sheet = {0};

        if (!(*each)->tile_sets)
            continue;
        draw_tile_sheet_svg(*each, &sheet);
        require_whole_svg(buffer_string(&sheet), (*each)->name);
        buffer_free(&sheet);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("artwork", artwork_names_only_what_exists,
                    terrains_and_marks_have_their_own_artwork, figures_stand_on_their_segments,
                    tile_sheets_are_whole);
}
