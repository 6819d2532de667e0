/* The table of Zilch as data, as a scene and in words. */
#include "rules/table/sheet.h"
#include "rules/zilch/game.h"

static const struct choice colours[] = {{"red", NULL}, {"white", NULL}, {"blue", NULL}, {0}};

static const struct field die_fields[] = {
    {"die", "Its number, as `keep` names it.", FIELD_INTEGER, .max = ZILCH_DICE - 1},
    {"colour", "Its colour.", FIELD_CHOICE, .choices = colours},
    {"face", "What it shows, or null in the cup.", FIELD_INTEGER, .nullable = true, .min = 1,
     .max = ZILCH_FACES},
    {"kept", "Whether it is set aside.", .kind = FIELD_BOOLEAN},
    {0}};

static const struct field offer_fields[] = {
    {"dice", "The dice, by number.", FIELD_INTEGER, .shape = FIELD_LIST},
    {"points", "The points that come with them.", .kind = FIELD_INTEGER},
    {0}};

static const struct field sheet_fields[] = {
    {"round", "The round, from 1.", .kind = FIELD_INTEGER},
    {"points", "What each turn so far added, from seat 0 on: 0 for a zilch, -1000 for a third.",
     FIELD_INTEGER, .shape = FIELD_LIST},
    {0}};

const struct field zilch_state_fields[] = {
    {"round", "The round, from 1.", .kind = FIELD_INTEGER},
    {"dice", "The six dice. When a turn starts they lie as the seat before left them.",
     FIELD_OBJECT, FIELD_LIST, .fields = die_fields},
    {"turn_points", "The points at stake in this turn.", .kind = FIELD_INTEGER},
    {"inherited", "The part of them that was inherited.", .kind = FIELD_INTEGER},
    {"inheritance", "What `inherit` would start from, or null.", FIELD_OBJECT, .nullable = true,
     .fields = offer_fields},
    {"keeps", "Each choice of dice that may be kept now, with its worth.", FIELD_OBJECT, FIELD_LIST,
     .fields = offer_fields},
    {"zilches", "Each seat's zilches in a row.", FIELD_INTEGER, .shape = FIELD_LIST},
    {"turns_left", "The turns still to end in the last round, or null before it.", FIELD_INTEGER,
     .nullable = true},
    {"sheet", "The last eight rounds.", FIELD_OBJECT, FIELD_LIST, .fields = sheet_fields},
    {0}};

const char *zilch_phase(const void *state)
{
    static const char *const names[] = {"start", "throw", "keep", "decide", "over"};

    return names[((const struct zilch *)state)->phase];
}

static int turn_points(const struct zilch *game)
{
    return game->phase == ZILCH_STARTING || game->phase == ZILCH_OVER ? 0 : game->points;
}

/* A game that ends with the last seat's turn begins no new round. */
static int last_round(const struct zilch *game)
{
    return game->round - (game->phase == ZILCH_OVER && game->seat == 0);
}

static int first_round_on_sheet(const struct zilch *game)
{
    return last_round(game) < ZILCH_SHEET_ROUNDS ? 0 : last_round(game) - ZILCH_SHEET_ROUNDS + 1;
}

static bool has_played(const struct zilch *game, int round, int seat)
{
    return round < game->round || seat < game->seat;
}

void zilch_write_dice(struct writer *out, const char *key, die_set dice)
{
    open_list(out, key);
    for (int die = 0; die < ZILCH_DICE; die++)
        if (die_in(dice, die))
            write_integer(out, NULL, die);
    close_list(out);
}

static void describe_dice(const struct zilch *game, struct writer *out)
{
    open_list(out, "dice");
    for (int die = 0; die < ZILCH_DICE; die++) {
        open_object(out, NULL);
        write_integer(out, "die", die);
        write_string(out, "colour", colours[die / 2].name);
        if (game->faces[die])
            write_integer(out, "face", game->faces[die]);
        else
            write_null(out, "face");
        write_boolean(out, "kept", die_in(game->aside, die));
        close_object(out);
    }
    close_list(out);
}

static void describe_offer(const char *key, die_set dice, int points, struct writer *out)
{
    open_object(out, key);
    zilch_write_dice(out, "dice", dice);
    write_integer(out, "points", points);
    close_object(out);
}

static void describe_keeps(const struct zilch *game, struct writer *out)
{
    move_t moves[ALL_DICE];
    size_t count = game->phase == ZILCH_KEEPING ? zilch_moves(game, moves, ALL_DICE) : 0;

    open_list(out, "keeps");
    for (size_t i = 0; i < count; i++) {
        die_set kept = (die_set)move_field(moves[i], 0);

        describe_offer(NULL, kept, zilch_worth(game->faces, kept, game->sets_of_ones), out);
    }
    close_list(out);
}

static void describe_sheet(const struct zilch *game, struct writer *out)
{
    open_list(out, "sheet");
    for (int round = first_round_on_sheet(game); round <= last_round(game); round++) {
        open_object(out, NULL);
        write_integer(out, "round", round + 1);
        open_list(out, "points");
        for (int seat = 0; seat < game->seats && has_played(game, round, seat); seat++)
            write_integer(out, NULL, game->players[seat].sheet[round % ZILCH_SHEET_ROUNDS]);
        close_list(out);
        close_object(out);
    }
    close_list(out);
}

void zilch_describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct zilch *game = state;

    (void)viewers;
    write_integer(out, "round", last_round(game) + 1);
    describe_dice(game, out);
    write_integer(out, "turn_points", turn_points(game));
    write_integer(out, "inherited", game->inherited);
    if (zilch_can_inherit(game))
        describe_offer("inheritance", zilch_next_dice(game->aside), game->points, out);
    else
        write_null(out, "inheritance");
    describe_keeps(game, out);

    open_list(out, "zilches");
    for (int seat = 0; seat < game->seats; seat++)
        write_integer(out, NULL, game->players[seat].zilches);
    close_list(out);
    if (game->turns_left || game->phase == ZILCH_OVER)
        write_integer(out, "turns_left", game->turns_left);
    else
        write_null(out, "turns_left");
    describe_sheet(game, out);
}

static void show_dice(const struct zilch *game, const char *title, die_set dice,
                      struct scene *scene)
{
    if (dice)
        scene_add(scene, PIECE_ROW, .text = title, .seat = NOBODY);
    for (int die = 0; die < ZILCH_DICE; die++) {
        char number[] = {(char)('0' + die), '\0'};

        if (die_in(dice, die))
            scene_add(scene, PIECE_DIE, .value = game->faces[die], .name = colours[die / 2].name,
                      .text = number, .marked = die_in(game->aside, die));
    }
}

static const char *title_of_loose_dice(const struct zilch *game)
{
    if (game->phase == ZILCH_KEEPING)
        return "Thrown";
    if (game->phase == ZILCH_THROWING || !game->faces[0])
        return "In the cup";
    return game->points ? "Not kept" : "Zilch";
}

static void show_stakes(const struct zilch *game, struct scene *scene)
{
    if (game->phase == ZILCH_OVER)
        return;
    scene_add(scene, PIECE_ROW, .text = "This turn", .seat = NOBODY);
    if (zilch_can_inherit(game))
        scene_add(scene, PIECE_COUNTER, .name = "points to inherit", .value = game->points);
    else
        scene_add(scene, PIECE_COUNTER, .name = "points at stake", .value = turn_points(game));
    if (game->turns_left)
        scene_add(scene, PIECE_COUNTER, .name = "turns left in the game",
                  .value = game->turns_left);
    else
        scene_add(scene, PIECE_COUNTER, .name = "target", .value = game->target);
}

static void show_sheet(const struct zilch *game, struct scene *scene)
{
    scene_add(scene, PIECE_ROW, .text = "Score sheet", .seat = NOBODY);
    for (int round = first_round_on_sheet(game); round <= last_round(game); round++)
        sheet_heading(scene, "Round %d", round + 1);
    sheet_heading(scene, "Total");
    sheet_heading(scene, "Zilches in a row");

    for (int seat = 0; seat < game->seats; seat++) {
        const struct zilch_seat *player = &game->players[seat];

        scene_add(scene, PIECE_ROW, .seat = seat);
        for (int round = first_round_on_sheet(game); round <= last_round(game); round++) {
            int points = player->sheet[round % ZILCH_SHEET_ROUNDS];

            if (!has_played(game, round, seat))
                sheet_cell(scene, " ");
            else if (points)
                sheet_cell(scene, "%d", points);
            else
                sheet_cell(scene, "zilch");
        }
        sheet_cell(scene, "%d", player->score);
        sheet_cell(scene, "%d", player->zilches);
    }
}

void zilch_scene(const void *state, seat_set viewers, struct scene *scene)
{
    const struct zilch *game = state;

    (void)viewers;
    show_dice(game, title_of_loose_dice(game), ALL_DICE & ~game->aside, scene);
    show_dice(game, "Set aside", game->aside, scene);
    show_stakes(game, scene);
    show_sheet(game, scene);
}

void zilch_add_faces(const struct zilch *game, die_set dice, struct text *text)
{
    for (int die = 0; die < ZILCH_DICE; die++)
        if (die_in(dice, die))
            text_add(text, dice >> die > 1 ? "%d, " : "%d", game->faces[die]);
}

void zilch_label(const void *state, move_t move, struct text *text)
{
    const struct zilch *game = state;
    die_set kept = (die_set)move_field(move, 0);
    int left = dice_count(zilch_next_dice(game->aside));
    const char *dice = left == 1 ? "die" : "dice";

    switch ((enum zilch_move)move_type_of(move)) {
    case ZILCH_ROLL:
        if (game->phase == ZILCH_STARTING)
            text_add(text, "Throw all six dice.");
        else
            text_add(text, "Throw %d %s, risking %d points.", left, dice, game->points);
        break;
    case ZILCH_INHERIT:
        text_add(text, "Inherit %d points and throw %d %s.", game->points, left, dice);
        break;
    case ZILCH_KEEP:
        text_add(text, "Keep ");
        zilch_add_faces(game, kept, text);
        text_add(text, " for %d points.", zilch_worth(game->faces, kept, game->sets_of_ones));
        break;
    case ZILCH_BANK:
        text_add(text, "Bank %d points.", game->points);
        break;
    }
}
