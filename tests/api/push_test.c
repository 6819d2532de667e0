/* The encryption of push messages, against the example in section 5 of RFC 8291. */
#include <string.h>

#include "api/base/base64.h"
#include "api/notices/push/crypto.h"
#include "tests/support/suite.h"

static struct db_slice encrypt_as_in_example(struct arena *arena, const char *text)
{
    struct push_recipient browser;
    struct p256_key sender;
    uint8_t salt[PUSH_SALT_SIZE];

    ck_assert(base64_read("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZ"
                          "GH6SRpkNtoIAiw4",
                          browser.public_key, P256_PUBLIC_SIZE));
    ck_assert(base64_read("BTBZMqHH6r4Tts7J_aSIgg", browser.auth_secret, PUSH_AUTH_SIZE));
    ck_assert(base64_read("BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8w"
                          "EqKK6PBru3jl7A8",
                          sender.public_key, P256_PUBLIC_SIZE));
    ck_assert(base64_read("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw", sender.private_key,
                          P256_PRIVATE_SIZE));
    ck_assert(base64_read("DGv6ra1nlYgDCS1FRnbzlw==", salt, PUSH_SALT_SIZE));
    return push_encrypt(arena, &browser, &sender, salt, text);
}

START_TEST(the_example_comes_out_byte_for_byte)
{
    struct arena arena = {0};
    struct db_slice body =
        encrypt_as_in_example(&arena, "When I grow up, I want to be a watermelon");

    ck_assert_str_eq(
        base64url(&arena, body.bytes, body.length),
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_"
        "c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_"
        "yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
    arena_free(&arena);
}
END_TEST

START_TEST(the_longest_text_makes_4096_bytes)
{
    struct arena arena = {0};
    char text[MAX_PUSH_PLAINTEXT + 2] = {0};

    memset(text, 'x', MAX_PUSH_PLAINTEXT + 1);
    ck_assert_ptr_null(encrypt_as_in_example(&arena, text).bytes);
    ck_assert_uint_eq(encrypt_as_in_example(&arena, text + 1).length, 4096);
    arena_free(&arena);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("push", the_example_comes_out_byte_for_byte, the_longest_text_makes_4096_bytes);
}
