/* bastide admin: the operator's tasks, which work straight on the database. */
#include "api/commands/admin.h"

#include <stdlib.h>
#include <string.h>

#include "api/accounts/sign_up.h"
#include "api/base/utf8.h"
#include "api/commands/commands.h"
#include "api/http/input.h"
#include "api/moderation/actions.h"

static const struct task {
    const char *name;
    const char *usage; /* a flag is taken only if it stands here */
    int least, most;   /* words */
    const char *about;
    bool (*run)(struct admin *);
} tasks[] = {
    {"link", "PLAYER [--days N]", 1, 1,
     "Prints a link that signs the player in once, within 15 minutes or N days.", admin_link},
    {"invite", "[LABEL] [--uses N] [--days N]", 0, 1,
     "Prints a link with which one person, or N, may sign up within 14 days.", admin_invite},
    {"reserve", "[NAME]", 0, 1, "Keeps a name from newcomers, or lists the names that are kept.",
     admin_reserve},
    {"unreserve", "NAME", 1, 1, "Frees a reserved name.", admin_unreserve},
    {"moderators", "", 0, 0, "Lists the moderators.", admin_moderators},
    {"appoint", "PLAYER [REASON]", 1, 2, "Makes the player a moderator.", admin_act},
    {"demote", "PLAYER [REASON]", 1, 2, "Makes a moderator an ordinary player again.", admin_act},
    {"reports", "", 0, 0, "Prints the open reports, a JSON object a line.", admin_reports},
    {"dismiss", "REASON --report N", 1, 1, "Closes a report and does nothing else.", admin_act},
    {"warn", "PLAYER REASON [--report N]", 2, 2, "Sends the player a warning.", admin_act},
    {"mute", "PLAYER REASON [--days N] [--report N]", 2, 2,
     "Stops the player from writing to others, for 7 days or N.", admin_act},
    {"unmute", "PLAYER REASON", 2, 2, "Ends a mute.", admin_act},
    {"suspend", "PLAYER REASON [--days N] [--report N]", 2, 2,
     "Leaves the player only reading, for 7 days or N.", admin_act},
    {"reinstate", "PLAYER REASON", 2, 2, "Ends a suspension.", admin_act},
    {"rename", "PLAYER NAME REASON [--report N]", 3, 3,
     "Gives the player another name, which may be a reserved one.", admin_act},
    {"remove-display-name", "PLAYER REASON [--report N]", 2, 2, "Clears the player's display name.",
     admin_act},
    {"remove-message", "GAME MESSAGE REASON [--report N]", 3, 3, "Removes a message, by its id.",
     admin_act},
    {"remove-title", "GAME REASON [--report N]", 2, 2, "Removes a game's title.", admin_act},
    {"remove-club-name", "CLUB REASON [--report N]", 2, 2, "Removes a club's name and description.",
     admin_act},
    {"remove-tournament-name", "TOURNAMENT REASON [--report N]", 2, 2,
     "Removes a tournament's name, and its games' titles.", admin_act},
    {"cancel-game", "GAME REASON [--report N]", 2, 2, "Cancels a game that has not ended.",
     admin_act},
    {"annul-game", "GAME", 1, 1, "Takes a finished game out of the ratings and the records.",
     admin_annul_game},
    {"recompute-ratings", "", 0, 0, "Works out all ratings again from the results.",
     admin_recompute_ratings},
    {0},
};

void admin_describe(FILE *out)
{
    for (const struct task *task = tasks; task->name; task++)
        (void)fprintf(out, "  bastide admin %s%s%s\n      %s\n", task->name,
                      *task->usage ? " " : "", task->usage, task->about);
}

static const struct task *find_task(const char *name)
{
    struct nearest nearest = {.typed = name};

    for (const struct task *task = tasks; task->name; task++) {
        if (strcmp(task->name, name) == 0)
            return task;
        nearest_offer(&nearest, task->name);
    }
    (void)fprintf(
        stderr,
        "bastide: admin has no task \"%s\". Did you mean \"%s\"? See bastide admin --help.\n", name,
        nearest.name);
    return NULL;
}

static bool read_flag(struct admin *admin, const struct task *task, const char *flag,
                      const char *value)
{
    const struct input flags[] = {
        {"--days", .integer = &admin->days, .required = true, .min = 1, .max = MAX_SANCTION_DAYS},
        {"--uses", .integer = &admin->uses, .required = true, .min = 1, .max = MAX_INVITATION_USES},
        {"--report", .integer = &admin->report, .required = true, .min = 1, .max = INT64_MAX},
    };

    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (strcmp(flag, flags[i].name) == 0 && strstr(task->usage, flag))
            return input_text(value, &flags[i], &admin->play.problem);
    return fail(&admin->play.problem, PROBLEM_UNKNOWN_FIELD, "%s takes no flag %s.", task->name,
                flag);
}

static bool read_arguments(struct admin *admin, const struct task *task, char **argv)
{
    struct problem *problem = &admin->play.problem;
    int count = 0;

    for (; *argv; argv++) {
        if (utf8_valid_length(*argv, strlen(*argv)) < strlen(*argv))
            return fail(problem, PROBLEM_INVALID_FIELD, "The arguments must be UTF-8.");
        if (strncmp(*argv, "--", 2) == 0) {
            if (!read_flag(admin, task, argv[0], argv[1]))
                return false;
            argv++;
        } else if (count == task->most) {
            return fail(problem, PROBLEM_INVALID_FIELD,
                        "There are too many arguments. Put a text of several words in quotes.");
        } else {
            const struct input word = {"An argument", .text = &admin->words[count++],
                                       .required = true, .min = 1, .max = MAX_REASON_LENGTH};

            if (!input_text(*argv, &word, problem))
                return false;
        }
    }
    return count >= task->least || fail(problem, PROBLEM_MISSING_FIELD, "An argument is missing.");
}

static bool run_task(struct admin *admin, const struct task *task, const struct service *service)
{
    struct arena arena = {0};

    admin->play = (struct play){service, db_acquire(service->pool), .arena = &arena};

    bool done = task->run(admin);

    if (!done)
        (void)fprintf(stderr, "bastide: %s\n", admin->play.problem.detail);
    db_release(admin->play.db);
    arena_free(&arena);
    admin->play = (struct play){0};
    return done;
}

int command_admin(int argc, char **argv)
{
    if (argc < 2) {
        (void)fputs("Usage:\n", stderr);
        admin_describe(stderr);
        return EXIT_USAGE;
    }

    const struct task *task = find_task(argv[1]);
    struct admin admin = {.task = argv[1]};
    struct service service;

    if (!task)
        return EXIT_USAGE;
    if (!read_arguments(&admin, task, argv + 2)) {
        (void)fprintf(stderr, "bastide: %s\nUsage: bastide admin %s %s\n",
                      admin.play.problem.detail, task->name, task->usage);
        return EXIT_USAGE;
    }
    if (!service_open(&service))
        return EXIT_FAILURE;

    bool done = migrate(&service) && run_task(&admin, task, &service);

    service_close(&service);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
