#include "api/play/codes.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

enum { ID_LENGTH = 16, JOIN_CODE_LENGTH = 12 };

/* Each letter holds five random bits. Letters that are easily taken for others are left out. */
static const char *random_code(struct arena *arena, size_t length)
{
    static const char letters[] = "0123456789abcdefghjkmnpqrstvwxyz";
    char *code = arena_alloc(arena, length + 1);

    randombytes_buf(code, length);
    for (size_t i = 0; i < length; i++)
        code[i] = letters[code[i] & 31];
    return code;
}

const char *new_id(struct arena *arena)
{
    return random_code(arena, ID_LENGTH);
}

const char *new_join_code(struct arena *arena)
{
    return random_code(arena, JOIN_CODE_LENGTH);
}

bool code_fits(const char *right, const char *sent)
{
    int difference = 0;

    if (!sent || !*sent || strlen(sent) != strlen(right))
        return false;
    for (size_t i = 0; right[i]; i++)
        difference |= tolower((unsigned char)sent[i]) ^ right[i];
    return difference == 0;
}
