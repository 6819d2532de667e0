#include "api/embedded.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

START_TEST(migrations_are_their_files_byte_for_byte)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (!strstr(file->path, "migrations/"))
            continue;
        FILE *source = fopen(file->path, "rb");
        char *bytes = calloc(file->size + 1, 1);

        ck_assert_ptr_nonnull(source);
        ck_assert_uint_eq(fread(bytes, 1, file->size + 1, source), file->size);
        ck_assert_str_eq(embedded_find(file->path)->bytes, bytes);
        free(bytes);
        fclose(source);
    }
}
END_TEST

START_TEST(other_files_are_not_found)
{
    ck_assert_ptr_null(embedded_find("Makefile"));
    ck_assert_ptr_null(embedded_find("migrations/"));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("embedded", migrations_are_their_files_byte_for_byte,
                    other_files_are_not_found);
}
