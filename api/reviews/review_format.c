#include "api/reviews/review_format.h"

#include <math.h>

#include "api/play/bytes.h"
#include "rules/core/notation.h"

enum { FORMAT = 1, USUAL_TURN_BYTES = 64 };

/* Real numbers are stored in millionths. */
#define SCALE 1e6

struct subject {
    const struct review *review;
    int seats;
};

static void pack_real(struct packer *out, double value)
{
    pack_wide(out, isfinite(value) ? llround(value * SCALE) : INT64_MAX);
}

static double unpack_real(struct unpacker *in)
{
    int64_t value = unpack_wide(in);

    return value == INT64_MAX ? INFINITY : (double)value / SCALE;
}

static void pack_line(struct packer *out, const struct line *line)
{
    pack(out, line->count);
    for (int i = 0; i < line->count; i++)
        pack_wide(out, (int64_t)line->moves[i]);
}

static void unpack_line(struct unpacker *in, const struct ruleset *ruleset, struct line *line)
{
    line->count = unpack(in, 1, MAX_LINE_MOVES);
    for (int i = 0; i < line->count; i++) {
        line->moves[i] = (move_t)unpack_wide(in);
        in->failed |= !move_is_well_formed(ruleset, line->moves[i]);
    }
}

static void pack_turn(struct packer *out, const struct reviewed_turn *turn, int seats)
{
    pack(out, turn->version);
    pack(out, turn->seat);
    pack_line(out, &turn->played);
    pack_line(out, &turn->loss.best);
    pack_real(out, turn->loss.points);
    pack_real(out, turn->loss.error);
    pack_real(out, turn->luck);
    for (int seat = 0; seat < seats; seat++)
        pack_real(out, turn->chances[seat]);
}

static void unpack_turn(struct unpacker *in, const struct game *game, struct reviewed_turn *turn)
{
    turn->version = unpack(in, 1, game->version);
    turn->seat = unpack(in, 0, game_seat_count(game) - 1);
    unpack_line(in, game->terms.ruleset, &turn->played);
    unpack_line(in, game->terms.ruleset, &turn->loss.best);
    turn->loss.points = unpack_real(in);
    turn->loss.error = unpack_real(in);
    turn->luck = unpack_real(in);
    for (int seat = 0; seat < game_seat_count(game); seat++)
        turn->chances[seat] = unpack_real(in);
}

static void pack_review(const void *argument, struct packer *out)
{
    const struct subject *subject = argument;
    const struct review *review = subject->review;

    pack(out, FORMAT);
    pack(out, review->total);
    pack(out, review->unplayed);
    pack_real(out, fmax(review->swing, 1 / SCALE));
    for (int seat = 0; seat < subject->seats; seat++)
        pack_real(out, review->luck[seat]);
    pack(out, review->count);
    for (int i = 0; i < review->count; i++)
        pack_turn(out, &review->turns[i], subject->seats);
}

struct db_slice review_format_write(const struct game *game, const struct review *review)
{
    return packed(game->arena, (size_t)review->count * USUAL_TURN_BYTES, pack_review,
                  &(struct subject){review, game_seat_count(game)});
}

bool review_format_read(struct db_slice bytes, const struct game *game, struct review *review)
{
    struct unpacker in = unpacker_of(bytes);

    *review = (struct review){0};
    if (bytes.length == 0)
        return true;
    unpack(&in, FORMAT, FORMAT);
    review->total = unpack(&in, 0, MAX_REVIEWED_ENTRIES);
    review->unplayed = unpack_count(&in);
    review->swing = unpack_real(&in);
    for (int seat = 0; seat < game_seat_count(game); seat++)
        review->luck[seat] = unpack_real(&in);
    review->count = unpack(&in, 0, review->total);
    review->turns = arena_array(game->arena, (size_t)review->count, sizeof *review->turns);
    for (int i = 0; i < review->count; i++)
        unpack_turn(&in, game, &review->turns[i]);
    return unpacked_all(&in);
}
