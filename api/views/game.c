#include "api/views/game.h"

#include "api/base/json_writer.h"
#include "api/play/clock.h"
#include "api/play/luck.h"
#include "api/play/plans.h"
#include "api/views/between_turns.h"
#include "api/views/log.h"
#include "api/views/moves.h"

const char *const view_includes[] = {"features", "labels", "next_moves", NULL};

void view_clock_terms(struct writer *out, const struct clock_terms *clock)
{
    if (!clock->per_turn && !clock->bank) {
        write_null(out, "clock");
        return;
    }
    open_object(out, "clock");
    write_integer(out, "per_turn", clock->per_turn);
    write_integer(out, "bank", clock->bank);
    write_integer(out, "increment", clock->increment);
    write_string(out, "on_timeout", on_timeout_names[clock->on_timeout]);
    write_boolean(out, "vacation", clock->vacation);
    write_boolean(out, "ready", clock->ready);
    close_object(out);
}

static void write_source(struct writer *out, const struct terms *terms)
{
    open_object(out, "forked_from");
    write_string(out, "game", terms->forked_from);
    if (terms->forked_at)
        write_integer(out, "version", terms->forked_at);
    else
        write_null(out, "version");
    close_object(out);
}

/* Whoever knows the id of an unlisted game can watch it, so a public fork must not publish it. */
static bool shows_source(const struct terms *terms, int64_t player)
{
    return terms->forked_from && (terms->visibility != PUBLIC || player == terms->creator.id ||
                                  terms->source_listing == SOURCE_PUBLIC);
}

static void write_terms(struct writer *out, const struct terms *terms, int64_t player)
{
    write_string(out, "name", terms->name);
    open_object(out, "options");
    setup_describe(terms->ruleset, &terms->setup, out);
    close_object(out);
    write_string(out, "visibility", visibility_names[terms->visibility]);
    view_clock_terms(out, &terms->clock);
    write_boolean(out, "shuffle_seats", terms->shuffle_seats);
    write_boolean(out, "hints", terms->hints);
    if (terms->rated)
        write_boolean(out, "rated", true);
    write_string(out, "creator", terms->creator.name);
    if (terms->creator.display_name)
        write_string(out, "creator_display_name", terms->creator.display_name);
    write_moment(out, "created", terms->created);
    if (shows_source(terms, player))
        write_source(out, terms);
    else
        write_null(out, "forked_from");
}

void view_person(struct writer *out, const struct person *person)
{
    if (person->id)
        write_string(out, "player", person->name);
    if (person->display_name)
        write_string(out, "display_name", person->display_name);
    if (person->is_bot)
        write_boolean(out, "bot_account", true);
    if (person->is_staff)
        write_boolean(out, "staff", true);
}

void view_seat_holder(struct writer *out, const struct seat *seat, int number)
{
    write_integer(out, "seat", number);
    view_person(out, &seat->person);
    if (seat->is_bot)
        write_string(out, "bot", bot_levels[seat->level].name);
    write_string(out, "status", seat_status_names[seat->status]);
}

static void write_seat_clock(struct writer *out, const struct game *game, int number)
{
    const struct seat *seat = &game->seats[number];

    if (!game_has_clock(game) || seat->is_bot)
        return;
    write_integer(out, "bank_left", clock_bank_left(game, number));
    if (seat->timeouts)
        write_integer(out, "timeouts", seat->timeouts);
    if (game->status == GAME_ACTIVE && seat->away_until > game->time.now)
        write_moment(out, "away_until", seat->away_until);
    if (game->status == GAME_OPEN && seat->ready_until > game->time.now)
        write_moment(out, "ready_until", seat->ready_until);
}

/* Whether the rules ranked the seat apart from one with the same score. */
static bool has_broken_tie(const struct game *game, const struct seat *seat)
{
    for (const struct seat *other = game->seats; other < game->seats + game_seat_count(game);
         other++)
        if (other->score == seat->score && other->status == seat->status &&
            other->rank != seat->rank)
            return true;
    return false;
}

static void write_result(struct writer *out, const struct game *game, const struct seat *seat)
{
    write_integer(out, "rank", seat->rank);
    if (seat->status == SEAT_PLAYING && has_broken_tie(game, seat))
        write_boolean(out, "tie_break", true);
}

static void write_seats(struct writer *out, const struct game *game, seat_set viewers,
                        unsigned parts)
{
    const struct ruleset *ruleset = game->terms.ruleset;
    bool foresees = (parts & VIEW_FEATURES) && ruleset->scores_if_ended;
    int if_ended[MAX_SEATS] = {0};

    if (foresees)
        ruleset->scores_if_ended(game->state, viewers, if_ended);
    open_list(out, "seats");
    for (int number = 0; number < game_seat_count(game); number++) {
        const struct seat *seat = &game->seats[number];

        open_object(out, NULL);
        view_seat_holder(out, seat, number);
        write_integer(out, "score", seat->score);
        if (parts & VIEW_FEATURES)
            write_integer(out, "score_if_ended", foresees ? if_ended[number] : seat->score);
        if (game->status == GAME_FINISHED)
            write_result(out, game, seat);
        if (seat->status == SEAT_FORFEITED)
            write_string(out, "forfeit_reason", forfeit_names[seat->forfeit]);
        if (parts & VIEW_CLOCKS)
            write_seat_clock(out, game, number);
        close_object(out);
    }
    close_list(out);
}

static void write_own_part(struct writer *out, const struct game *game, int64_t player)
{
    seat_set held = game_seats_of(game, player);
    bool hosts = held || player == game->terms.creator.id;

    open_list(out, "you");
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (seat_in(held, seat))
            write_integer(out, NULL, seat);
    close_list(out);
    if (hosts && game->status == GAME_OPEN)
        write_string(out, "join_code", game->terms.join_code);
}

static void write_turn(struct writer *out, const struct game *game, struct viewer viewer,
                       unsigned parts)
{
    bool mine = game_awaits_viewer(game, viewer);

    if (game->status != GAME_ACTIVE || game->set_aside) {
        write_null(out, "turn");
        return;
    }
    open_object(out, "turn");
    write_seat(out, "seat", game->turn.seat);
    write_string(out, "phase", game->turn.phase);
    write_boolean(out, "mine", mine);
    write_moment(out, "deadline", clock_to_calendar(game, clock_deadline(game)));
    write_boolean(out, "can_undo", mine && game->trail.count > 0 && game->mode <= GAME_PREVIEW);
    write_boolean(out, "timed_out", game->turn.timed_out);
    if (game->state)
        write_boolean(out, "side_step", game_is_side_step(game));
    if (mine && (parts & VIEW_MOVES))
        view_legal_moves(out, game, parts);
    close_object(out);
}

static void write_ahead(struct writer *out, const struct game *game, struct viewer viewer,
                        unsigned parts)
{
    int seat = game_awaits_viewer(game, viewer) ? NOBODY : plans_seat_ahead(game, viewer);

    if (seat == NOBODY)
        return;

    struct game ahead = *game;

    ahead.state = plans_state_ahead(game, seat);
    open_object(out, "ahead");
    write_integer(out, "seat", seat);
    view_legal_moves(out, &ahead, parts);
    close_object(out);
}

static void write_state(struct writer *out, const struct game *game, seat_set viewers)
{
    if (!game_has_started(game)) {
        write_null(out, "state");
        return;
    }
    open_object(out, "state");
    game->terms.ruleset->describe(game->state, viewers, out);
    close_object(out);
}

static void write_features(struct writer *out, const struct game *game)
{
    open_list(out, "features");
    if (game->terms.ruleset->describe_features)
        game->terms.ruleset->describe_features(game->state, out);
    close_list(out);
}

static void write_tournament(struct writer *out, const struct game *game)
{
    if (!game->terms.tournament)
        return;
    open_object(out, "tournament");
    write_string(out, "id", game->terms.tournament);
    close_object(out);
    if (game_is_sealed(game))
        write_boolean(out, "sealed", true);
    if (game->status == GAME_ACTIVE && game->paused_until > game->time.now)
        write_moment(out, "paused_until", game->paused_until);
}

static void write_fairness(struct writer *out, const struct game *game)
{
    uint8_t commitment[COMMITMENT_SIZE];

    luck_commitment(game->terms.secret, commitment);
    open_object(out, "fairness");
    write_hex(out, "commitment", commitment, sizeof commitment);
    if (game->disclosed)
        write_hex(out, "secret", game->terms.secret, SECRET_SIZE);
    else
        write_null(out, "secret");
    close_object(out);
}

void view_game_fields(struct writer *out, const struct game *game, struct viewer viewer,
                      unsigned parts)
{
    seat_set viewers = game_viewers_of(game, viewer);

    if (!game_has_started(game))
        parts &= ~(unsigned)VIEW_FEATURES;
    write_string(out, "id", game->id);
    write_string(out, "ruleset", game->terms.ruleset->name);
    write_string(out, "status", game_status_names[game->status]);
    write_integer(out, "version", game->version);
    if (game->mode == GAME_PREVIEW)
        write_boolean(out, "preview", true);
    if (game_has_ended(game))
        write_string(out, "end_reason", end_reason_names[game->end_reason]);
    if (game->status == GAME_FINISHED)
        write_string(out, "rematch", game->rematch);
    if (game->set_aside)
        write_boolean(out, "set_aside", true);
    write_terms(out, &game->terms, viewer.player);
    write_tournament(out, game);
    write_moment(out, "updated", game->updated);
    write_seats(out, game, viewers, parts);
    write_own_part(out, game, viewer.player);
    write_turn(out, game, viewer, parts);
    view_takeback_fields(out, game, viewer);
    if ((parts & VIEW_MOVES) && game->mode == GAME_LIVE)
        write_ahead(out, game, viewer, parts);
    if (parts & VIEW_STATE)
        write_state(out, game, viewers);
    if (parts & VIEW_FEATURES)
        write_features(out, game);
    write_fairness(out, game);
    if (parts & VIEW_ENTRIES)
        view_entries(out, "entries", game, &game->new_entries, viewers);
}
