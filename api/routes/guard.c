#include "api/routes/guard.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "api/http/headers.h"
#include "api/http/input.h"

static const struct request_key *hash_request(const struct request *request, const char *key)
{
    struct request_key *hashed = arena_alloc(request->arena, sizeof *hashed);
    crypto_generichash_state state;

    hashed->player = request->caller.player;
    crypto_generichash(hashed->key, REQUEST_HASH_SIZE, (const uint8_t *)key, strlen(key), NULL, 0);
    crypto_generichash_init(&state, NULL, 0, REQUEST_HASH_SIZE);
    crypto_generichash_update(&state, (const uint8_t *)request->path, strlen(request->path) + 1);
    crypto_generichash_update(&state, (const uint8_t *)request->body, request->body_length);
    crypto_generichash_final(&state, hashed->request, REQUEST_HASH_SIZE);
    return hashed;
}

bool guard_read(struct request *request, struct guard *guard, struct problem *problem)
{
    const char *key = NULL;
    const struct input header = {"Idempotency-Key", .text = &key, .min = 1,
                                 .max = MAX_IDEMPOTENCY_KEY_LENGTH};
    const struct input query[] = {{"version", .integer = &guard->version, .max = INT64_MAX}, {0}};

    *guard = (struct guard){.if_match = request_header(request, "If-Match"), .version = -1};
    if (!input_query(request, query, problem) ||
        !input_text(request_header(request, header.name), &header, problem))
        return false;
    if (key)
        guard->key = hash_request(request, key);
    return true;
}

/* A shell often takes the quotes off, and a proxy that compresses makes an ETag weak. */
static bool names_version(const char *if_match, int64_t version)
{
    char bare[sizeof "-9223372036854775808"], quoted[sizeof bare + 2];

    (void)snprintf(bare, sizeof bare, "%" PRId64, version);
    (void)snprintf(quoted, sizeof quoted, "\"%s\"", bare);
    return header_matches_etag(if_match, quoted) || header_lists(if_match, bare);
}

bool guard_allows(const struct guard *guard, int64_t version, struct problem *problem)
{
    if ((guard->version < 0 || guard->version == version) &&
        (!guard->if_match || names_version(guard->if_match, version)))
        return true;
    return fail(problem, PROBLEM_VERSION_MISMATCH,
                "The game is at version %" PRId64 ", which is not the one that you named. Look at "
                "it again before you decide.",
                version);
}
