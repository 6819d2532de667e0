#include "api/routes/rulesets.h"

#include <string.h>

#include "api/draw/draw.h"
#include "api/http/compress.h"
#include "api/http/input.h"
#include "api/views/ruleset.h"

#define SVG "image/svg+xml"

/* All of this changes only with a release, and a board shows dozens of these pictures. */
static void let_caches_keep(struct reply *reply)
{
    reply_header(reply, "Cache-Control", "public, max-age=3600");
    reply_allow_gzip(reply);
}

/* NULL once it has answered 404. */
const struct ruleset *named_ruleset(const struct request *request, struct reply *reply)
{
    struct nearest nearest = {.typed = request_parameter(request, "name")};
    const struct ruleset *ruleset = ruleset_find(nearest.typed);

    if (ruleset)
        return ruleset;
    for (const struct ruleset *const *known = rulesets; *known; known++)
        nearest_offer(&nearest, (*known)->name);
    reply_fail(reply, PROBLEM_NOT_FOUND, "There is no ruleset \"%.60s\". Did you mean \"%s\"?",
               nearest.typed, nearest.name);
    return NULL;
}

/* These lists are short and fixed, so each is one page. */
static struct writer *open_only_page(struct reply *reply)
{
    struct writer *out = reply_json(reply, 200);

    let_caches_keep(reply);
    open_object(out, NULL);
    open_list(out, "items");
    return out;
}

static void close_only_page(struct writer *out)
{
    close_list(out);
    write_null(out, "next");
    write_boolean(out, "more", false);
    close_object(out);
}

static struct buffer *open_picture(struct reply *reply)
{
    struct buffer *body = reply_body(reply, 200, SVG);

    let_caches_keep(reply);
    return body;
}

/* GET /v1/rulesets */
void route_rulesets(struct request *request, struct reply *reply)
{
    struct writer *out = open_only_page(reply);

    (void)request;
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        view_ruleset(out, *ruleset, false);
    close_only_page(out);
}

/* GET /v1/rulesets/{name} */
void route_ruleset(struct request *request, struct reply *reply)
{
    const struct ruleset *ruleset = named_ruleset(request, reply);

    if (!ruleset)
        return;
    view_ruleset(reply_json(reply, 200), ruleset, true);
    let_caches_keep(reply);
}

/* GET /v1/rulesets/{name}/tiles */
void route_tiles(struct request *request, struct reply *reply)
{
    const struct ruleset *ruleset = named_ruleset(request, reply);

    if (!ruleset)
        return;

    struct writer *out = open_only_page(reply);

    for (const struct tile_set *const *set = ruleset->tile_sets; set && *set; set++)
        for (int i = 0; i < (*set)->count; i++)
            view_tile(out, *set, &(*set)->tiles[i]);
    close_only_page(out);
}

/* GET /v1/rulesets/{name}/tiles.svg */
void route_tile_sheet(struct request *request, struct reply *reply)
{
    const struct ruleset *ruleset = named_ruleset(request, reply);

    if (ruleset)
        draw_tile_sheet_svg(ruleset, open_picture(reply));
}

static const struct tile *find_tile(const struct ruleset *ruleset, const char *id)
{
    for (const struct tile_set *const *set = ruleset->tile_sets; set && *set; set++)
        for (int i = 0; i < (*set)->count; i++)
            if (same_name((*set)->tiles[i].id, id))
                return &(*set)->tiles[i];
    return NULL;
}

/* GET /v1/rulesets/{name}/tiles/{id}.svg */
void route_tile_picture(struct request *request, struct reply *reply)
{
    static const char *const rotations[] = {"0", "90", "180", "270", NULL};
    int turns = 0;
    const struct input query[] = {{"rotation", .choice = &turns, .choices = rotations}, {0}};
    const struct ruleset *ruleset = named_ruleset(request, reply);
    struct problem problem;

    if (!ruleset)
        return;

    const char *id = request_parameter(request, "id");
    const struct tile *tile = find_tile(ruleset, id);

    if (!tile)
        reply_fail(reply, PROBLEM_NOT_FOUND,
                   "%s has no tile \"%.60s\". GET /v1/rulesets/%s/tiles lists them.",
                   ruleset->title, id, ruleset->name);
    else if (!input_query(request, query, &problem))
        reply_problem(reply, &problem);
    else
        draw_tile_svg(tile, turns, open_picture(reply));
}

/* GET /v1/pieces/{name}.svg */
void route_piece_picture(struct request *request, struct reply *reply)
{
    int64_t seat = NOBODY;
    const struct input query[] = {{"seat", .integer = &seat, .max = MAX_SEATS - 1}, {0}};
    const char *name = request_parameter(request, "name");
    struct problem problem;

    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0')
        reply_fail(reply, PROBLEM_NOT_FOUND,
                   "A piece's name has small letters, digits and \"_\", such as \"follower\".");
    else if (!input_query(request, query, &problem))
        reply_problem(reply, &problem);
    else
        draw_piece_svg(name, (int)seat, open_picture(reply));
}
