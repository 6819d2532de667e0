#include "tests/support/watching.h"

#include <stdlib.h>

#include "rules/core/notation.h"

static struct writer *open_event(struct events *events, const struct event_type *type,
                                 seat_set seen_by)
{
    struct event_log *log = (struct event_log *)events;
    const struct event_type *const *declared = log->declared;

    while (*declared && *declared != type)
        declared++;
    if (!*declared)
        fail_test_at(THIS_LINE, "the event %s is not among the ruleset's event types", type->name);
    if (log->event)
        fail_test_at(THIS_LINE, "the event %s opens inside %s", type->name, json_text(log->event));
    log->event = json_pack("{ss}", "type", type->name);
    log->seen = seen_by == ALL_SEATS || log->viewers == ALL_SEATS || seen_by & log->viewers;
    return json_tree_in(&log->tree, log->event);
}

static void close_event(struct events *events, const char *text)
{
    struct event_log *log = (struct event_log *)events;

    if (!log->event || log->tree.depth)
        fail_test_at(THIS_LINE, "\"%s\" closes no event, or one with a value left open", text);
    write_string(&log->tree.writer, "text", text);
    if (log->seen)
        json_array_append(log->list, log->event);
    json_decref(log->event);
    log->event = NULL;
}

struct events *event_log_in(struct event_log *log, const struct ruleset *ruleset, seat_set viewers,
                            json_t *list)
{
    *log = (struct event_log){
        {open_event, close_event}, list, viewers, .declared = ruleset->event_types};
    return &log->events;
}

static json_t *finished(const struct json_tree *tree)
{
    if (tree->depth)
        fail_test_at(THIS_LINE, "a value is left open in %s", json_text(tree->open[0]));
    return tree->open[0];
}

json_t *state_as_json(const struct ruleset *ruleset, const void *state, seat_set viewers)
{
    struct json_tree tree;

    ruleset->describe(state, viewers, json_tree_in(&tree, json_object()));
    return finished(&tree);
}

json_t *features_as_json(const struct ruleset *ruleset, const void *state)
{
    struct json_tree tree;

    ruleset->describe_features(state, json_tree_in(&tree, json_array()));
    return finished(&tree);
}

json_t *setup_as_json(const struct ruleset *ruleset, const struct setup *setup)
{
    struct json_tree tree;

    setup_describe(ruleset, setup, json_tree_in(&tree, json_object()));
    return finished(&tree);
}

json_t *move_as_json_text(const struct ruleset *ruleset, move_t move, bool with_hidden)
{
    char buffer[MOVE_TEXT_SIZE];
    struct text text = text_in(buffer, sizeof buffer);

    move_to_text(ruleset, move, with_hidden, &text);
    return json_string(text.chars);
}

move_t *all_moves(const struct ruleset *ruleset, const void *state, size_t *count)
{
    move_t none;

    *count = ruleset->to_act(state) < 0 ? 0 : ruleset->moves(state, &none, 0);

    move_t *moves = calloc(*count ? *count : 1, sizeof *moves);
    if (*count && ruleset->moves(state, moves, *count) != *count)
        fail_test_at(THIS_LINE, "the number of moves depends on the room for them");
    return moves;
}

struct packer snapshot_of(const struct ruleset *ruleset, const void *state)
{
    struct packer measure = {0};

    ruleset->save(state, &measure);

    struct packer snapshot = {malloc(measure.length + 1), measure.length, 0};
    ruleset->save(state, &snapshot);
    return snapshot;
}
