#include "tests/fuzz/targets.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const struct fuzz_target *const fuzz_targets[] = {
    &body_target, &head_target,     &moves_target, &snapshot_target, &export_target, &engine_target,
    &form_target, &redirect_target, &push_target,  &plan_target,     &stored_target, NULL,
};

void fuzz_fail(const char *condition, const char *file, int line)
{
    (void)fprintf(stderr, "%s:%d: required %s\n", file, line, condition);
    abort();
}

void require_json(const char *text, size_t length)
{
    json_t *json = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);

    require(json);
    json_decref(json);
}

void take_text(take_seed *take, const char *text)
{
    take(text, strlen(text));
}
