#include "api/http/route.h"

#include <string.h>

/* Reads the value of the {name} that `pattern` starts with. It runs to the next slash of the path,
 * without any suffix that the pattern has there, such as ".svg". */
static bool take_parameter(const char **pattern, const char **path, struct arena *arena,
                           struct path_parameters *found)
{
    const char *name = *pattern + 1;
    size_t name_length = strcspn(name, ".}");
    bool takes_rest = name[name_length] == '.';

    *pattern = strchr(name, '}') + 1;

    size_t suffix = strcspn(*pattern, "/");
    size_t length = takes_rest ? strlen(*path) : strcspn(*path, "/");

    if (length <= suffix || found->count == MAX_PATH_PARAMETERS)
        return false;
    length -= suffix;
    if (arena) {
        found->items[found->count].name = arena_copy(arena, name, name_length);
        found->items[found->count++].value = arena_copy(arena, *path, length);
    }
    *path += length;
    return true;
}

bool route_matches(const char *pattern, const char *path, struct arena *arena,
                   struct path_parameters *found)
{
    found->count = 0;
    while (*pattern) {
        if (*pattern == '{') {
            if (!take_parameter(&pattern, &path, arena, found))
                return false;
        } else if (*pattern++ != *path++) {
            return false;
        }
    }
    return path[0] == '\0' || (path[0] == '/' && path[1] == '\0');
}

static bool fits(const struct route *route, const char *path)
{
    struct path_parameters unused;

    return route_matches(route->pattern, path, NULL, &unused);
}

const struct route *route_find(const struct route *routes, const char *method, const char *path)
{
    if (strcmp(method, "HEAD") == 0)
        method = "GET";
    for (const struct route *route = routes; route->method; route++)
        if (strcmp(route->method, method) == 0 && fits(route, path))
            return route;
    return NULL;
}

bool route_methods(const struct route *routes, const char *path, struct text *methods)
{
    for (const struct route *route = routes; route->method; route++)
        if (fits(route, path) && route_find(routes, route->method, path) == route)
            text_add(methods, "%s, ",
                     strcmp(route->method, "GET") == 0 ? "GET, HEAD" : route->method);

    bool any = methods->length > 0;

    text_add(methods, "OPTIONS");
    return any;
}
