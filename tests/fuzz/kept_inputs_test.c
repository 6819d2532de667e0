#include <glob.h>
#include <stdio.h>

#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

static const struct fuzz_target *target;
static int seeds;

static void try_seed(const void *bytes, size_t length)
{
    ck_assert_msg(target->run(bytes, length), "%s refuses its seed %d", target->name, seeds);
    seeds++;
}

START_TEST(every_seed_is_accepted)
{
    for (int i = 0; fuzz_targets[i]; i++) {
        target = fuzz_targets[i];
        seeds = 0;
        target->seeds(try_seed);
        ck_assert_int_gt(seeds, 0);
    }
}
END_TEST

static void try_file(const char *path)
{
    static uint8_t bytes[64 * 1024];
    FILE *file = fopen(path, "rb");

    ck_assert_ptr_nonnull(file);

    size_t length = fread(bytes, 1, sizeof bytes, file);

    ck_assert_int_eq(fclose(file), 0);
    ck_assert_msg(length < sizeof bytes, "%s is too large", path);
    target->run(bytes, length);
}

START_TEST(no_finding_comes_back)
{
    for (int i = 0; fuzz_targets[i]; i++) {
        char pattern[64];
        glob_t found = {0};

        target = fuzz_targets[i];
        (void)snprintf(pattern, sizeof pattern, "tests/fuzz/findings/%s/*", target->name);
        glob(pattern, 0, NULL, &found);
        for (size_t file = 0; file < found.gl_pathc; file++)
            try_file(found.gl_pathv[file]);
        globfree(&found);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("fuzz", every_seed_is_accepted, no_finding_comes_back);
}
