/*
 * The benchmark's load: each client plays random base games, or reads one path, without a pause.
 * It prints one line of JSON, whose `count` is of moves or of reads. A request that fails ends it.
 */
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "tests/bench/caller.h"

enum { MOST_CLIENTS = 256, MOST_MOVES = 1024, WORD_ROOM = 256 };

struct plan {
    int port, clients;
    double seconds;
    size_t count; /* the most timed requests of one client */
    const char *work, *token;
};

struct client {
    const struct plan *plan;
    pthread_t thread;
    unsigned number, seed;
    double end;
    float *waits; /* in seconds, one for each timed request */
    size_t done;
    size_t further_moves; /* those that shared a request with another */
    char names[2][WORD_ROOM], tokens[2][WORD_ROOM];
    struct bench_client caller;
};

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool goes_on(const struct client *client)
{
    return client->done < client->plan->count && now() < client->end;
}

static void timed_call(struct client *client, struct bench_request call)
{
    double start = now();

    caller_call(&client->caller, call);
    client->waits[client->done++] = (float)(now() - start);
}

/* Copies what stands between `opening` and the next quotation mark in the last reply. */
static void copy_quoted(const struct client *client, const char *opening, char out[WORD_ROOM])
{
    const char *start = strstr(client->caller.reply, opening);

    if (!start)
        give_up(opening, "not in the reply");
    start += strlen(opening);
    snprintf(out, WORD_ROOM, "%.*s", (int)strcspn(start, "\""), start);
}

/* The end of the JSON object that starts at `at`. No string in a move holds a brace. */
static const char *object_end(const char *at)
{
    for (int depth = 0;; at++) {
        at += strcspn(at, "{}");
        depth += *at == '{' ? 1 : -1;
        if (depth == 0)
            return at + 1;
    }
}

/* One of the objects in the list that starts at `at`, or NULL if it has none. */
static const char *choose_from(struct client *client, const char *at)
{
    const char *moves[MOST_MOVES];
    unsigned count = 0;

    for (; at[1] == '{' && *at != ']' && count < MOST_MOVES; at = object_end(at + 1))
        moves[count++] = at + 1;
    return count ? moves[rand_r(&client->seed) % count] : NULL;
}

/* Takes one of the last view's turn.moves, and with it one of its next_moves if it has any. False
 * if the view lists no move. */
static bool choose_move(struct client *client, char body[WORD_ROOM])
{
    static const char key[] = ",\"next_moves\":";
    const char *list = strstr(client->caller.body, "\"moves\":[");
    const char *move = list ? choose_from(client, strchr(list, '[')) : NULL;

    if (!move)
        return false;

    size_t length = (size_t)(object_end(move) - move);
    const char *field = memmem(move, length, key, strlen(key));
    const char *next = field ? choose_from(client, field + strlen(key)) : NULL;

    if (next)
        snprintf(body, WORD_ROOM, "[%.*s},%.*s]", (int)(field - move), move,
                 (int)(object_end(next) - next), next);
    else
        snprintf(body, WORD_ROOM, "%.*s", (int)length, move);
    client->further_moves += next != NULL;
    return true;
}

static void sign_up(struct client *client, int seat)
{
    char body[2 * WORD_ROOM];

    snprintf(client->names[seat], WORD_ROOM, "load-%x-%u-%d", getpid(), client->number, seat);
    snprintf(body, sizeof body, "{\"name\":\"%s\"}", client->names[seat]);
    caller_call(&client->caller, (struct bench_request){"/v1/players", .body = body});
    copy_quoted(client, "\"token\":\"", client->tokens[seat]);
}

static void create_game(struct client *client, const char *opponent, char path[2 * WORD_ROOM])
{
    char body[3 * WORD_ROOM], id[WORD_ROOM];

    snprintf(body, sizeof body, "{\"ruleset\":\"carcassonne\",\"seats\":[\"me\",\"%s\"]}",
             opponent);
    caller_call(&client->caller,
                (struct bench_request){"/v1/games", client->tokens[0], .body = body});
    copy_quoted(client, "\"id\":\"", id);
    snprintf(path, 2 * (size_t)WORD_ROOM, "/v1/games/%s", id);
}

/* One player holds both seats, so each reply lists the next moves. */
static void play_hot_seat(struct client *client)
{
    char game[2 * WORD_ROOM], moves[3 * WORD_ROOM], move[WORD_ROOM];

    create_game(client, "me", game);
    snprintf(moves, sizeof moves, "%s/moves", game);
    while (goes_on(client) && choose_move(client, move))
        timed_call(client, (struct bench_request){moves, client->tokens[0], .body = move});
}

static void play_guarded(struct client *client, const char *path, int seat, const char *move)
{
    char version[WORD_ROOM], headers[2 * WORD_ROOM];

    copy_quoted(client, "ETag: \"", version);
    snprintf(headers, sizeof headers, "If-Match: \"%s\"\r\nIdempotency-Key: %zu\r\n", version,
             client->done);
    timed_call(client, (struct bench_request){path, client->tokens[seat], headers, move});
}

/* Two players with a clock and notices. Each reads the view before a turn, with `query`, and guards
 * each request that moves. */
static void play_two_players(struct client *client, const char *query)
{
    char opponent[2 * WORD_ROOM], game[2 * WORD_ROOM], move[WORD_ROOM];
    char path[3 * WORD_ROOM], view[3 * WORD_ROOM];

    snprintf(opponent, sizeof opponent, "player:%s", client->names[1]);
    create_game(client, opponent, game);
    snprintf(path, sizeof path, "%s/join", game);
    caller_call(&client->caller, (struct bench_request){path, client->tokens[1], .body = ""});
    snprintf(path, sizeof path, "%s/moves", game);
    snprintf(view, sizeof view, "%s%s", game, query);

    for (int seat = 0; goes_on(client); seat = !seat) {
        caller_call(&client->caller, (struct bench_request){view, .token = client->tokens[seat]});
        while (goes_on(client) && choose_move(client, move))
            play_guarded(client, path, seat, move);
        if (strstr(client->caller.body, "\"turn\":null"))
            return;
    }
}

static void *run_client(void *argument)
{
    struct client *client = argument;
    const struct plan *plan = client->plan;

    caller_connect(&client->caller, plan->port);
    for (int seat = 0; seat < 2 && plan->work[0] != '/'; seat++)
        sign_up(client, seat);
    while (goes_on(client)) {
        if (plan->work[0] == '/')
            timed_call(client, (struct bench_request){plan->work, .token = plan->token});
        else if (strcmp(plan->work, "hot-seat") == 0)
            play_hot_seat(client);
        else if (strcmp(plan->work, "two-players") == 0)
            play_two_players(client, "");
        else if (strcmp(plan->work, "whole-turns") == 0)
            play_two_players(client, "?include=next_moves");
        else
            give_up("unknown work", plan->work);
    }
    return NULL;
}

static int by_length(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;

    return (first > second) - (first < second);
}

static void report(float *waits, size_t count, size_t further_moves, double seconds)
{
    struct timespec cpu;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    qsort(waits, count, sizeof *waits, by_length);
    printf("{\"count\":%zu,\"seconds\":%.3f,\"cpuSeconds\":%.3f,\"medianMs\":%.3f,"
           "\"p99Ms\":%.3f}\n",
           count + further_moves, seconds, (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9,
           waits[count / 2] * 1e3, waits[count * 99 / 100] * 1e3);
}

static struct plan read_plan(int count, char **words)
{
    if (count < 6)
        give_up("usage",
                "PORT CLIENTS SECONDS REQUESTS hot-seat|two-players|whole-turns|/PATH [TOKEN]");

    struct plan plan = {.port = (int)strtol(words[1], NULL, 10),
                        .clients = (int)strtol(words[2], NULL, 10),
                        .seconds = strtod(words[3], NULL),
                        .work = words[5],
                        .token = words[6]};

    if (plan.clients < 1 || plan.clients > MOST_CLIENTS)
        give_up("the number of clients is out of range", words[2]);
    plan.count = strtoul(words[4], NULL, 10) / plan.clients;
    return plan;
}

int main(int count, char **words)
{
    const struct plan plan = read_plan(count, words);
    struct client *clients = calloc(plan.clients, sizeof *clients);
    float *waits = calloc(plan.clients * plan.count + 1, sizeof *waits);
    double start = now();
    size_t done = 0, further_moves = 0;

    if (!clients || !waits)
        give_up("out of memory", "ask for fewer requests");
    for (int i = 0; i < plan.clients; i++) {
        clients[i].plan = &plan;
        clients[i].number = clients[i].seed = i;
        clients[i].end = start + plan.seconds;
        clients[i].waits = waits + i * plan.count;
        if (pthread_create(&clients[i].thread, NULL, run_client, &clients[i]) != 0)
            give_up("cannot start a thread", "ask for fewer clients");
    }
    for (int i = 0; i < plan.clients; i++) {
        pthread_join(clients[i].thread, NULL);
        memmove(waits + done, clients[i].waits, clients[i].done * sizeof *waits);
        done += clients[i].done;
        further_moves += clients[i].further_moves;
    }
    report(waits, done, further_moves, now() - start);
    free(waits);
    free(clients);
    return EXIT_SUCCESS;
}
