#include "rules/hunters_and_gatherers/meadows.h"

#include <stdlib.h>

static const int animal_points[ANIMALS] = {[DEER] = 1, [AUROCHS] = 2, [MAMMOTH] = 3};

struct herd {
    int heads[ANIMALS];
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static bool is_hunted(const struct hunters *game, int segment)
{
    for (int i = 0; i < game->hunted_count; i++)
        if (game->hunted[i] == segment)
            return true;
    return false;
}

/* Adds a segment's animals, and says whether it has any. */
static bool herd_add(struct herd *herd, const struct hunters *game, int segment)
{
    const struct mark *const *marks = segment_face(&game->table.board, segment)->marks;
    bool any = false;

    if (!marks[0] || is_hunted(game, segment))
        return false;
    for (int i = 0; i < MAX_MARKS && marks[i]; i++) {
        if (marks[i] < &hunters_marks[ANIMALS]) {
            herd->heads[marks[i] - hunters_marks]++;
            any = true;
        }
    }
    return any;
}

static int herd_points(const struct herd *herd)
{
    int points = 0;

    for (int animal = 0; animal < ANIMALS; animal++)
        points += herd->heads[animal] * animal_points[animal];
    return points;
}

static void herd_price(const struct herd *herd, int eaten, struct tally *tally)
{
    for (int animal = MAMMOTH; animal >= DEER; animal--)
        tally_add(tally, hunters_marks[animal].name, herd->heads[animal],
                  herd->heads[animal] * animal_points[animal]);
    tally_add(tally, "tiger", eaten, -eaten * animal_points[DEER]);
}

static bool in_reach(const struct board *board, int trap, int segment)
{
    const struct laid *middle = segment_tile(board, trap), *laid = segment_tile(board, segment);
    return abs(laid->x - middle->x) <= 1 && abs(laid->y - middle->y) <= 1;
}

static int find_mark(const struct board *board, int meadow, int mark)
{
    FOR_EACH_SEGMENT (segment, board, meadow)
        if (marks_on(board, segment, mark))
            return segment;
    return -1;
}

/* What the animals in reach pay again. Tigers eat the deer out of reach first. */
static int pit_trap_points(const struct hunters *game, int meadow, int surviving_deer)
{
    const struct board *board = &game->table.board;
    int trap = find_mark(board, meadow, PIT_TRAP);
    struct herd near = {0};

    FOR_EACH_SEGMENT (segment, board, meadow)
        if (in_reach(board, trap, segment))
            herd_add(&near, game, segment);
    near.heads[DEER] = least(near.heads[DEER], surviving_deer);
    return herd_points(&near);
}

void meadow_price(const struct table *table, const struct feature_summary *meadow,
                  struct tally *tally)
{
    const struct hunters *game = hunters_of(table);
    struct herd herd = {0};

    FOR_EACH_SEGMENT (segment, &table->board, meadow->feature)
        herd_add(&herd, game, segment);

    int eaten = summary_count(meadow, &hunters_marks[FIRE])
                    ? 0
                    : least(herd.heads[TIGER], herd.heads[DEER]);
    herd_price(&herd, eaten, tally);
    if (summary_count(meadow, &hunters_marks[PIT_TRAP]))
        tally_add(tally, "pit_trap", 1,
                  pit_trap_points(game, meadow->feature, herd.heads[DEER] - eaten));
}

const struct event_type hunt_event = {
    "hunt",
    "The hunting trap took the animals of a segment out of the game.",
    (const struct field[]){X_FIELD, Y_FIELD, SPOT_FIELD, SEGMENT_FIELD, {0}},
};

static void tell_hunt(const struct board *board, int segment, struct events *events)
{
    segment_describe(board, segment, event_open(events, &hunt_event, ALL_SEATS));
    event_close(events, "The animals of %s leave the game.", segment_phrase(board, segment).chars);
}

static struct herd catch_in_reach(struct hunters *game, int trap)
{
    const struct board *board = &game->table.board;
    int meadow = feature_of(board, trap);
    struct herd caught = {0};

    game->hunted_count = 0;
    FOR_EACH_SEGMENT (segment, board, meadow)
        if (in_reach(board, trap, segment) && herd_add(&caught, game, segment))
            game->hunted[game->hunted_count++] = (uint16_t)segment;
    return caught;
}

void spring_hunting_trap(struct table *table, struct events *events)
{
    struct hunters *game = hunters_of(table);
    struct scoreboard scoreboard = table_scoreboard(table, events);
    int trap = new_segment_with(&table->board, HUNTING_TRAP);
    struct feature_summary meadow;
    struct payment payment;

    if (trap < 0)
        return;

    struct herd caught = catch_in_reach(game, trap);
    feature_summarize(&table->board, feature_of(&table->board, trap), &meadow);
    payment_start(&payment, "hunting_trap", &meadow, NULL);
    herd_price(&caught, least(caught.heads[TIGER], caught.heads[DEER]), &payment.tally);
    scoreboard_pay(&scoreboard, seat_only(table->mover), &payment);
    for (int i = 0; events && i < game->hunted_count; i++)
        tell_hunt(&table->board, game->hunted[i], events);
}

void hunted_show(const struct table *table, const struct piece_output *output)
{
    const struct hunters *game = hunters_of(table);

    for (int i = 0; i < game->hunted_count; i++) {
        const struct laid *laid = segment_tile(&table->board, game->hunted[i]);

        output_add_figure(output, (struct other_figure){"hunted", NOBODY, laid->x, laid->y,
                                                        .beside = game->hunted[i]});
    }
}

void hunted_save(const struct hunters *game, struct packer *out)
{
    pack(out, game->hunted_count);
    for (int i = 0; i < game->hunted_count; i++)
        pack(out, game->hunted[i]);
}

void hunted_load(struct hunters *game, struct unpacker *in)
{
    game->hunted_count = unpack(in, 0, sizeof game->hunted / sizeof *game->hunted);
    for (int i = 0; i < game->hunted_count; i++)
        game->hunted[i] = (uint16_t)unpack(in, 0, game->table.board.segment_count - 1);
}
