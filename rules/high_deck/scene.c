/* The table of High Deck as a scene. */
#include "rules/high_deck/game.h"
#include "rules/table/sheet.h"

enum { SHEET_DEALS = 8, TITLE_SIZE = 64 };

static void show_card(int card, int seat, struct scene *scene)
{
    scene_add(scene, PIECE_CARD, .text = high_card_names[card].name,
              .name = hierarchy_names[hierarchy_of(card)], .seat = seat);
}

static void show_pile(const struct card_pile *pile, bool face_up, struct scene *scene)
{
    for (int card = 0; card < HIGH_CARDS; card++)
        for (int copy = 0; copy < pile->of[card]; copy++)
            if (face_up)
                show_card(card, NOBODY, scene);
            else
                scene_add(scene, PIECE_CARD, .seat = NOBODY);
}

static void show_trick(const struct high_deck *game, const char *title,
                       const struct high_trick *trick, struct scene *scene)
{
    if (trick->count)
        scene_add(scene, PIECE_ROW, .text = title, .seat = NOBODY);
    for (int place = 0; place < trick->count; place++)
        show_card(trick->cards[place], high_deck_seat_of(game, trick->hands[place]), scene);
}

static void show_hand(const struct high_deck *game, int hand, seat_set viewers, struct scene *scene)
{
    char buffer[TITLE_SIZE];
    struct text title = text_in(buffer, sizeof buffer);

    text_add(&title, "%s, team %c%s", high_deck_is_dummy(game, hand) ? "Dummy" : "Hand",
             'A' + high_deck_team_of(game, game->deal, hand),
             hand == game->to_play ? ", to play" : "");
    scene_add(scene, PIECE_ROW, .text = title.chars, .seat = high_deck_seat_of(game, hand));
    show_pile(&game->held[hand], high_deck_may_see(game, viewers, hand), scene);
}

static void show_winnings(const struct high_deck *game, int team, struct scene *scene)
{
    char buffer[TITLE_SIZE];
    struct text title = text_in(buffer, sizeof buffer);
    struct tally tally;

    text_add(&title, "Won by team %c", 'A' + team);
    scene_add(scene, PIECE_ROW, .text = title.chars, .seat = NOBODY);
    scene_add(scene, PIECE_COUNTER, .name = "tricks", .value = game->won[team].tricks);
    scene_add(scene, PIECE_COUNTER, .name = "points",
              .value = winnings_tally(&game->won[team], 1, &tally));
    show_pile(&game->won[team].prizes, true, scene);
}

static void show_sheet(const struct high_deck *game, struct scene *scene)
{
    int finished = high_deck_finished_deals(game);
    int first = finished > SHEET_DEALS ? finished - SHEET_DEALS : 0;
    char buffer[TITLE_SIZE];
    struct text title = text_in(buffer, sizeof buffer);

    text_add(&title, "After %d of %d deal%s", finished, game->deals, plural(game->deals));
    scene_add(scene, PIECE_ROW, .text = title.chars, .seat = NOBODY);
    for (int deal = first; deal < finished; deal++)
        sheet_heading(scene, "Deal %d", deal + 1);
    sheet_heading(scene, "Total");
    for (int seat = 0; seat < game->seats; seat++) {
        scene_add(scene, PIECE_ROW, .seat = seat);
        for (int deal = first; deal < finished; deal++)
            sheet_cell(scene, "%d", high_deck_points(game, deal, seat));
        sheet_cell(scene, "%d", high_deck_score(game, seat));
    }
}

void high_deck_scene(const void *state, seat_set viewers, struct scene *scene)
{
    const struct high_deck *game = state;

    if (game->won[0].tricks || game->won[1].tricks)
        show_trick(game, "Last trick", &game->last_trick, scene);
    show_trick(game, "This trick", &game->trick, scene);
    /* In the order of play, so that partners alternate. */
    for (int i = 0, hand = 0; game->phase == HIGH_DECK_PLAYING && i < HANDS; i++) {
        show_hand(game, hand, viewers, scene);
        hand = high_deck_hand_after(game, hand);
    }
    for (int team = 0; team < TEAMS; team++)
        show_winnings(game, team, scene);
    show_sheet(game, scene);
}
