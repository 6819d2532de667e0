#include "api/server/linger.h"

#include <errno.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <unistd.h>

#include "api/base/time.h"

#define LINGER_TIME (5 * SECOND)

void lingering_add(struct lingering *lingering, int socket)
{
    if (lingering->count == MAX_LINGERING) {
        close(socket);
        return;
    }
    shutdown(socket, SHUT_WR);
    lingering->sockets[lingering->count] = socket;
    lingering->deadlines[lingering->count++] = time_monotonic() + LINGER_TIME;
}

int lingering_watch(const struct lingering *lingering, struct pollfd *watched)
{
    for (int i = 0; i < lingering->count; i++)
        watched[i] = (struct pollfd){.fd = lingering->sockets[i], .events = POLLIN};
    return lingering->count;
}

static bool still_open(int socket)
{
    char discarded[32 * 1024];
    ssize_t count = recv(socket, discarded, sizeof discarded, MSG_DONTWAIT);

    return count > 0 || (count < 0 && errno == EAGAIN);
}

void lingering_drain(struct lingering *lingering, int64_t now)
{
    int kept = 0;

    for (int i = 0; i < lingering->count; i++) {
        if (still_open(lingering->sockets[i]) && now < lingering->deadlines[i]) {
            lingering->sockets[kept] = lingering->sockets[i];
            lingering->deadlines[kept++] = lingering->deadlines[i];
        } else {
            close(lingering->sockets[i]);
        }
    }
    lingering->count = kept;
}
