#include "api/views/review.h"

#include "api/base/json_writer.h"
#include "api/views/game.h"
#include "api/views/moves.h"

static void write_turn(struct writer *out, const struct game *game, const struct review *review,
                       const struct reviewed_turn *turn)
{
    open_object(out, NULL);
    write_integer(out, "version", turn->version);
    write_integer(out, "seat", turn->seat);
    view_move_list(out, "played", game, turn->played.moves, turn->played.count);
    view_move_list(out, "best", game, turn->loss.best.moves, turn->loss.best.count);
    write_real(out, "loss", turn->loss.points);
    write_real(out, "error", turn->loss.error);
    write_boolean(out, "mistake", review_calls_mistake(review, turn));
    write_real(out, "luck", turn->luck);
    write_real(out, "win_chance", turn->chances[turn->seat]);
    open_list(out, "win_chances");
    for (int seat = 0; seat < game_seat_count(game); seat++)
        write_real(out, NULL, turn->chances[seat]);
    close_list(out);
    close_object(out);
}

static void write_seat_totals(struct writer *out, const struct review *review, int seat)
{
    double loss = 0, luck = 0;
    int turns = 0, mistakes = 0;

    for (int i = 0; i < review->count; i++) {
        const struct reviewed_turn *turn = &review->turns[i];

        if (turn->seat != seat)
            continue;
        turns++;
        loss += turn->loss.points;
        luck += turn->luck;
        mistakes += review_calls_mistake(review, turn);
    }
    open_object(out, NULL);
    write_integer(out, "seat", seat);
    write_real(out, "mean_loss", turns ? loss / turns : 0);
    write_real(out, "luck", luck);
    write_integer(out, "mistakes", mistakes);
    close_object(out);
}

void view_review(struct writer *out, const struct game *game, const struct review *review)
{
    bool done = review_is_done(review);

    open_object(out, NULL);
    write_string(out, "status", done ? "done" : review->count ? "running" : "queued");
    write_real(out, "progress", review->total ? (double)review->count / review->total : done);
    open_list(out, "turns");
    for (int i = 0; i < review->count; i++)
        write_turn(out, game, review, &review->turns[i]);
    close_list(out);
    open_list(out, "seats");
    for (int seat = 0; seat < game_seat_count(game); seat++)
        write_seat_totals(out, review, seat);
    close_list(out);
    close_object(out);
}
