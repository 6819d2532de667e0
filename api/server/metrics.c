#include "api/server/metrics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "api/base/time.h"
#include "api/version.h"

enum { FIRST_STATUS = 200, STATUSES = 400, MAX_GAUGES = 32, LABELS_SIZE = 160 };

static const int64_t bounds[] = {
    MILLISECOND,       5 * MILLISECOND / 2, 5 * MILLISECOND, 10 * MILLISECOND, 25 * MILLISECOND,
    100 * MILLISECOND, 250 * MILLISECOND,   SECOND,          5 * SECOND,       INT64_MAX,
};

enum { BOUNDS = sizeof bounds / sizeof *bounds };

struct route_counts {
    _Atomic int64_t by_bound[BOUNDS];
    _Atomic int64_t busy;
    _Atomic int64_t by_status[STATUSES];
};

struct metrics {
    int64_t started;
    struct {
        const char *name, *help;
        const atomic_int *value;
    } gauges[MAX_GAUGES];
    int gauge_count;

    const struct route *routes;
    size_t route_count;
    struct route_counts counts[]; /* one more than routes: the last is for no route */
};

struct metrics *metrics_open(const struct route *routes)
{
    size_t count = 0;

    while (routes[count].method)
        count++;

    struct metrics *metrics = must_alloc(sizeof *metrics + (count + 1) * sizeof *metrics->counts);

    metrics->started = time_now();
    metrics->routes = routes;
    metrics->route_count = count;
    return metrics;
}

void metrics_close(struct metrics *metrics)
{
    free(metrics);
}

void metrics_watch(struct metrics *metrics, const char *name, const char *help,
                   const atomic_int *value)
{
    if (metrics->gauge_count == MAX_GAUGES)
        abort();
    metrics->gauges[metrics->gauge_count].name = name;
    metrics->gauges[metrics->gauge_count].help = help;
    metrics->gauges[metrics->gauge_count++].value = value;
}

void metrics_count(struct metrics *metrics, const struct route *route, int status, int64_t busy)
{
    struct route_counts *counts =
        &metrics->counts[route ? (size_t)(route - metrics->routes) : metrics->route_count];
    int bound = 0;

    if (status < FIRST_STATUS || status >= FIRST_STATUS + STATUSES)
        return;
    while (busy > bounds[bound])
        bound++;
    counts->by_status[status - FIRST_STATUS]++;
    counts->by_bound[bound]++;
    counts->busy += busy;
}

static void add_heading(struct buffer *out, const char *name, const char *type, const char *help)
{
    buffer_format(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void add_single(struct buffer *out, const char *name, const char *type, const char *help,
                       double value)
{
    add_heading(out, name, type, help);
    buffer_format(out, "%s %.15g\n", name, value);
}

static void add_statuses(struct buffer *out, const char *name, const char *labels,
                         const struct route_counts *counts)
{
    for (int i = 0; i < STATUSES; i++)
        if (counts->by_status[i])
            buffer_format(out, "%s{%s,status=\"%d\"} %" PRId64 "\n", name, labels, FIRST_STATUS + i,
                          counts->by_status[i]);
}

static void add_histogram(struct buffer *out, const char *name, const char *labels,
                          const struct route_counts *counts)
{
    int64_t up_to[BOUNDS], total = 0;

    for (int i = 0; i < BOUNDS; i++)
        up_to[i] = total += counts->by_bound[i];
    if (total == 0)
        return;
    for (int i = 0; i < BOUNDS - 1; i++)
        buffer_format(out, "%s_bucket{%s,le=\"%g\"} %" PRId64 "\n", name, labels,
                      (double)bounds[i] / SECOND, up_to[i]);
    buffer_format(out, "%s_bucket{%s,le=\"+Inf\"} %" PRId64 "\n", name, labels, total);
    buffer_format(out, "%s_sum{%s} %.6f\n", name, labels, (double)counts->busy / SECOND);
    buffer_format(out, "%s_count{%s} %" PRId64 "\n", name, labels, total);
}

static void add_each_route(const struct metrics *metrics, struct buffer *out, const char *name,
                           void (*add)(struct buffer *, const char *name, const char *labels,
                                       const struct route_counts *))
{
    for (size_t i = 0; i <= metrics->route_count; i++) {
        const struct route *route = &metrics->routes[i];
        char labels[LABELS_SIZE];
        struct text text = text_in(labels, sizeof labels);

        text_add(&text, "method=\"%s\",route=\"%s\"", route->method ? route->method : "other",
                 route->method ? route->pattern : "other");
        add(out, name, labels, &metrics->counts[i]);
    }
}

static double resident_bytes(void)
{
    FILE *file = fopen("/proc/self/statm", "re");
    char line[128] = {0};
    char *after_size;

    if (!file)
        return 0;
    (void)!fgets(line, sizeof line, file);
    (void)fclose(file);
    (void)strtoll(line, &after_size, 10);
    return strtod(after_size, NULL) * (double)sysconf(_SC_PAGESIZE);
}

static void add_process(const struct metrics *metrics, struct buffer *out)
{
    add_heading(out, "bastide_build_info", "gauge", "The version of the program.");
    buffer_add_string(out, "bastide_build_info{version=\"" BASTIDE_VERSION "\"} 1\n");
    add_single(out, "process_cpu_seconds_total", "counter", "CPU time spent, user and system.",
               (double)clock() / CLOCKS_PER_SEC);
    add_single(out, "process_resident_memory_bytes", "gauge", "Resident memory.", resident_bytes());
    add_single(out, "process_start_time_seconds", "gauge", "When the process started, since 1970.",
               (double)metrics->started / SECOND);
}

static const char *type_of(const char *name)
{
    const char *suffix = strrchr(name, '_');

    return suffix && strcmp(suffix, "_total") == 0 ? "counter" : "gauge";
}

void metrics_describe(const struct metrics *metrics, struct buffer *out)
{
    static const char requests[] = "bastide_http_requests_total";
    static const char duration[] = "bastide_http_request_duration_seconds";

    add_heading(out, requests, "counter", "Requests that have ended.");
    add_each_route(metrics, out, requests, add_statuses);
    add_heading(out, duration, "histogram", "Time to make an answer, less any wait for news.");
    add_each_route(metrics, out, duration, add_histogram);
    for (int i = 0; i < metrics->gauge_count; i++)
        add_single(out, metrics->gauges[i].name, type_of(metrics->gauges[i].name),
                   metrics->gauges[i].help, *metrics->gauges[i].value);
    add_process(metrics, out);
}
