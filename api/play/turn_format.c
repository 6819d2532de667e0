#include "api/play/turn_format.h"

#include "api/play/bytes.h"
#include "rules/core/notation.h"

void turn_format_pack_terms(struct packer *out, const struct terms *terms)
{
    pack_wide(out, terms->clock.increment);
    pack(out, terms->clock.ready);
}

void turn_format_unpack_terms(struct unpacker *in, struct terms *terms)
{
    terms->clock.increment = unpack_wide(in);
    terms->clock.ready = unpack_flag(in);
}

static void pack_plan(struct packer *out, const struct plan *plan)
{
    pack(out, plan->count);
    if (plan->count == 0)
        return;
    pack(out, (int)plan->when);
    pack_string(out, plan->phase);
    pack_wide(out, (int64_t)plan->tile);
    for (const struct planned_turn *turn = plan->turns; turn < plan->turns + plan->count; turn++) {
        pack_wide(out, (int64_t)turn->surroundings);
        pack(out, turn->count);
        for (int i = 0; i < turn->count; i++)
            pack_wide(out, (int64_t)turn->moves[i]);
    }
}

static void unpack_planned_turn(struct unpacker *in, const struct game *game,
                                struct planned_turn *turn)
{
    turn->surroundings = (uint64_t)unpack_wide(in);
    turn->count = unpack(in, 1, MAX_SENT_MOVES);
    turn->moves = arena_array(game->arena, (size_t)turn->count, sizeof *turn->moves);
    for (int i = 0; i < turn->count; i++) {
        turn->moves[i] = (move_t)unpack_wide(in);
        in->failed |= !move_is_well_formed(game->terms.ruleset, turn->moves[i]);
    }
}

static void unpack_plan(struct unpacker *in, const struct game *game, struct plan *plan)
{
    plan->count = unpack(in, 0, MAX_PLANNED_TURNS);
    if (plan->count == 0)
        return;
    plan->when = unpack(in, 0, PLAN_CONDITIONS - 1);
    plan->phase = unpack_string(in);
    in->failed |= !plan->phase;
    plan->tile = (uint64_t)unpack_wide(in);
    plan->turns = arena_array(game->arena, (size_t)plan->count, sizeof *plan->turns);
    for (int i = 0; i < plan->count; i++)
        unpack_planned_turn(in, game, &plan->turns[i]);
}

static void pack_turn_start(struct packer *out, const struct turn_start *start)
{
    pack(out, start->version);
    pack(out, start->moves);
    pack(out, start->reveals);
    pack(out, start->refused);
}

static void unpack_turn_start(struct unpacker *in, struct turn_start *start)
{
    start->version = unpack_count(in);
    start->moves = unpack_count(in);
    start->reveals = unpack_count(in);
    start->refused = unpack_flag(in);
}

static void pack_seat(struct packer *out, const struct seat *seat)
{
    pack_wide(out, seat->ready_until);
    pack(out, seat->orders.forced_moves);
    pack(out, seat->orders.side_steps);
    pack(out, seat->orders_chosen);
    pack_plan(out, &seat->plan);
    pack(out, seat->last_plan.version);
    pack(out, (int)seat->last_plan.verdict);
    pack(out, seat->last_plan.turn);
    pack_turn_start(out, &seat->last_turn);
}

static void unpack_seat(struct unpacker *in, const struct game *game, struct seat *seat)
{
    seat->ready_until = unpack_wide(in);
    seat->orders.forced_moves = unpack_flag(in);
    seat->orders.side_steps = unpack_flag(in);
    seat->orders_chosen = unpack_flag(in);
    unpack_plan(in, game, &seat->plan);
    seat->last_plan.version = unpack_count(in);
    seat->last_plan.verdict = unpack(in, 0, PLAN_VERDICTS - 1);
    seat->last_plan.turn = unpack(in, 0, MAX_PLANNED_TURNS - 1);
    unpack_turn_start(in, &seat->last_turn);
}

void turn_format_pack_standing(struct packer *out, const struct game *game)
{
    for (int seat = 0; seat < game_seat_count(game); seat++)
        pack_seat(out, &game->seats[seat]);
    pack(out, game->turn_has_start);
    pack_turn_start(out, &game->replaced_start);
    pack(out, game->takeback.undoes);
    pack(out, game->takeback.seat);
    pack(out, (int32_t)game->takeback.agreed);
    pack(out, game->takebacks);
    pack(out, game->amended);
    pack_wide(out, game->downtime_at_update);
}

void turn_format_unpack_standing(struct unpacker *in, struct game *game)
{
    for (int seat = 0; seat < game_seat_count(game); seat++)
        unpack_seat(in, game, &game->seats[seat]);
    game->turn_has_start = unpack_flag(in);
    unpack_turn_start(in, &game->replaced_start);
    game->takeback.undoes = unpack_count(in);
    game->takeback.seat = unpack(in, 0, game_seat_count(game) - 1);
    game->takeback.agreed = (seat_set)unpack_count(in);
    game->takebacks = unpack_count(in);
    game->amended |= unpack_flag(in);
    game->downtime_at_update = unpack_wide(in);
}

void turn_format_pack_entry(struct packer *out, const struct entry *entry)
{
    pack_wide(out, entry->bank_charged);
    if (entry->kind == ENTRY_MOVE)
        pack(out, (int)entry->via);
    else if (entry->kind == ENTRY_READY || entry->kind == ENTRY_TAKEBACK_ANSWER)
        pack(out, entry->agrees);
    else if (entry->kind == ENTRY_TAKEBACK_REQUEST || entry->kind == ENTRY_TAKEBACK)
        pack(out, entry->undoes);
}

void turn_format_unpack_entry(struct unpacker *in, struct entry *entry)
{
    entry->bank_charged = unpack_wide(in);
    if (entry->kind == ENTRY_MOVE)
        entry->via = unpack(in, 0, VIAS - 1);
    else if (entry->kind == ENTRY_READY || entry->kind == ENTRY_TAKEBACK_ANSWER)
        entry->agrees = unpack_flag(in);
    else if (entry->kind == ENTRY_TAKEBACK_REQUEST || entry->kind == ENTRY_TAKEBACK)
        entry->undoes = unpack_count(in);
}
