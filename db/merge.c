#include "db/merge.h"

#include <stdlib.h>
#include <string.h>

#include "db/wire.h"

static bool has_key(const struct call *call, const char *key, int length)
{
    return call->arguments.lengths[0] == length &&
           memcmp(call->arguments.values[0], key, (size_t)length) == 0;
}

/* One statement cannot change a row twice: it would leave the second change out. */
static bool collides(const struct call *call, const struct call *other)
{
    return call->statement == other->statement && call->statement->effect == DB_WRITES &&
           has_key(call, other->arguments.values[0], other->arguments.lengths[0]);
}

/* The call of the batch that gathers a statement's calls, or NULL. */
static struct call *gatherer_of(struct call *batch, const struct statement *statement)
{
    while (batch && !(batch->gathers && batch->statement == statement))
        batch = batch->next;
    return batch;
}

/* A member's calls are merged only if all can be, since the others may depend on their order. */
static bool can_merge(struct call *batch, const struct call *queue)
{
    for (const struct call *call = queue; call; call = call->next) {
        if (!call->statement->merged || !call->arguments.values[0])
            return false;
        for (const struct call *earlier = queue; earlier != call; earlier = earlier->next)
            if (collides(call, earlier))
                return false;

        const struct call *gatherer = gatherer_of(batch, call->statement);

        for (const struct call *part = gatherer ? gatherer->parts : NULL; part;
             part = part->next_part)
            if (collides(call, part))
                return false;
    }
    return true;
}

/* Adds a call to the batch that borrows its statement and its values from `call`. */
static struct call *add_stand_in(struct call **batch, const struct call *call, bool gathers)
{
    while (*batch)
        batch = &(*batch)->next;
    *batch = malloc(sizeof **batch);
    if (*batch)
        **batch = (struct call){.statement = call->statement,
                                .arguments = call->arguments,
                                .gathers = gathers,
                                .users = 1};
    return *batch;
}

static void add_part(struct call *whole, struct call *part)
{
    struct call **link = &whole->parts;

    while (*link)
        link = &(*link)->next_part;
    *link = part;
    part->next_part = NULL;
}

bool merge_add(struct call **batch, struct call *queue)
{
    bool merges = can_merge(*batch, queue);

    for (struct call *call = queue; call; call = call->next) {
        struct call *whole = merges ? gatherer_of(*batch, call->statement) : NULL;

        if (!whole)
            whole = add_stand_in(batch, call, merges);
        if (!whole)
            return false;
        add_part(whole, call);
    }
    return true;
}

/* Writes one parameter of all the parts as an array. With no `out` it only measures. */
static size_t put_array(char *out, const struct call *parts, int index)
{
    size_t count = 0;

    for (const struct call *part = parts; part; part = part->next_part)
        count++;

    size_t at = wire_begin_array(out, parts->arguments.types[index], count);

    for (const struct call *part = parts; part; part = part->next_part)
        at = wire_add_item(out, at, part->arguments.values[index], part->arguments.lengths[index]);
    return at;
}

static struct call *call_of_merged_form(struct call *parts)
{
    size_t size = 0;
    char *bytes;

    for (int i = 0; i < parts->arguments.count; i++)
        size += put_array(NULL, parts, i);

    struct call *call = call_alloc(parts->statement->merged, parts->arguments.count, size, &bytes);

    if (!call)
        return NULL;
    call->parts = parts;
    for (int i = 0; i < call->arguments.count; i++) {
        call->arguments.types[i] = wire_array_type(parts->arguments.types[i]);
        call->arguments.values[i] = bytes;
        call->arguments.lengths[i] = (int)put_array(bytes, parts, i);
        bytes += call->arguments.lengths[i];
    }
    return call;
}

bool merge_finish(struct call **batch)
{
    for (; *batch; batch = &(*batch)->next) {
        if (!(*batch)->parts->next_part)
            continue;

        struct call *merged = call_of_merged_form((*batch)->parts);

        if (!merged)
            return false;
        merged->next = (*batch)->next;
        free(*batch);
        *batch = merged;
    }
    return true;
}

/* The row of a merged statement that starts with the part's key, if there is one. */
static struct rows row_for(const struct call *part, PGresult *result)
{
    struct rows rows = {.result = result, .at = -1};
    int count = PQntuples(result);

    while (rows.first < count &&
           !has_key(part, PQgetvalue(result, rows.first, 0), PQgetlength(result, rows.first, 0)))
        rows.first++;
    rows.count = rows.first < count;
    return rows;
}

void merge_hand_out(struct call *batch)
{
    for (struct call *whole = batch; whole; whole = whole->next) {
        bool is_merged = whole->parts->next_part != NULL;

        for (struct call *part = whole->parts; part; part = part->next_part) {
            part->answered_by = whole;
            whole->users++;
            if (part->rows)
                *part->rows = is_merged ? row_for(part, whole->result) : rows_of(whole->result);
        }
    }
}
