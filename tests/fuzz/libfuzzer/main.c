/* libFuzzer's way in. FUZZ_TARGET names the target, and its seeds go to the working directory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/targets.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const struct fuzz_target *target;

static void write_seed(const void *bytes, size_t length)
{
    static int count;
    char name[32];

    (void)snprintf(name, sizeof name, "seed-%d", count++);

    FILE *file = fopen(name, "wb");

    require(file);
    require(fwrite(bytes, 1, length, file) == length);
    require(fclose(file) == 0);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    const char *name = getenv("FUZZ_TARGET");

    (void)argc, (void)argv;
    for (int i = 0; fuzz_targets[i]; i++) {
        if (!name)
            puts(fuzz_targets[i]->name);
        else if (strcmp(name, fuzz_targets[i]->name) == 0)
            target = fuzz_targets[i];
    }
    if (!name)
        exit(EXIT_SUCCESS);
    require(target);
    target->seeds(write_seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    target->run(bytes, length);
    return 0;
}
