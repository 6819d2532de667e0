#include "api/routes/preconditions.h"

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

bool preconditions_read(struct request *request, struct preconditions *preconditions,
                        struct problem *problem)
{
    const char *key = NULL;
    const struct input header = {"Idempotency-Key", .text = &key, .min = 1,
                                 .max = MAX_IDEMPOTENCY_KEY_LENGTH};
    const struct input query[] = {{"version", .integer = &preconditions->version, .max = INT64_MAX},
                                  {0}};

    *preconditions =
        (struct preconditions){.if_match = request_header(request, "If-Match"), .version = -1};
    if (!input_query(request, query, problem) ||
        !input_text(request_header(request, header.name), &header, problem))
        return false;
    if (key)
        preconditions->key = hash_request(request, key);
    return true;
}

static bool names_version(const char *if_match, int64_t version)
{
    char etag[sizeof "\"-9223372036854775808\""];

    (void)snprintf(etag, sizeof etag, "\"%" PRId64 "\"", version);
    return header_matches_etag(if_match, etag);
}

bool preconditions_hold(const struct preconditions *preconditions, int64_t version,
                        struct problem *problem)
{
    if ((preconditions->version < 0 || preconditions->version == version) &&
        (!preconditions->if_match || names_version(preconditions->if_match, version)))
        return true;
    return fail(problem, PROBLEM_VERSION_MISMATCH,
                "The game is at version %" PRId64 ", which is not the one that you named. Look at "
                "it again before you decide.",
                version);
}
