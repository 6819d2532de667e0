/* The table of Banoffee as data, as a scene and in words. */
#include "rules/banoffee/game.h"
#include "rules/table/sheet.h"

static const struct field roll_fields[] = {
    {"seat", "The seat that rolled.", .kind = FIELD_INTEGER},
    {"face", "What the die shows.", FIELD_INTEGER, .min = 1, .max = BANOFFEE_FACES},
    {0}};

const struct field banoffee_state_fields[] = {
    {"spoonfuls", "The spoonfuls in the whole pie.", .kind = FIELD_INTEGER},
    {"spoonfuls_left", "Those still in the dish.", .kind = FIELD_INTEGER},
    {"dish", "The seat that has the dish.", .kind = FIELD_INTEGER},
    {"first_round", "Whether 2 and 5 still do nothing.", .kind = FIELD_BOOLEAN},
    {"last_roll", "The die as it lies, or null before the first roll.", FIELD_OBJECT,
     .nullable = true, .fields = roll_fields},
    {"pie", "Each seat's spoonfuls of pie.", FIELD_INTEGER, .shape = FIELD_LIST},
    {"beans", "Each seat's spoonfuls of beans.", FIELD_INTEGER, .shape = FIELD_LIST},
    {0}};

const char *banoffee_phase(const void *state)
{
    static const char *const names[] = {"roll", "throw", "choose"};
    const struct banoffee *game = state;

    return game->left ? names[game->phase] : "over";
}

static void describe_eaten(const char *key, const int *spoonfuls, int seats, struct writer *out)
{
    open_list(out, key);
    for (int seat = 0; seat < seats; seat++)
        write_integer(out, NULL, spoonfuls[seat]);
    close_list(out);
}

void banoffee_describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct banoffee *game = state;

    (void)viewers;
    write_integer(out, "spoonfuls", game->spoonfuls);
    write_integer(out, "spoonfuls_left", game->left);
    write_integer(out, "dish", game->dish);
    write_boolean(out, "first_round", game->first_round);
    if (game->face) {
        open_object(out, "last_roll");
        write_integer(out, "seat", game->roller);
        write_integer(out, "face", game->face);
        close_object(out);
    } else {
        write_null(out, "last_roll");
    }
    describe_eaten("pie", game->pie, game->seats, out);
    describe_eaten("beans", game->beans, game->seats, out);
}

void banoffee_scene(const void *state, seat_set viewers, struct scene *scene)
{
    const struct banoffee *game = state;

    (void)viewers;
    scene_add(scene, PIECE_ROW, .text = game->first_round ? "The dish, first round" : "The dish",
              .seat = NOBODY);
    scene_add(scene, PIECE_COUNTER, .name = "pie", .value = game->left, .total = game->spoonfuls);
    if (game->face) {
        scene_add(scene, PIECE_ROW, .text = "Last roll", .seat = game->roller);
        scene_add(scene, PIECE_DIE, .value = game->face, .name = "white");
    }

    scene_add(scene, PIECE_ROW, .text = "Spoonfuls", .seat = NOBODY);
    sheet_heading(scene, "Pie");
    sheet_heading(scene, "Beans");
    for (int seat = 0; seat < game->seats; seat++) {
        scene_add(scene, PIECE_ROW, .seat = seat);
        sheet_cell(scene, "%d", game->pie[seat]);
        sheet_cell(scene, "%d", game->beans[seat]);
    }
}

void banoffee_label(const void *state, move_t move, struct text *text)
{
    (void)state;
    if (move_type_of(move) == BANOFFEE_ROLL)
        text_add(text, "Throw the die.");
    else
        text_add(text, "Feed seat %d a spoonful of pie.", move_field(move, 0));
}
