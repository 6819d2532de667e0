#include "api/contests/ratings.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "api/base/thread.h"
#include "api/play/rated.h"
#include "db/rating_updates.h"

enum { GAMES_A_BATCH = 500, BOT_DEVIATION = 50 };

/* This much idle time adds as much deviation as one of Glicko's periods. */
#define IDLE_PERIOD (5 * DAY)

/* A player leaves the leaders after this long without a rated game. */
#define LONGEST_LISTING (60 * DAY)

/* Some rated games, in the order in which they are rated. */
struct rating_batch {
    struct rated_seat *seats;
    size_t count;
    struct rating_row **rating_of; /* for each seat; the seats of one player share one */
    struct change_columns changes;
};

struct glicko rating_at(const struct rating_row *row, int64_t time)
{
    struct glicko stored = {row->rating, row->deviation, row->volatility};

    if (row->games == 0)
        return GLICKO_NEWCOMER;
    return glicko_idle(stored, (double)MAX(time - row->played, 0) / (double)IDLE_PERIOD);
}

bool ratings_find(struct play *play, const struct ruleset *ruleset, const int64_t *players,
                  size_t count, struct glicko *ratings)
{
    struct rating_row row;
    struct rows rows;

    for (size_t i = 0; i < count; i++)
        ratings[i] = GLICKO_NEWCOMER;
    if (!play_queried(play, ratings_of_players(play->db, players, count, ruleset->name, &rows)))
        return false;
    while (ratings_next(&rows, &row))
        for (size_t i = 0; i < count; i++)
            if (players[i] == row.player)
                ratings[i] = rating_at(&row, time_now());
    return true;
}

static struct glicko bot_rating(const struct rated_seat *seat)
{
    const struct ruleset *ruleset = ruleset_find(seat->ruleset);
    double rating = seat->bot_rating;

    if (rating == 0 && ruleset)
        rating = rated_bot_rating(ruleset, seat->bot);

    /* Only a newer release's ruleset or level has none. */
    return rating == 0 ? GLICKO_NEWCOMER : (struct glicko){rating, BOT_DEVIATION, 0};
}

/* Each rival is one result, and together they weigh as much as one game. */
static struct glicko after_game(const struct rated_seat *seats, const struct glicko *before,
                                size_t count, size_t own)
{
    struct glicko_result results[MAX_SEATS];
    size_t rivals = 0;

    for (size_t i = 0; i < count; i++) {
        int ahead = (seats[own].rank < seats[i].rank) - (seats[own].rank > seats[i].rank);

        if (seats[i].team != seats[own].team)
            results[rivals++] = (struct glicko_result){before[i], .score = (1.0 + ahead) / 2};
    }
    for (size_t i = 0; i < rivals; i++)
        results[i].weight = 1.0 / (double)rivals;
    return rivals ? glicko_update(before[own], results, rivals) : before[own];
}

static void set_rating(struct rating_row *row, struct glicko rating, int64_t ended)
{
    double listing = glicko_periods_until(rating, PROVISIONAL_DEVIATION) * (double)IDLE_PERIOD;

    row->rating = rating.rating;
    row->deviation = rating.deviation;
    row->volatility = rating.volatility;
    row->games++;
    row->played = MAX(row->played, ended);
    row->listed_until = rating_is_provisional(rating)
                            ? 0
                            : row->played + (int64_t)MIN(listing, (double)LONGEST_LISTING);
}

static void rate_game(struct rating_batch *batch, size_t first, size_t count)
{
    const struct rated_seat *seats = batch->seats + first;
    struct change_columns *changes = &batch->changes;
    struct glicko before[MAX_SEATS];

    for (size_t i = 0; i < count; i++)
        before[i] = seats[i].player ? rating_at(batch->rating_of[first + i], seats[i].ended)
                                    : bot_rating(&seats[i]);
    for (size_t i = 0; i < count; i++) {
        struct glicko after = seats[i].player ? after_game(seats, before, count, i) : before[i];

        if (seats[i].player)
            set_rating(batch->rating_of[first + i], after, seats[i].ended);
        changes->games[first + i] = seats[i].game;
        changes->seats[first + i] = seats[i].seat;
        changes->before[first + i] = before[i].rating;
        changes->after[first + i] = after.rating;
        changes->deviations[first + i] = after.deviation;
    }
}

static int compare_holders(const void *left, const void *right)
{
    const struct rated_seat *one = *(const struct rated_seat *const *)left;
    const struct rated_seat *other = *(const struct rated_seat *const *)right;

    if (one->player != other->player)
        return one->player < other->player ? -1 : 1;
    return strcmp(one->ruleset, other->ruleset);
}

/* Sorting brings together the seats of one player in one ruleset, which then share a rating. */
static void share_ratings(struct rating_batch *batch, struct arena *arena)
{
    struct rated_seat **sorted = arena_array(arena, batch->count, sizeof(struct rated_seat *));
    struct rating_row *shared = NULL;

    for (size_t i = 0; i < batch->count; i++)
        sorted[i] = &batch->seats[i];
    qsort((void *)sorted, batch->count, sizeof(struct rated_seat *), compare_holders);
    for (size_t i = 0; i < batch->count; i++) {
        if (i == 0 || compare_holders((void *)&sorted[i - 1], (void *)&sorted[i]) != 0)
            shared = &sorted[i]->rating;
        batch->rating_of[sorted[i] - batch->seats] = shared;
    }
}

static struct rating_batch read_batch(struct rows *rows, struct arena *arena)
{
    size_t count = (size_t)rows->count;
    struct rating_batch batch = {
        arena_array(arena, count, sizeof *batch.seats),
        count,
        arena_array(arena, count, sizeof(struct rating_row *)),
        {
            count,
            .games = arena_array(arena, count, sizeof(const char *)),
            .seats = arena_array(arena, count, sizeof(int64_t)),
            .before = arena_array(arena, count, sizeof(double)),
            .after = arena_array(arena, count, sizeof(double)),
            .deviations = arena_array(arena, count, sizeof(double)),
        },
    };

    for (size_t i = 0; i < count; i++)
        rating_updates_next_seat(rows, &batch.seats[i]);
    share_ratings(&batch, arena);
    return batch;
}

static bool save_batch(struct db *db, const struct rating_batch *batch, struct arena *arena)
{
    size_t most = batch->count;
    struct rating_columns columns = {
        .players = arena_array(arena, most, sizeof(int64_t)),
        .games = arena_array(arena, most, sizeof(int64_t)),
        .played = arena_array(arena, most, sizeof(int64_t)),
        .listed_until = arena_array(arena, most, sizeof(int64_t)),
        .rulesets = arena_array(arena, most, sizeof(const char *)),
        .ratings = arena_array(arena, most, sizeof(double)),
        .deviations = arena_array(arena, most, sizeof(double)),
        .volatilities = arena_array(arena, most, sizeof(double)),
    };

    for (size_t i = 0; i < batch->count; i++) {
        const struct rated_seat *seat = &batch->seats[i];
        size_t row = columns.count;

        if (!seat->player || batch->rating_of[i] != &seat->rating)
            continue;
        columns.players[row] = seat->player;
        columns.rulesets[row] = seat->ruleset;
        columns.ratings[row] = seat->rating.rating;
        columns.deviations[row] = seat->rating.deviation;
        columns.volatilities[row] = seat->rating.volatility;
        columns.games[row] = seat->rating.games;
        columns.played[row] = seat->rating.played;
        columns.listed_until[row] = seat->rating.listed_until;
        columns.count++;
    }
    return rating_updates_save(db, &columns, &batch->changes);
}

/* Rates the games in these rows, and moves `after` on to the last of them. */
static bool rate_batch(struct db *db, struct rows *rows, int64_t *after, int64_t *games)
{
    struct arena arena = {0};
    struct rating_batch batch = read_batch(rows, &arena);

    for (size_t first = 0, end = 0; first < batch.count; first = end, ++*games) {
        *after = batch.seats[first].sequence;
        while (end < batch.count && end - first < MAX_SEATS && batch.seats[end].sequence == *after)
            end++;
        rate_game(&batch, first, end - first);
    }

    bool saved = save_batch(db, &batch, &arena);

    arena_free(&arena);
    return saved;
}

/* Rates all counted games past a sequence number, of one ruleset or with NULL of all. New games and
 * a recomputation both come through here, so they give the same. */
static bool rate_games(struct db *db, const char *ruleset, int64_t after, int64_t *games)
{
    for (bool more = true; more;) {
        struct rows rows;
        int64_t before = *games;
        bool rated = rating_updates_seats(db, ruleset, after, GAMES_A_BATCH, &rows) &&
                     (rows.count == 0 || rate_batch(db, &rows, &after, games));

        db_free_rows(db, &rows);
        if (!rated)
            return false;
        more = *games - before == GAMES_A_BATCH;
    }
    return true;
}

static bool rate_again(struct db *db, const char *ruleset, int64_t *games)
{
    rating_updates_clear(db, ruleset);
    return rate_games(db, ruleset, 0, games);
}

/* Every later rating may depend on an annulled game, so its ruleset is rated again from the start.
 */
static bool rate_counted(struct db *db, const struct rows *counted)
{
    int64_t first_added = INT64_MAX, games = 0;
    const char *done = "";
    struct counted_game game;

    for (struct rows rows = *counted; rating_updates_next_counted(&rows, &game);)
        if (game.rated && game.added)
            first_added = MIN(first_added, game.sequence);
    if (first_added < INT64_MAX && !rate_games(db, NULL, first_added - 1, &games))
        return false;
    for (struct rows rows = *counted; rating_updates_next_counted(&rows, &game);) {
        if (!game.rated || game.added || strcmp(game.ruleset, done) == 0)
            continue;
        if (!rate_again(db, game.ruleset, &games))
            return false;
        done = game.ruleset;
    }
    return true;
}

struct job_outcome run_ratings(struct job *job)
{
    struct db *db = job_db(job);
    struct rows counted;
    bool locked;

    db_begin(db);
    if (!rating_updates_lock(db, &locked))
        return job_failed();
    if (!locked)
        return job_again_in(1);
    if (!rating_updates_count(db, GAMES_A_BATCH, &counted) || !rate_counted(db, &counted) ||
        !db_commit(db))
        return job_failed();
    return counted.count ? job_again_in(0) : job_done();
}

bool ratings_recompute(struct play *play, int64_t *games)
{
    bool locked = false;

    *games = 0;
    db_begin(play->db);
    while (rating_updates_lock(play->db, &locked) && !locked)
        thread_sleep(100 * MILLISECOND);
    return play_queried(play, locked && rate_again(play->db, NULL, games) && db_commit(play->db));
}
