#include "api/routes/web.h"

#include <string.h>

#include "api/embedded.h"
#include "api/http/compress.h"

/* Nothing inline and nothing from elsewhere. Trusted Types also bar innerHTML and its like, so that
 * no slip in the client can turn a name or a message into markup. */
#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "              \
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "                   \
    "manifest-src 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"

static const char *asset_type(const char *name)
{
    static const struct {
        const char *ending, *type;
    } types[] = {
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".json", "application/json"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".txt", "text/plain; charset=utf-8"},
        {".webmanifest", "application/manifest+json"},
        {".woff2", "font/woff2"},
    };
    const char *ending = strrchr(name, '.');

    for (size_t i = 0; ending && i < sizeof types / sizeof *types; i++)
        if (strcmp(ending, types[i].ending) == 0)
            return types[i].type;
    return NULL;
}

/* Sends the gzipped twin of a file to a client that takes it. False if there is no such file. */
static bool reply_file(struct request *request, struct reply *reply, const char *name,
                       const char *type)
{
    const struct embedded_file *plain = embedded_find(arena_format(request->arena, "web/%s", name));
    const struct embedded_file *packed = NULL;

    if (!plain)
        return false;
    if (request_takes_gzip(request))
        packed = embedded_find(arena_format(request->arena, "web/%s.gz", name));

    const struct embedded_file *file = packed ? packed : plain;

    reply_static(reply, type, file->bytes, file->size);
    reply_header(reply, "Vary", "Accept-Encoding");
    if (packed)
        reply_header(reply, "Content-Encoding", "gzip");
    return true;
}

/* GET /, /games/{id} and the client's other pages: one document, which reads its own address. */
void route_web_page(struct request *request, struct reply *reply)
{
    reply_file(request, reply, "index.html", "text/html; charset=utf-8");
    reply_header(reply, "Content-Security-Policy", POLICY);
    reply_header(reply, "X-Frame-Options", "DENY"); /* frame-ancestors, for older browsers */
    /* A game's address is what lets one watch it, and may hold its join code. */
    reply_header(reply, "Referrer-Policy", "no-referrer");
}

/* GET /assets/{name} */
void route_web_asset(struct request *request, struct reply *reply)
{
    const char *name = request_parameter(request, "name");
    const char *type = asset_type(name);

    if (!type || !reply_file(request, reply, name, type))
        reply_fail(reply, PROBLEM_NOT_FOUND, "The web client has no file \"%.60s\".", name);
    else if (strcmp(name, "service-worker.js") == 0) /* it serves the pages above its folder too */
        reply_header(reply, "Service-Worker-Allowed", "/");
}
