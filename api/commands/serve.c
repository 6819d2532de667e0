/* bastide serve: migrates, then serves and runs jobs until SIGTERM or SIGINT. */
#include <jansson.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

#include "api/accounts/auth.h"
#include "api/base/log.h"
#include "api/commands/commands.h"
#include "api/commands/job_kinds.h"
#include "api/commands/routes.h"
#include "api/jobs/runner.h"
#include "api/play/repair.h"
#include "api/server/metrics.h"
#include "api/server/server.h"

/* Blocked before any thread starts, so that only sigwait sees them. */
static void block_signals(sigset_t *stop_signals)
{
    (void)signal(SIGPIPE, SIG_IGN);
    sigemptyset(stop_signals);
    sigaddset(stop_signals, SIGTERM);
    sigaddset(stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, stop_signals, NULL);
}

static bool run(struct server *server, const struct service *service, const sigset_t *stop_signals)
{
    char place[ENDPOINT_TEXT_SIZE];
    int received;

    if (!jobs_start(service, &job_table))
        return false;

    bool started = server_start(server);

    if (started) {
        endpoint_to_text(&service->settings.listen, place);
        printf("Bastide is listening on http://%s\n", place);
        (void)fflush(stdout);
        sigwait(stop_signals, &received);
        log_event(LOG_INFO, "stopping", "Finishing the requests under way.");
        server_drain(server);
    }
    jobs_stop();
    return started;
}

static bool serve(struct service *service)
{
    sigset_t stop_signals;

    block_signals(&stop_signals);
    json_object_seed(0); /* jansson's own seeding is not safe between threads everywhere */

    service->authenticator = &token_authenticator;

    struct server *server = server_open(service, routes);

    if (!server)
        return false;
    metrics_watch(service->metrics, "bastide_jobs_set_aside",
                  "Jobs in the database that failed or crashed too often to run again.",
                  jobs_set_aside());
    service->settings.listen = server_endpoint(server);
    metrics_watch(service->metrics, "bastide_games_rebuilt_total",
                  "Damaged games that were rebuilt from their logs.", &games_rebuilt);
    metrics_watch(service->metrics, "bastide_games_set_aside_total",
                  "Damaged games that their logs could not restore.", &games_set_aside);

    bool served = run(server, service, &stop_signals);

    server_close(server);
    return served;
}

int command_serve(int argc, char **argv)
{
    struct service service;

    (void)argc, (void)argv;
    if (!service_open(&service))
        return EXIT_FAILURE;

    bool served = migrate(&service) && serve(&service);

    service_close(&service);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
