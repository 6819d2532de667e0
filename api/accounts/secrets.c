#include "api/accounts/secrets.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

/* OWASP's least for Argon2id: 19 MiB, gone over twice. Each hash records its own. */
enum { ARGON2_PASSES = 2, ARGON2_BYTES = 19 << 20 };

enum { TOKEN_BYTES = 32, LINK_CODE_BYTES = 16 };

static const char *random_hex(struct arena *arena, size_t count)
{
    unsigned char *bytes = arena_alloc(arena, count);

    randombytes_buf(bytes, count);
    return sodium_bin2hex(arena_alloc(arena, 2 * count + 1), 2 * count + 1, bytes, count);
}

const char *new_token(struct arena *arena)
{
    return arena_format(arena, "bst_%s", random_hex(arena, TOKEN_BYTES));
}

struct secret_hash hash_token(const char *token)
{
    struct secret_hash hash;

    crypto_hash_sha256(hash.bytes, (const unsigned char *)token, strlen(token));
    return hash;
}

const char *new_recovery_code(struct arena *arena)
{
    static const char letters[] = "0123456789abcdefghjkmnpqrstvwxyz"; /* Crockford's base 32 */
    char *code = arena_string(arena, "xxxx-xxxx-xxxx-xxxx-xxxx");

    for (char *at = code; *at; at++)
        if (*at == 'x')
            *at = letters[randombytes_uniform(sizeof letters - 1)];
    return code;
}

/* Codes hold no o, i or l, so those were misread digits. */
static unsigned char as_meant(char typed)
{
    int letter = tolower((unsigned char)typed);

    if (letter == 'o')
        return '0';
    return letter == 'i' || letter == 'l' ? '1' : (unsigned char)letter;
}

struct secret_hash hash_recovery_code(const char *code)
{
    crypto_hash_sha256_state state;
    struct secret_hash hash;

    crypto_hash_sha256_init(&state);
    for (; *code; code++) {
        unsigned char letter = as_meant(*code);

        /* Editors turn hyphens and spaces into other dashes and spaces, which are not ASCII. */
        if (letter != '-' && letter > ' ' && letter <= '~')
            crypto_hash_sha256_update(&state, &letter, 1);
    }
    crypto_hash_sha256_final(&state, hash.bytes);
    return hash;
}

const char *new_link_code(struct arena *arena)
{
    return random_hex(arena, LINK_CODE_BYTES);
}

bool hash_password(struct arena *arena, const char *password, const char **hash,
                   struct problem *problem)
{
    char *text = arena_alloc(arena, crypto_pwhash_STRBYTES);
    int status = crypto_pwhash_str_alg(text, password, strlen(password), ARGON2_PASSES,
                                       ARGON2_BYTES, crypto_pwhash_ALG_ARGON2ID13);

    *hash = text;
    return status == 0 ||
           fail(problem, PROBLEM_SERVER_BUSY, "The server is short of memory. Try again.");
}

bool password_matches(const char *hash, const char *password)
{
    return crypto_pwhash_str_verify(hash, password, strlen(password)) == 0;
}
