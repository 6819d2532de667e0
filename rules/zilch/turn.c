/* The course of a turn: throwing, keeping, banking and zilching. */
#include "rules/zilch/game.h"

int zilch_to_act(const void *state)
{
    const struct zilch *game = state;

    if (game->phase == ZILCH_OVER)
        return NOBODY;
    return game->phase == ZILCH_THROWING ? CHANCE : game->seat;
}

size_t zilch_moves(const void *state, move_t *out, size_t room)
{
    const struct zilch *game = state;
    struct move_list list = {.moves = out, .room = room};

    if (game->phase == ZILCH_STARTING || game->phase == ZILCH_DECIDING)
        move_list_add(&list, ZILCH_ROLL);
    if (zilch_can_inherit(game))
        move_list_add(&list, ZILCH_INHERIT);
    if (game->phase == ZILCH_DECIDING)
        move_list_add(&list, ZILCH_BANK);
    if (game->phase == ZILCH_KEEPING)
        for (die_set kept = 1; kept <= ALL_DICE; kept++)
            if (!(kept & game->aside) && zilch_worth(game->faces, kept, game->sets_of_ones))
                move_list_add(&list, move_make(ZILCH_KEEP, (int)kept, 0, 0, 0));
    return list.count;
}

static bool check_keep(const struct zilch *game, die_set kept, struct refusal *why)
{
    if (!kept)
        return refuse_field(why, "dice", "no_dice", "Keep at least one die that scores.");
    if (kept & game->aside)
        return refuse_field(why, "dice", "die_not_thrown",
                            "Die %d is already set aside. Keep dice from the last throw.",
                            __builtin_ctz(kept & game->aside));
    if (zilch_worth(game->faces, kept, game->sets_of_ones))
        return true;

    int idle = __builtin_ctz(zilch_idle_dice(game->faces, kept));
    return refuse_field(why, "dice", "die_does_not_score",
                        "Die %d shows a %d, which scores nothing among these dice. Name dice by "
                        "their numbers, 0 to 5, and keep only those that score.",
                        idle, game->faces[idle]);
}

static bool check_inherit(const struct zilch *game, struct refusal *why)
{
    if (!game->may_inherit)
        return refuse(why, "inherit_is_off", "This game is played without inheriting. Roll.");
    return zilch_can_inherit(game) ||
           refuse(why, "nothing_to_inherit", "The seat before banked nothing to inherit. Roll.");
}

bool zilch_check(const void *state, move_t *move, struct refusal *why)
{
    const struct zilch *game = state;
    int type = move_type_of(*move);

    if (game->phase == ZILCH_KEEPING)
        return type == ZILCH_KEEP
                   ? check_keep(game, (die_set)move_field(*move, 0), why)
                   : refuse(why, "wrong_phase", "First keep one or more dice of this throw.");
    if (game->phase == ZILCH_DECIDING)
        return type == ZILCH_ROLL || type == ZILCH_BANK ||
               refuse(why, "wrong_phase", "Dice of this throw are kept. Now roll or bank.");
    if (type == ZILCH_INHERIT)
        return check_inherit(game, why);
    return type == ZILCH_ROLL || refuse(why, "wrong_phase", "Nothing is thrown yet. Roll first.");
}

static void pick_up(struct zilch *game, die_set dice)
{
    game->aside = ALL_DICE & ~dice;
    for (int die = 0; die < ZILCH_DICE; die++)
        if (die_in(dice, die))
            game->faces[die] = 0;
    game->phase = ZILCH_THROWING;
}

static void end_turn(struct zilch *game, int points, struct events *events)
{
    struct zilch_seat *player = &game->players[game->seat];

    player->score += points;
    player->sheet[game->round % ZILCH_SHEET_ROUNDS] = points;
    game->phase = ZILCH_STARTING;
    game->inherited = 0;

    if (game->turns_left) {
        if (--game->turns_left == 0)
            game->phase = ZILCH_OVER;
    } else if (player->score >= game->target) {
        game->turns_left = game->leader_plays_again ? game->seats : game->seats - 1;
        zilch_tell_last_round(game, events);
    }
    game->seat = seat_after(game->seat, game->seats);
    game->round += game->seat == 0;
}

static void roll(struct zilch *game)
{
    if (game->phase == ZILCH_STARTING) {
        game->points = 0;
        game->aside = 0;
    }
    pick_up(game, zilch_next_dice(game->aside));
}

static void inherit(struct zilch *game, struct events *events)
{
    game->inherited = game->points;
    pick_up(game, zilch_next_dice(game->aside));
    zilch_tell_inherit(game, events);
}

static void keep(struct zilch *game, die_set kept, struct events *events)
{
    int worth = zilch_worth(game->faces, kept, game->sets_of_ones);

    game->points += worth;
    game->aside |= kept;
    game->phase = ZILCH_DECIDING;
    zilch_tell_keep(game, kept, worth, events);
}

static void bank(struct zilch *game, struct events *events)
{
    game->players[game->seat].zilches = 0;
    zilch_tell_bank(game, events);
    end_turn(game, game->points, events);
}

void zilch_play(void *state, move_t move, struct events *events)
{
    switch ((enum zilch_move)move_type_of(move)) {
    case ZILCH_ROLL:
        roll(state);
        break;
    case ZILCH_INHERIT:
        inherit(state, events);
        break;
    case ZILCH_KEEP:
        keep(state, (die_set)move_field(move, 0), events);
        break;
    case ZILCH_BANK:
        bank(state, events);
        break;
    }
}

static void lose_turn(struct zilch *game, struct events *events)
{
    struct zilch_seat *player = &game->players[game->seat];
    bool penalised = ++player->zilches == ZILCHES_TO_PENALTY;

    zilch_tell_zilch(game, events);
    if (penalised) {
        player->zilches = 0;
        zilch_tell_penalty(game, events);
    }
    game->points = 0;
    end_turn(game, penalised ? -ZILCH_PENALTY : 0, events);
}

void zilch_chance(void *state, struct dice *dice, struct events *events)
{
    struct zilch *game = state;
    die_set thrown = zilch_next_dice(game->aside);

    for (int die = 0; die < ZILCH_DICE; die++)
        if (die_in(thrown, die))
            game->faces[die] = (uint8_t)(1 + dice_roll(dice, ZILCH_FACES));
    zilch_tell_throw(game, events);

    if (zilch_anything_scores(game->faces, thrown))
        game->phase = ZILCH_KEEPING;
    else
        lose_turn(game, events);
}
