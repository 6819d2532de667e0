#include "api/notices/outgoing.h"

#include <pthread.h>

static void start_libcurl(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

static int check_interrupted(void *job, curl_off_t to_receive, curl_off_t received,
                             curl_off_t to_send, curl_off_t sent)
{
    (void)to_receive, (void)received, (void)to_send, (void)sent;
    return job_interrupted(job);
}

CURL *outgoing_open(struct job *job, const char *url, const char *protocols)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    job_release_db(job);
    pthread_once(&once, start_libcurl);

    CURL *curl = curl_easy_init();

    if (!curl)
        return NULL;
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, protocols);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)OUTGOING_SECONDS);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, check_interrupted);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, job);
    return curl;
}

struct curl_slist *outgoing_list(struct arena *arena, const char *const *lines)
{
    struct curl_slist *first = NULL;

    for (struct curl_slist **link = &first; *lines; lines++, link = &(*link)->next) {
        *link = arena_alloc(arena, sizeof **link);
        (*link)->data = arena_string(arena, *lines);
    }
    return first;
}
