/* The parsers that are fuzzed. `make fuzz` runs each under libFuzzer, and the tests run each on
 * its seeds and on the inputs in findings/NAME/ that once broke it. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void take_seed(const void *bytes, size_t length);

struct fuzz_target {
    const char *name;

    /* Aborts on a fault. Returns whether the input was accepted, as every seed must be. */
    bool (*run)(const uint8_t *bytes, size_t length);
    void (*seeds)(take_seed *);
};

/* Ends with NULL. */
extern const struct fuzz_target *const fuzz_targets[];

extern const struct fuzz_target body_target, head_target, moves_target, snapshot_target,
    export_target, engine_target, form_target, redirect_target, push_target, plan_target,
    stored_target;

#define require(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

void require_json(const char *text, size_t length);

void take_text(take_seed *, const char *text);

#endif
