/* bastide verify: replays an export, or every stored game, and reports any that differs. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/audit/audit.h"
#include "api/commands/commands.h"
#include "api/http/charset.h"
#include "db/games.h"

enum { CHUNK_BYTES = 64 * 1024, MAX_EXPORT_MEGABYTES = 64, GAMES_A_BATCH = 100, ID_SIZE = 64 };

struct count {
    int games, differing;
};

/* A file's own words may be in a sentence, and are not to drive the terminal. */
static void report(FILE *out, const char *subject, const char *sentence)
{
    (void)fprintf(out, "%s: ", subject);
    for (; *sentence; sentence++)
        (void)fputc((unsigned char)*sentence < ' ' ? '?' : *sentence, out);
    (void)fputc('\n', out);
}

static bool read_all(FILE *file, struct buffer *text, struct problem *problem)
{
    for (size_t got = 1; got > 0; text->length += got) {
        if (text->length > (size_t)MAX_EXPORT_MEGABYTES << 20)
            return fail(problem, PROBLEM_BODY_TOO_LARGE, "An export may have %d MB.",
                        MAX_EXPORT_MEGABYTES);
        got = fread(buffer_room(text, CHUNK_BYTES), 1, CHUNK_BYTES, file);
    }
    return !ferror(file) || fail(problem, PROBLEM_UNREADABLE_BODY, "%s", strerror(errno));
}

static bool read_file(const char *path, struct buffer *text, struct problem *problem)
{
    if (strcmp(path, "-") == 0)
        return read_all(stdin, text, problem);

    FILE *file = fopen(path, "rb");

    if (!file)
        return fail(problem, PROBLEM_NOT_FOUND, "%s", strerror(errno));

    bool read = read_all(file, text, problem);

    (void)fclose(file);
    return read;
}

static bool verify_file(const char *path)
{
    struct buffer text = {0};
    struct problem problem;
    bool sound = read_file(path, &text, &problem) && charset_decode(&text, NULL, &problem) &&
                 audit_export(buffer_string(&text), text.length, &problem);

    buffer_free(&text);
    if (sound)
        report(stdout, path, "The secret fits its commitment, and the log replays to the result.");
    else
        report(stderr, path, problem.detail);
    return sound;
}

/* False if the database fails, which says nothing about the game. */
static bool verify_game(const struct service *service, struct db *db, const char *id,
                        struct count *count)
{
    struct arena arena = {0};
    struct play play = {service, db, .arena = &arena};
    bool sound = audit_stored(&play, id);

    arena_free(&arena);
    if (db_failure(db)->kind != DB_NO_FAILURE)
        return false;
    count->games++;
    if (sound)
        return true;
    report(stdout, id, play.problem.detail);
    count->differing++;
    return true;
}

static bool verify_games(const struct service *service, struct db *db, struct count *count)
{
    char last[ID_SIZE] = "";
    struct rows ids;

    do {
        db_forget_rows(db);
        if (!games_ids(db, last, GAMES_A_BATCH, &ids))
            return false;
        while (rows_next(&ids)) {
            (void)snprintf(last, sizeof last, "%s", row_text(&ids, 0));
            if (!verify_game(service, db, last, count))
                return false;
        }
    } while (ids.count == GAMES_A_BATCH);
    return true;
}

static bool verify_database(void)
{
    struct service service;
    struct count count = {0};

    if (!service_open(&service))
        return false;

    struct db *db = db_acquire(service.pool);
    bool complete = verify_games(&service, db, &count);

    if (!complete)
        report(stderr, "bastide: cannot read the games", db_failure(db)->message);
    else
        printf("%d game%s checked, %d differing.\n", count.games, plural(count.games),
               count.differing);
    db_release(db);
    service_close(&service);
    return complete && count.differing == 0;
}

int command_verify(int argc, char **argv)
{
    if (argc > 2 || (argc == 2 && argv[1][0] == '-' && argv[1][1])) {
        (void)fputs("Usage: bastide verify [FILE]\n", stderr);
        return EXIT_USAGE;
    }
    return (argc == 2 ? verify_file(argv[1]) : verify_database()) ? EXIT_SUCCESS : EXIT_FAILURE;
}
