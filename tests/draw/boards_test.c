/* Boards of every registered ruleset, as text and as SVG. */
#include <string.h>

#include "api/base/buffer.h"
#include "api/base/utf8.h"
#include "api/draw/art/art.h"
#include "api/draw/characters.h"
#include "api/draw/draw.h"
#include "tests/draw/markup.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

enum { MOVES_BETWEEN_LOOKS = 61, MOST_MOVES = 4096 };

/* Markup, a terminal's escape, a new line, a change of writing direction, and a broken sequence. */
static const char UNRULY[] = "<b>&\x1b[2J\nX\xe2\x80\xae\xe2\x80\xac\xc0\xbc";

static struct drawing drawing_of(const struct test_game *game)
{
    static const char *const news[] = {UNRULY};
    static move_t moves[MOST_MOVES];
    bool active = game->ruleset->to_act(game->state) != NOBODY;
    struct drawing drawing = {
        .ruleset = game->ruleset,
        .state = game->state,
        .viewers = ALL_SEATS,
        .name = UNRULY,
        .status = active ? "active" : "finished",
        .active = active,
        .seat_count = game->setup.seats,
        .news = news,
        .news_count = 1,
        .moves = moves,
        .move_count = active ? game->ruleset->moves(game->state, moves, MOST_MOVES) : 0,
    };

    ck_assert_uint_le(drawing.move_count, MOST_MOVES);
    for (int seat = 0; seat < drawing.seat_count; seat++)
        drawing.seats[seat].name = UNRULY;
    return drawing;
}

static void require_harmless(struct buffer *drawn)
{
    const char *text = buffer_string(drawn);

    ck_assert_uint_eq(utf8_valid_length(text, drawn->length), drawn->length);
    ck_assert_ptr_null(strchr(text, '\x1b'));
    ck_assert_ptr_null(strstr(text, "\nX\xef\xbf\xbd"));
    ck_assert_ptr_null(strstr(text, "\xe2\x80\xae\xe2\x80\xac"));
}

static void check_drawing(const struct drawing *drawing)
{
    struct buffer svg = {0}, text = {0};

    draw_board_svg(drawing, &svg);
    require_whole_svg(buffer_string(&svg), drawing->ruleset->name);
    require_harmless(&svg);
    ck_assert_ptr_nonnull(strstr(svg.bytes, "&#60;b&#62;&#38;"));
    ck_assert_msg(!strstr(svg.bytes, "#plain-"), "%s lacks artwork for a piece",
                  drawing->ruleset->name);

    draw_board_text(drawing, &text);
    require_harmless(&text);
    ck_assert_ptr_nonnull(strstr(text.bytes, "<b>&"));
    buffer_free(&svg);
    buffer_free(&text);
}

static void check_whole_game(struct test_game *game)
{
    struct drawing drawing;

    do {
        drawing = drawing_of(game);
        check_drawing(&drawing);
        play_randomly(game, MOVES_BETWEEN_LOOKS);
    } while (drawing.active);
    drawing.state = NULL;
    drawing.status = "open";
    check_drawing(&drawing);
}

START_TEST(boards_are_whole_and_names_stay_text)
{
    for (const struct ruleset *const *each = rulesets; *each; each++)
        check_whole_game(start_game(*each, (*each)->min_seats, NULL));
}
END_TEST

START_TEST(every_expansion_is_drawn)
{
    check_whole_game(
        start_game(ruleset_find("carcassonne"), 6,
                   "{'expansions': ['river', 'inns_and_cathedrals', "
                   "'traders_and_builders', 'king_and_scout', 'cathars', 'count', "
                   "'princess_and_dragon', 'abbot', 'tower', 'abbey_and_mayor', 'river_2']}"));
}
END_TEST

static void require_drawn(const struct test_game *game,
                          void (*draw)(const struct drawing *, struct buffer *), const char *part)
{
    struct drawing drawing = drawing_of(game);
    struct buffer drawn = {0};

    draw(&drawing, &drawn);
    ck_assert_msg(strstr(buffer_string(&drawn), part), "\"%s\" is not drawn", part);
    buffer_free(&drawn);
}

START_TEST(towers_show_their_floors_and_prisoners_their_owners)
{
    struct test_game *game =
        start_game(ruleset_find("carcassonne"), 2,
                   "{'expansions': ['tower'], 'deck': ['TO02', 'B', 'B', 'B', 'B']}");

    play_moves(game,
               "place_tile 0 1 0; place_floor 0 1; place_tile 0 2 0; place_figure follower 0 2 C;"
               "place_tile 1 1 0; place_floor 0 1; capture 0 2 C;"
               "place_tile -1 1 0; place_figure follower 0 1 T");
    require_drawn(game, draw_board_text, "2 floors 0,1 T (tower)");
    require_drawn(game, draw_board_text, "follower 0,1 T (tower)");
    require_drawn(game, draw_board_text, "Prisoners: follower 1 of seat 1");
    require_drawn(game, draw_board_text, "≡");
    require_drawn(game, draw_board_svg, "#piece-floor");
    require_drawn(game, draw_board_svg, "#badge");
}
END_TEST

START_TEST(characters_come_through_whole)
{
    const char *text = "a\xc3\xa9\xe2\x82\xac\xf0\x9f\x8e\xb2\xff\t";
    const char32_t expected[] = {'a', 0xe9, 0x20ac, 0x1f3b2, 0xfffd, 0xfffd};

    ck_assert_int_eq(character_count(text), 6);
    for (int i = 0; *text; i++)
        ck_assert_uint_eq(character_take(&text), expected[i]);
}
END_TEST

START_TEST(no_two_seats_look_alike)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int other = 0; other < seat; other++) {
            struct seat_art a = seat_art_of(seat), b = seat_art_of(other);

            ck_assert(strcmp(a.colour, b.colour) != 0 || strcmp(a.emblem, b.emblem) != 0);
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("boards", boards_are_whole_and_names_stay_text, every_expansion_is_drawn,
                    towers_show_their_floors_and_prisoners_their_owners,
                    characters_come_through_whole, no_two_seats_look_alike);
}
