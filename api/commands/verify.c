/* bastide verify: replays an export, or every stored game, and reports any that differs. */
#include <stdlib.h>

#include "api/audit/audit.h"
#include "api/audit/export_file.h"
#include "api/commands/commands.h"
#include "db/games.h"

enum { GAMES_A_BATCH = 100, ID_SIZE = 64 };

struct count {
    int games, differing;
};

/* A sentence may quote the file, so control characters are kept from the terminal. */
static void report(FILE *out, const char *subject, const char *sentence)
{
    (void)fprintf(out, "%s: ", subject);
    for (; *sentence; sentence++)
        (void)fputc((unsigned char)*sentence < ' ' ? '?' : *sentence, out);
    (void)fputc('\n', out);
}

static bool verify_file(const char *path)
{
    struct problem problem;
    FILE *file = export_file_open(path, &problem);
    bool sound = file && audit_export(file, &problem);

    if (file)
        (void)fclose(file);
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
