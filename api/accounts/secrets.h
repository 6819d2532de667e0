/* Tokens, codes and passwords: making them, and the hashes that are stored in their place. */
#ifndef API_ACCOUNTS_SECRETS_H
#define API_ACCOUNTS_SECRETS_H

#include <stdbool.h>

#include "api/base/arena.h"
#include "api/problem.h"
#include "db/tokens.h"

enum { MIN_PASSWORD_LENGTH = 8, MAX_PASSWORD_LENGTH = 256 };

/* 256 random bits, after a prefix by which scanners for leaked secrets can know it. */
const char *new_token(struct arena *);
struct secret_hash hash_token(const char *token);

/* 100 random bits, to be written down: "7k2m-x9qd-4hv8-c3rt-b5nw". */
const char *new_recovery_code(struct arena *);

/* The same however the code was copied: in any letter case, with or without hyphens and spaces. */
struct secret_hash hash_recovery_code(const char *code);

/* 128 random bits for a link. One that is stored as a hash goes through hash_token. */
const char *new_link_code(struct arena *);

/* Argon2id. Both take tens of milliseconds, so call them on a slow worker. */
bool hash_password(struct arena *, const char *password, const char **hash, struct problem *);
bool password_matches(const char *hash, const char *password);

#endif
