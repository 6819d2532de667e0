#include "api/engine/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/time.h"

enum { MOST_PROCESSES = 256, READ_END = 0, WRITE_END = 1 };

/* The running processes' groups, with 0 in each free place. A group of its own lets us kill all
 * that a command has started, but a terminal's Ctrl-C no longer reaches it. */
static _Atomic pid_t groups[MOST_PROCESSES];

static void replace_group(pid_t old, pid_t new)
{
    for (int i = 0; i < MOST_PROCESSES; i++)
        if (atomic_compare_exchange_strong(&groups[i], &(pid_t){old}, new))
            return;
}

static void kill_groups_and_end(int number)
{
    for (int i = 0; i < MOST_PROCESSES; i++) {
        pid_t group = groups[i];

        if (group)
            kill(-group, SIGKILL);
    }
    (void)raise(number);
}

static void handle_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    const struct sigaction handler = {.sa_handler = kill_groups_and_end, .sa_flags = SA_RESETHAND};

    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction before;

        /* nohup's choice stands. */
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &handler, NULL);
    }
    (void)signal(SIGPIPE, SIG_IGN);
}

/* Returns an error's number, or 0. Signals wait until the new group is on the list. */
static int spawn(pid_t *id, const char *command, int input, int output)
{
    char *const arguments[] = {(char *)"sh", (char *)"-c", (char *)command, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t restored, all, before;

    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    posix_spawnattr_setsigmask(&attributes, &before);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);

    int error = posix_spawn(id, "/bin/sh", &actions, &attributes, arguments, environ);

    if (!error)
        replace_group(0, *id);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

bool process_start(struct process *process, const char *command, size_t longest_line)
{
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    pid_t id = 0;

    handle_signals();

    bool piped = pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0 &&
                 fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK) == 0;
    int error = piped ? spawn(&id, command, input[READ_END], output[WRITE_END]) : errno;

    close(input[READ_END]);
    close(output[WRITE_END]);
    if (error) {
        close(input[WRITE_END]);
        close(output[READ_END]);
        errno = error;
        return false;
    }
    *process = (struct process){id, input[WRITE_END],
                                .output = {.fd = output[READ_END], .longest = longest_line}};
    return true;
}

static bool await(int fd, short events, int64_t deadline)
{
    for (int64_t left; (left = deadline - time_monotonic()) > 0;)
        if (poll(&(struct pollfd){.fd = fd, .events = events}, 1, (int)(left / MILLISECOND) + 1) >
            0)
            return true;
    return false;
}

enum process_status process_write(struct process *process, const char *bytes, size_t count,
                                  int64_t deadline)
{
    while (count > 0) {
        ssize_t written = write(process->input, bytes, count);

        if (written >= 0) {
            bytes += written;
            count -= (size_t)written;
        } else if (errno != EAGAIN && errno != EINTR) {
            return PROCESS_GONE;
        } else if (!await(process->input, POLLOUT, deadline)) {
            return PROCESS_LATE;
        }
    }
    return PROCESS_OK;
}

enum process_status process_read(struct process *process, const char **line, size_t *length,
                                 int64_t deadline)
{
    enum line_status status;

    while ((status = lines_take(&process->output, line, length)) == LINE_PENDING) {
        if (!await(process->output.fd, POLLIN, deadline))
            return PROCESS_LATE;
        lines_fill(&process->output);
    }
    if (status == LINE_TOO_LONG)
        return PROCESS_LINE_TOO_LONG;
    return status == LINE_READ ? PROCESS_OK : PROCESS_GONE;
}

void process_stop(struct process *process, int64_t deadline)
{
    const char *line;
    size_t length;

    if (!process->id)
        return;
    close(process->input);
    while (process_read(process, &line, &length, deadline) == PROCESS_OK)
        continue;
    /* The second is for a process that has left its group. Until waitpid(), the id stays its own.
     */
    kill(-process->id, SIGKILL);
    kill(process->id, SIGKILL);
    replace_group(process->id, 0);
    while (waitpid(process->id, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(process->output.fd);
    lines_free(&process->output);
    *process = (struct process){0};
}
