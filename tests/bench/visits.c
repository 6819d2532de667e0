/*
 * How many visits plans save, and how many points they cost. Two simulated people play through the
 * service's own referee, plans and orders, and both choose as the greedy bot does.
 *
 *     visits [GAMES [FIRST_SEED [ROW]]]
 *
 * ROW counts from 1, and measures that row of the table alone.
 */
#include <math.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/decoding/options.h"
#include "api/play/autoplay.h"
#include "api/play/plans.h"
#include "api/play/referee.h"

enum { SEATS = 2, USUAL_GAMES = 400, GREEDY_POSITIONS = 1000000 };

struct variant {
    const char *name, *options;
};

/* A planner also gives both standing orders. The others look before every move. */
struct pairing {
    const char *name;
    int planners;
    enum plan_condition when;
};

struct totals {
    double visits, plans, played, margin, margin_squared;
};

static struct advice think(const struct game *game, const void *state, struct dice *dice)
{
    const struct thinking thinking = {BOT_GREEDY, dice_word(dice), .positions = GREEDY_POSITIONS};
    struct advice advice;

    if (!bot_think(game->terms.ruleset, &game->terms.setup, state, &thinking, &advice))
        abort();
    return advice;
}

static struct planned_turn finish_turn(const struct game *game, int seat, move_t first,
                                       struct dice *dice)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    struct planned_turn turn = {.moves = arena_array(game->arena, MAX_SENT_MOVES, sizeof first)};
    void *state = plans_state_ahead(game, seat);

    for (move_t move = first;; move = think(game, state, dice).moves[0].move) {
        turn.moves[turn.count++] = move;
        ruleset->play(state, move, NULL);
        if (ruleset->to_act(state) != seat)
            return turn;
    }
}

/* Queues the best three turns, if the seat has a tile that fits. */
static void make_plan(struct game *game, int seat, enum plan_condition when, struct dice *dice)
{
    move_t any;
    int faulty_turn;

    if (plans_seat_ahead(game, (struct viewer){.player = game->seats[seat].person.id}) != seat)
        return;

    const void *state = plans_state_ahead(game, seat);

    if (game->terms.ruleset->moves(state, &any, 1) == 0)
        return;

    struct advice advice = think(game, state, dice);
    struct plan plan = {arena_array(game->arena, ADVISED_MOVES, sizeof *plan.turns), advice.count,
                        .when = when};

    for (int i = 0; i < advice.count; i++)
        plan.turns[i] = finish_turn(game, seat, advice.moves[i].move, dice);
    if (!plans_set(game, seat, plan, &faulty_turn, NULL))
        abort();
}

static struct game *start_game(struct arena *arena, struct terms terms, seat_set planners, int seed)
{
    struct seat seats[SEATS];

    for (int seat = 0; seat < SEATS; seat++)
        seats[seat] = (struct seat){SEAT_PLAYING,
                                    {.id = seat + 1},
                                    .orders = {seat_in(planners, seat), seat_in(planners, seat)}};
    memcpy(terms.secret, &seed, sizeof seed);

    struct game *game = game_new(arena, "", &terms, seats, (struct db_slice){0});

    referee_record(game, (struct entry){ENTRY_CREATE, .seat = NOBODY});
    referee_start_if_full(game);
    return game;
}

/* A visit lasts until the game waits for the other person. */
static void visit(struct game *game, int seat, struct dice *dice)
{
    while (game->turn.seat == seat) {
        referee_record(game, (struct entry){ENTRY_MOVE, seat,
                                            .move = think(game, game->state, dice).moves[0].move});
        autoplay(game);
    }
}

/* The seat that is measured starts every other game. */
static void play_game(const struct terms *terms, const struct pairing *pairing, int seed,
                      struct totals *totals)
{
    int measured = seed % SEATS;
    seat_set planners =
        pairing->planners == SEATS ? ALL_SEATS : (seat_set)pairing->planners << measured;
    struct arena arena = {0};
    struct dice dice = dice_seeded((uint64_t)seed);
    struct game *game = start_game(&arena, *terms, planners, seed);
    struct plan_outcome *outcome = &game->seats[measured].last_plan;

    while (game->status == GAME_ACTIVE) {
        int seat = game->turn.seat;

        visit(game, seat, &dice);
        totals->visits += seat == measured;
        totals->plans += outcome->is_new;
        totals->played += outcome->is_new && outcome->verdict == PLAN_HOLDS;
        outcome->is_new = false;
        if (seat_in(planners, seat))
            make_plan(game, seat, pairing->when, &dice);
    }

    double margin = game->seats[measured].score - game->seats[1 - measured].score;

    totals->margin += margin;
    totals->margin_squared += margin * margin;
    arena_free(&arena);
}

static struct terms terms_of(const struct variant *variant, struct arena *arena)
{
    struct terms terms = {ruleset_find("carcassonne"), .setup.seats = SEATS};
    json_t *options = json_loads(variant->options, 0, NULL);
    struct problem problem;

    if (!decode_options(options, "", terms.ruleset, &terms.setup, arena, &problem) ||
        !setup_resolve(terms.ruleset, &terms.setup, NULL))
        abort();
    json_decref(options);
    return terms;
}

static void measure(const struct variant *variant, const struct pairing *pairing, int games,
                    int first_seed)
{
    struct arena arena = {0};
    struct terms terms = terms_of(variant, &arena);
    struct totals totals = {0};

    /* Points vary far more than visits do, so a row without them needs fewer games. */
    if (pairing->planners != 1)
        games = (games + 7) / 8;
    for (int seed = first_seed; seed < first_seed + games; seed++)
        play_game(&terms, pairing, seed, &totals);

    double margin = totals.margin / games;
    double error = sqrt((totals.margin_squared / games - margin * margin) / games);

    printf("| %s | %s | %.1f |", variant->name, pairing->name, totals.visits / games);
    if (pairing->planners > 0)
        printf(" %.0f%%", 100 * totals.played / totals.plans);
    printf(" |");
    if (pairing->planners == 1)
        printf(" %.1f ± %.1f", -margin, error);
    printf(" |\n");
    arena_free(&arena);
}

int main(int argc, char **argv)
{
    static const struct variant variants[] = {
        {"base", "{\"hand\": 1}"},
        {"dragon", "{\"hand\": 1, \"expansions\": [\"princess_and_dragon\"]}"},
    };
    static const struct pairing pairings[] = {
        {"neither", 0, WHEN_UNDISTURBED},
        {"both", 2, WHEN_UNDISTURBED},
        {"this seat alone", 1, WHEN_UNDISTURBED},
        {"this seat alone, `legal`", 1, WHEN_LEGAL},
    };
    int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : USUAL_GAMES;
    int first_seed = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 1;
    int only_row = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 0, row = 0;

    if (games < 1 || sodium_init() < 0)
        return EXIT_FAILURE;
    puts("| Game | Who plans | Visits a seat | Plans played | Points lost a game "
         "|\n|---|---|---|---|---|");
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++)
        for (size_t j = 0; j < sizeof pairings / sizeof *pairings; j++)
            if (only_row == 0 || only_row == ++row)
                measure(&variants[i], &pairings[j], games, first_seed);
    return EXIT_SUCCESS;
}
