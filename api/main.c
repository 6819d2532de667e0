/* The program: finds the command that its first argument names. */
#include <stdlib.h>
#include <string.h>

#include "api/commands/commands.h"
#include "api/version.h"

static const struct command {
    const char *name;
    const char *arguments; /* "" if it takes none */
    const char *about;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"serve", "", "Migrates the database, then serves HTTP and runs jobs.", command_serve},
    {"migrate", "", "Only migrates the database.", command_migrate},
    {"admin", "TASK ...", "Lets people in, and moderates. bastide admin --help lists the tasks.",
     command_admin},
    {"verify", "[FILE]", "Replays an export, or every stored game, and reports any that differs.",
     command_verify},
    {"engine", "", "Offers the rules and the bots on standard input and output, as lines of JSON.",
     command_engine},
    {"playout", PLAYOUT_USAGE, "Plays random games on one thread, and reports their speed as JSON.",
     command_playout},
    {"match", MATCH_USAGE, "Plays bots against each other, and reports who wins as JSON.",
     command_match},
    {"balance", BALANCE_USAGE,
     "Plays two greedy bots, and judges a set of tiles by its discards, points and wins.",
     command_balance},
    {0},
};

static void describe(const struct command *command, FILE *out)
{
    (void)fprintf(out, "  bastide %s%s%s\n      %s\n", command->name,
                  *command->arguments ? " " : "", command->arguments, command->about);
}

/* Of one command, or with NULL of all. */
static void print_help(const struct command *only, FILE *out)
{
    (void)fputs("Bastide serves Carcassonne and other table games over HTTP.\n\nUsage:\n", out);
    for (const struct command *command = commands; command->name; command++)
        if (!only || command == only)
            describe(command, out);
    if (!only)
        (void)fputs("  bastide --help | --version\n", out);
    if (only && only->run == command_admin)
        admin_describe(out);
    if (!only || only->run == command_serve) {
        (void)fputs("\nSettings, from the environment, with their defaults:\n", out);
        settings_describe(out);
    }
}

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static int run(const struct command *command, int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (asks_for_help(argv[i])) {
            print_help(command, stdout);
            return EXIT_SUCCESS;
        }
    }
    if (argc > 1 && !*command->arguments) {
        (void)fprintf(stderr, "bastide: %s takes no argument such as \"%s\". %s\n", command->name,
                      argv[1],
                      command->run == command_engine
                          ? "Its requests come on standard input: see man bastide."
                          : "Its settings come from the environment: see bastide --help.");
        return EXIT_USAGE;
    }
    return command->run(argc, argv);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_help(NULL, stderr);
        return EXIT_USAGE;
    }
    if (asks_for_help(argv[1]) || strcmp(argv[1], "help") == 0) {
        print_help(NULL, stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("bastide " BASTIDE_VERSION);
        return EXIT_SUCCESS;
    }

    struct nearest nearest = {.typed = argv[1]};

    for (const struct command *command = commands; command->name; command++) {
        if (strcmp(argv[1], command->name) == 0)
            return run(command, argc - 1, argv + 1);
        nearest_offer(&nearest, command->name);
    }
    (void)fprintf(stderr,
                  "bastide: there is no command \"%s\". Did you mean \"%s\"? See bastide --help.\n",
                  argv[1], nearest.name);
    return EXIT_USAGE;
}
