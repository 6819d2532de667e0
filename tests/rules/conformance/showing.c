/* Views, features and events are as they are declared, and no figure is lost or made. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/rules/conformance/trial.h"

static void require_fields(const struct trial *, const struct field *, const json_t *object,
                           size_t undeclared);

static bool is_choice(const struct field *field, const char *name)
{
    for (int i = 0; name && field_choice(field, i); i++)
        if (strcmp(field_choice(field, i), name) == 0)
            return true;
    return false;
}

static bool is_of_kind(const struct field *field, const json_t *value)
{
    struct field one = *field;

    one.shape = FIELD_ONE;
    switch (field->kind) {
    case FIELD_INTEGER:
        return json_is_integer(value) && field_holds(&one, (int32_t)json_integer_value(value));
    case FIELD_BOOLEAN:
        return json_is_boolean(value);
    case FIELD_CHOICE:
        return is_choice(field, json_string_value(value));
    case FIELD_STRING:
        return json_is_string(value);
    case FIELD_OBJECT:
        return json_is_object(value);
    }
    return false;
}

static void require_one(const struct trial *trial, const struct field *field, const json_t *value)
{
    REQUIRE(trial, is_of_kind(field, value), "%s is not as declared: %s", field->name,
            json_text(value));
    /* An object that declares no fields holds names of the game's own. */
    if (field->kind == FIELD_OBJECT && field->fields)
        require_fields(trial, field->fields, value, 0);
}

static void require_lists(const struct trial *trial, const struct field *field, json_t *lists)
{
    for (size_t i = 0; i < json_array_size(lists); i++) {
        const json_t *list = json_array_get(lists, i);

        REQUIRE(trial, json_is_array(list), "%s is no list of lists", field->name);
        for (size_t j = 0; j < json_array_size(list); j++)
            if (!field->nullable || !json_is_null(json_array_get(list, j)))
                require_one(trial, field, json_array_get(list, j));
    }
}

static void require_value(const struct trial *trial, const struct field *field, json_t *value)
{
    const char *key;
    json_t *item;

    if (json_is_null(value) && field->nullable)
        return;
    if (field->shape == FIELD_ONE) {
        require_one(trial, field, value);
        return;
    }
    if (field->shape == FIELD_LISTS) {
        require_lists(trial, field, value);
        return;
    }
    REQUIRE(trial, field->shape == FIELD_MAP ? json_is_object(value) : json_is_array(value),
            "%s has not its declared shape: %s", field->name, json_text(value));
    for (size_t i = 0; i < json_array_size(value); i++)
        require_one(trial, field, json_array_get(value, i));
    json_object_foreach(value, key, item) require_one(trial, field, item);
}

static void require_fields(const struct trial *trial, const struct field *fields,
                           const json_t *object, size_t undeclared)
{
    size_t found = 0;

    for (const struct field *field = fields; field && field->name; field++) {
        json_t *value = json_object_get(object, field->name);

        REQUIRE(trial, value || field->optional, "%s is missing from %s", field->name,
                json_text(object));
        if (value)
            require_value(trial, field, value);
        found += value != NULL;
    }
    REQUIRE(trial, found + undeclared == json_object_size(object), "a field is not declared in %s",
            json_text(object));
}

static void require_causes_add_up(const struct trial *trial, const json_t *event)
{
    const json_t *causes = json_object_get(event, "causes");
    int sum = 0;

    for (size_t i = 0; i < json_array_size(causes); i++)
        sum += integer_at(json_array_get(causes, i), "points");
    REQUIRE(trial, sum == integer_at(event, "points"), "the causes do not add up in %s",
            json_text(event));
}

void require_declared_events(const struct trial *trial, const json_t *events)
{
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        const char *name = json_string_value(json_object_get(event, "type"));
        const struct event_type *const *type = trial->ruleset->event_types;

        while (strcmp((*type)->name, name) != 0)
            type++;
        require_fields(trial, (*type)->fields, event, 2);
        require_sentence(trial, json_string_value(json_object_get(event, "text")));
        if (strcmp(name, "score") == 0)
            require_causes_add_up(trial, event);
    }
}

static void count_figure(json_t *counts, int seat, const char *figure, json_int_t more)
{
    char buffer[80];
    struct text key = text_in(buffer, sizeof buffer);

    text_add(&key, "%s of seat %d", figure, seat);
    /* These are spent as they are used, and are then no figures. */
    if (strcmp(figure, "floor") == 0 || strcmp(figure, "abbey") == 0)
        return;
    more += json_integer_value(json_object_get(counts, key.chars));
    if (more)
        json_object_set_new(counts, key.chars, json_integer(more));
}

static void count_reserve(const struct trial *trial, json_t *counts, const json_t *by_seat)
{
    for (size_t seat = 0; seat < json_array_size(by_seat); seat++) {
        const char *figure;
        json_t *count;

        json_object_foreach(json_array_get(by_seat, seat), figure, count)
        {
            REQUIRE(trial, json_integer_value(count) >= 0, "seat %zu owes a %s", seat, figure);
            count_figure(counts, (int)seat, figure, json_integer_value(count));
        }
    }
}

static void count_listed(json_t *counts, const json_t *figures)
{
    for (size_t i = 0; i < json_array_size(figures); i++) {
        const json_t *figure = json_array_get(figures, i);

        if (json_is_integer(json_object_get(figure, "seat")))
            count_figure(counts, integer_at(figure, "seat"),
                         json_string_value(json_object_get(figure, "figure")), 1);
    }
}

static void require_figures_are_conserved(struct trial *trial, const json_t *view)
{
    json_t *counts = json_object();

    count_reserve(trial, counts, json_object_get(view, "supply"));
    count_reserve(trial, counts, json_object_get(view, "retired"));
    count_listed(counts, json_object_get(view, "figures"));
    count_listed(counts, json_object_get(view, "prisoners"));
    if (!trial->owned)
        trial->owned = json_incref(counts);
    REQUIRE(trial, !trial->ruleset->tile_sets || json_object_size(counts),
            "a tile game shows no figures");
    REQUIRE(trial, json_equal(counts, trial->owned), "the figures were %s and are %s",
            json_text(trial->owned), json_text(counts));
    json_decref(counts);
}

static void require_declared_features(const struct trial *trial, seat_set viewers)
{
    const struct ruleset *ruleset = trial->ruleset;
    json_t *features = features_as_json(ruleset, trial->state);
    int scores[MAX_SEATS];

    for (size_t i = 0; i < json_array_size(features); i++)
        require_fields(trial, ruleset->feature_fields, json_array_get(features, i), 0);
    json_decref(features);

    ruleset->scores_if_ended(trial->state, viewers, scores);
    for (int seat = 0; !trial->move_count && seat < trial->setup.seats; seat++)
        REQUIRE(trial, scores[seat] == ruleset->score(trial->state, seat),
                "the game has ended, and seat %d would have %d if it ended", seat, scores[seat]);
}

static void require_estimates(const struct trial *trial)
{
    float scores[MAX_SEATS];

    for (int seat = 0; seat < trial->setup.seats; seat++)
        scores[seat] = NAN;
    trial->ruleset->estimate(trial->state, scores);
    for (int seat = 0; seat < trial->setup.seats; seat++)
        REQUIRE(trial, isfinite(scores[seat]), "seat %d has no estimate", seat);
}

struct piece_list {
    struct scene scene;
    const struct trial *trial;
    json_t *pieces;
};

static void add_piece(struct scene *scene, const struct piece *piece)
{
    struct piece_list *list = (struct piece_list *)scene;

    REQUIRE(list->trial, piece->seat >= NOBODY && piece->seat < list->trial->setup.seats,
            "a piece belongs to seat %d", piece->seat);
    json_array_append_new(list->pieces, json_sprintf("%d %s %s %d %d,%d %p %d %d %d %d/%d %d",
                                                     piece->kind, piece->name ? piece->name : "-",
                                                     piece->text ? piece->text : "-", piece->seat,
                                                     piece->x, piece->y, (const void *)piece->tile,
                                                     piece->turns, piece->segment, piece->side,
                                                     piece->value, piece->total, piece->marked));
}

json_t *scene_as_json(const struct trial *trial, const void *state, seat_set viewers)
{
    struct piece_list list = {{add_piece}, trial, json_array()};

    trial->ruleset->scene(state, viewers, &list.scene);
    return list.pieces;
}

void require_declared_views(struct trial *trial)
{
    const struct ruleset *ruleset = trial->ruleset;
    seat_set viewers = trial->move_count ? draw_viewers(trial) : ALL_SEATS;
    void *before = trial_copy_state(trial, trial->state);
    json_t *view = state_as_json(ruleset, trial->state, viewers);
    json_t *scene = scene_as_json(trial, trial->state, viewers);

    require_fields(trial, ruleset->state_fields, view, 0);
    require_figures_are_conserved(trial, view);
    REQUIRE(trial, json_array_size(scene), "the scene is empty");
    if (ruleset->describe_features)
        require_declared_features(trial, viewers);
    if (ruleset->estimate)
        require_estimates(trial);
    REQUIRE(trial, memcmp(before, trial->state, trial->size) == 0, "showing changes the state");
    json_decref(view);
    json_decref(scene);
    free(before);
}
