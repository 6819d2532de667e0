/* King & Scout: titles for completing the largest city and the longest road. */
#include "rules/carcassonne/expansion.h"
#include "rules/tiles/estimate.h"
#include "rules/tiles/tile_table.h"

/* Stored games hold this number. */
enum { ID = 3 };

static const struct tile tiles[] = {
    TILE("KS01", 1, {CLOISTER(C), CITY(N), FIELD(EE | SS | WW, .borders = N)}),
    TILE("KS02", 1,
         {CITY(N), ROAD(W), FIELD(EE | SS | WSW, .borders = N), FIELD(WNW, .borders = N)}),
    TILE("KS03", 1,
         {CITY(N), ROAD(E | S), ROAD(W), FIELD(ENE | SSW | WSW, .borders = N), FIELD(ESE | SSE),
          FIELD(WNW, .borders = N)}),
    TILE("KS04", 1,
         {CITY(N | W), ROAD(E), ROAD(S), FIELD(ENE, .borders = N), FIELD(ESE, .borders = N),
          FIELD(SSE, .borders = N), FIELD(SSW, .borders = N)}),
    TILE("KS05", 1,
         {CITY(N | S), CITY(E | W), FIELD(I1, .borders = N | E), FIELD(I2, .borders = N | E)}),
};

enum { TITLES = 2 };

static const struct title {
    const char *name, *in_prose, *record;
    const struct terrain *terrain;
} titles[TITLES] = {
    {"king", "King", "largest_city", &carcassonne_city},
    {"robber_baron", "Robber Baron", "longest_road", &carcassonne_road},
};

struct titles_held {
    struct record {
        int seat, tiles;
    } records[TITLES];
};

static struct titles_held *state_of(const struct carcassonne *game)
{
    return expansion_state(game, ID);
}

#define TITLE_FIELDS                                                                               \
    {"seat", "Who holds the title.", FIELD_INTEGER, .nullable = true},                             \
    {                                                                                              \
        "tiles", "The size to beat.", .kind = FIELD_INTEGER                                        \
    }

static const struct field title_fields[] = {TITLE_FIELDS, {0}};

static const struct event_type title_event = {
    "title",
    "A seat completed the largest city or the longest road so far.",
    (const struct field[]){
        {"title", "king or robber_baron.", .kind = FIELD_STRING}, TITLE_FIELDS, {0}},
};

static void start(struct carcassonne *game)
{
    for (int i = 0; i < TITLES; i++)
        state_of(game)->records[i].seat = NOBODY;
}

static void describe_record(const struct record *record, struct writer *out)
{
    write_seat(out, "seat", record->seat);
    write_integer(out, "tiles", record->tiles);
}

static void completed(struct carcassonne *game, const struct feature_summary *summary,
                      struct events *events)
{
    for (int i = 0; i < TITLES; i++) {
        struct record *record = &state_of(game)->records[i];

        if (summary->terrain != titles[i].terrain || summary->tiles <= record->tiles)
            continue;
        *record = (struct record){game->table.mover, summary->tiles};
        if (events) {
            struct writer *out = event_open(events, &title_event, ALL_SEATS);

            write_string(out, "title", titles[i].name);
            describe_record(record, out);
            event_close(events, "Seat %d is %s, with a %s of %d tiles.", record->seat,
                        titles[i].in_prose, summary->terrain->name, record->tiles);
        }
    }
}

static int count_complete(const struct carcassonne *game, const struct terrain *terrain)
{
    int count = terrain == &carcassonne_city && game->town_end > 0;

    for (int segment = 0; segment < game->table.board.segment_count; segment++)
        count += segment_is_complete_root(&game->table.board, segment, terrain);
    return count;
}

static void score_end(const struct carcassonne *game, const struct scoreboard *scoreboard)
{
    for (int i = 0; i < TITLES; i++) {
        int seat = state_of(game)->records[i].seat;

        if (seat != NOBODY) {
            int count = count_complete(game, titles[i].terrain);

            scoreboard_award(scoreboard, seat, titles[i].name, titles[i].terrain->name, count,
                             count);
        }
    }
}

static void add_prospects(const struct carcassonne *game, struct prospects *prospects)
{
    for (int i = 0; i < TITLES; i++) {
        const struct record *record = &state_of(game)->records[i];
        float turns = turns_left(&game->table, ALL_PILES);

        if (record->seat == NOBODY)
            continue;
        prospects->seats[record->seat][SEAT_TITLES]++;
        prospects->seats[record->seat][SEAT_SAFE_TITLES] +=
            saturating((float)(record->tiles * record->tiles), 1 + turns);
    }
}

#define TITLE_POINTS 10.0F

static float prize(const struct carcassonne *game, const struct feature_summary *summary, int seat)
{
    for (int i = 0; i < TITLES; i++) {
        const struct record *record = &state_of(game)->records[i];

        if (summary->terrain == titles[i].terrain && summary->tiles > record->tiles &&
            seat != record->seat)
            return TITLE_POINTS * saturating((float)summary->tiles, 6);
    }
    return 0;
}

static void describe(const struct carcassonne *game, struct writer *out)
{
    for (int i = 0; i < TITLES; i++) {
        open_object(out, titles[i].name);
        describe_record(&state_of(game)->records[i], out);
        close_object(out);
    }
}

static void scene(const struct carcassonne *game, struct scene *pieces)
{
    scene_add(pieces, PIECE_ROW, .text = "Tiles to beat", .seat = NOBODY);
    for (int i = 0; i < TITLES; i++)
        scene_add(pieces, PIECE_COUNTER, .name = titles[i].record,
                  .value = state_of(game)->records[i].tiles);
}

static void scene_seat(const struct carcassonne *game, int seat, struct scene *scene)
{
    for (int i = 0; i < TITLES; i++)
        if (state_of(game)->records[i].seat == seat)
            scene_add(scene, PIECE_CELL, .text = titles[i].in_prose, .seat = seat);
}

static void save(const struct carcassonne *game, struct packer *out)
{
    for (int i = 0; i < TITLES; i++) {
        pack(out, state_of(game)->records[i].tiles);
        if (state_of(game)->records[i].tiles > 0)
            pack(out, state_of(game)->records[i].seat);
    }
}

static void load(struct carcassonne *game, struct unpacker *in)
{
    for (int i = 0; i < TITLES; i++) {
        struct record *record = &state_of(game)->records[i];

        record->tiles = unpack(in, 0, game->table.board.tile_count);
        if (record->tiles > 0)
            record->seat = unpack(in, 0, game->table.seats - 1);
    }
}

static const struct event_type *const event_types[] = {&title_event, NULL};

static const struct field state_fields[] = {
    {"king", "With King & Scout: who completed the largest city.", FIELD_OBJECT, .optional = true,
     .fields = title_fields},
    {"robber_baron", "With King & Scout: who completed the longest road.", FIELD_OBJECT,
     .optional = true, .fields = title_fields},
    {0},
};

const struct expansion king_and_scout_expansion = {
    ID,
    "King & Scout: titles for finishing the largest city and the longest road.",
    TILE_SET("king_and_scout", tiles),
    .events = event_types,
    .state_fields = state_fields,
    .state_size = sizeof(struct titles_held),
    .start = start,
    .completed = completed,
    .score_end = score_end,
    .add_prospects = add_prospects,
    .prize = prize,
    .describe = describe,
    .scene = scene,
    .scene_seat = scene_seat,
    .save = save,
    .load = load,
};
