#include "api/contests/ratings.h"

#include <string.h>
#include <sys/param.h>

#include "api/base/thread.h"
#include "api/contests/rating_table.h"
#include "api/play/rated.h"
#include "db/rating_updates.h"

enum { GAMES_A_BATCH = 500, BOT_DEVIATION = 50 };

/* This much idle time adds as much deviation as one of Glicko's periods. */
#define IDLE_PERIOD (5 * DAY)

/* A player leaves the leaders after this long without a rated game. */
#define LONGEST_LISTING (60 * DAY)

struct rating_run {
    struct rating_table table;
    int64_t after; /* the sequence number of the last game that is rated */
    int64_t games;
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

/* Adds a row to `changes` for each seat. It fails only for want of memory. */
static bool rate_game(struct rating_run *run, const struct rated_seat *seats, size_t count,
                      struct change_columns *changes)
{
    struct rating_row *rows[MAX_SEATS];
    struct glicko before[MAX_SEATS];

    for (size_t i = 0; i < count; i++) {
        rows[i] = seats[i].player ? rating_table_find(&run->table, &seats[i]) : NULL;
        if (seats[i].player && !rows[i])
            return false;
        before[i] = rows[i] ? rating_at(rows[i], seats[i].ended) : bot_rating(&seats[i]);
    }
    for (size_t i = 0; i < count; i++) {
        struct glicko after = rows[i] ? after_game(seats, before, count, i) : before[i];
        size_t row = changes->count++;

        if (rows[i])
            set_rating(rows[i], after, seats[i].ended);
        changes->games[row] = seats[i].game;
        changes->seats[row] = seats[i].seat;
        changes->before[row] = before[i].rating;
        changes->after[row] = after.rating;
        changes->deviations[row] = after.deviation;
    }
    run->after = seats[0].sequence;
    run->games++;
    return true;
}

static bool rate_batch(struct rating_run *run, struct db *db, struct rows *rows,
                       struct arena *scratch)
{
    size_t most = (size_t)rows->count, count = 0;
    struct change_columns changes = {
        .games = arena_array(scratch, most, sizeof(const char *)),
        .seats = arena_array(scratch, most, sizeof(int64_t)),
        .before = arena_array(scratch, most, sizeof(double)),
        .after = arena_array(scratch, most, sizeof(double)),
        .deviations = arena_array(scratch, most, sizeof(double)),
    };
    struct rated_seat seats[MAX_SEATS], seat;

    while (rating_updates_next_seat(rows, &seat)) {
        if (count > 0 && (seat.sequence != seats[0].sequence || count == MAX_SEATS)) {
            if (!rate_game(run, seats, count, &changes))
                return false;
            count = 0;
        }
        seats[count++] = seat;
    }
    return count == 0 ||
           (rate_game(run, seats, count, &changes) && rating_updates_save_changes(db, &changes));
}

/* Rates all counted games past a sequence number, of one ruleset or with NULL of all, and adds
 * their number to `games`. New games and a recomputation both come through here, so they give the
 * same. */
static bool rate_games(struct db *db, const char *ruleset, int64_t after, int64_t *games)
{
    struct rating_run run = {.after = after};
    bool rated = true;

    for (bool more = true; rated && more;) {
        struct arena scratch = {0};
        struct rows rows;
        int64_t before = run.games;

        rated = rating_updates_seats(db, ruleset, run.after, GAMES_A_BATCH, &rows) &&
                rate_batch(&run, db, &rows, &scratch);
        more = run.games - before >= GAMES_A_BATCH;
        db_free_rows(db, &rows);
        arena_free(&scratch);
    }
    rated = rated && rating_table_save(&run.table, db);
    *games += run.games;
    rating_table_free(&run.table);
    return rated;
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
    return counted.count == GAMES_A_BATCH ? job_again_in(0) : job_done();
}

/* A result or an annulment may still wait for the job, for instance while no server runs. */
static bool count_all_waiting(struct db *db)
{
    for (bool more = true; more;) {
        struct rows counted;

        if (!rating_updates_count(db, GAMES_A_BATCH, &counted))
            return false;
        more = counted.count > 0;
        db_free_rows(db, &counted);
    }
    return true;
}

bool ratings_recompute(struct play *play, int64_t *games)
{
    bool locked = false;

    *games = 0;
    db_begin(play->db);
    while (rating_updates_lock(play->db, &locked) && !locked)
        thread_sleep(100 * MILLISECOND);
    return play_queried(play, locked && count_all_waiting(play->db) &&
                                  rate_again(play->db, NULL, games) && db_commit(play->db));
}
