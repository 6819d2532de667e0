#include "tests/fuzz/games.h"

#include <string.h>

#include "api/play/plans.h"
#include "api/play/referee.h"
#include "tests/fuzz/targets.h"

enum { SEED_MOVES = 5 };

const struct ruleset *ruleset_at(size_t number)
{
    size_t count = 1;

    while (rulesets[count])
        count++;
    return rulesets[number % count];
}

void fuzz_game_start(struct fuzz_game *game)
{
    game->state = must_alloc(game->ruleset->size(&game->setup));
    game->dice = dice_seeded(1);
    game->ruleset->start(game->state, &game->setup);
}

static void fill_sets(const struct field *options, struct setup *setup)
{
    for (size_t i = 0; options && options[i].name; i++) {
        if (options[i].shape != FIELD_SET)
            continue;
        for (int choice = 0; field_choice(&options[i], choice); choice++)
            setup->options[i] =
                (struct option_value){true, setup->options[i].value | 1 << choice, NULL};
    }
}

struct fuzz_game fuzz_game_of(const struct ruleset *ruleset, bool lavish)
{
    struct fuzz_game game = {.ruleset = ruleset, .setup.seats = ruleset->min_seats};

    if (lavish) {
        game.setup.seats = ruleset->max_seats;
        fill_sets(ruleset->options, &game.setup);
    }
    require(setup_resolve(ruleset, &game.setup, NULL));
    fuzz_game_start(&game);
    ruleset_settle(ruleset, game.state, &game.dice, NULL);
    return game;
}

bool fuzz_game_step(struct fuzz_game *game)
{
    const struct ruleset *ruleset = game->ruleset;

    if (ruleset->to_act(game->state) < 0)
        return false;
    ruleset->play(game->state, ruleset_random_move(ruleset, game->state, &game->dice), NULL);
    ruleset_settle(ruleset, game->state, &game->dice, NULL);
    return true;
}

static void deal_hands(const struct field *options, struct setup *setup)
{
    for (size_t i = 0; options && options[i].name; i++)
        if (strcmp(options[i].name, "hand") == 0)
            setup->options[i] = (struct option_value){true, 1, NULL};
}

struct game *fuzz_service_game(const struct ruleset *ruleset, struct db_slice origin,
                               struct arena *arena)
{
    const struct person ada = {1, .name = "ada"};
    struct terms terms = {ruleset, .setup.seats = ruleset->min_seats, .creator = ada,
                          .join_code = "code"};
    struct seat *seats = arena_array(arena, MAX_SEATS, sizeof *seats);
    struct dice choices = dice_seeded(1);

    for (int i = 0; i < MAX_SEATS; i++)
        seats[i] = (struct seat){SEAT_PLAYING, .person = ada};
    deal_hands(ruleset->options, &terms.setup);
    require(setup_resolve(ruleset, &terms.setup, NULL));

    struct game *game = game_new(arena, "seed", &terms, seats, origin);

    require(game);
    game->time.now = DAY;
    referee_record(game, (struct entry){ENTRY_CREATE, NOBODY, .seats = seats, .origin = origin});
    referee_start_if_full(game);
    for (int i = 0; i < SEED_MOVES && game->status == GAME_ACTIVE; i++)
        referee_record(game,
                       (struct entry){ENTRY_MOVE, game->turn.seat,
                                      .move = ruleset_random_move(ruleset, game->state, &choices)});
    return game;
}

int fuzz_seat_ahead(const struct game *game)
{
    return plans_seat_ahead(game, (struct viewer){.player = 1});
}

const struct planned_turn *fuzz_plan(struct game *game)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    struct planned_turn *turn = arena_alloc(game->arena, sizeof *turn);
    struct dice choices = dice_seeded(1);
    struct refusal why;
    int seat = fuzz_seat_ahead(game), faulty_turn;
    void *state = plans_state_ahead(game, seat);

    turn->moves = arena_array(game->arena, MAX_SENT_MOVES, sizeof *turn->moves);
    do {
        require(turn->count < MAX_SENT_MOVES && ruleset->to_act(state) == seat);
        turn->moves[turn->count] = ruleset_random_move(ruleset, state, &choices);
        ruleset->play(state, turn->moves[turn->count++], NULL);
    } while (!plans_set(game, seat, (struct plan){turn, .count = 1}, &faulty_turn, &why));
    return turn;
}
