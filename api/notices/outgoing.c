#include "api/notices/outgoing.h"

#include <openssl/ssl.h>
#include <pthread.h>
#include <string.h>

#include "api/base/log.h"

static X509_STORE *load_certificates(const char *extra_file)
{
    X509_STORE *store = X509_STORE_new();

    if (!store || !X509_STORE_set_default_paths(store)) {
        X509_STORE_free(store);
        return NULL;
    }
    X509_STORE_set_flags(store, X509_V_FLAG_PARTIAL_CHAIN); /* as libcurl does */
    if (extra_file && !X509_STORE_load_file(store, extra_file))
        log_event(LOG_ERROR, "bad_certificates", "BASTIDE_CA_FILE holds no certificate in PEM.");
    return store;
}

/* Parsing the system's certificates costs many times more than the rest of a call, and libcurl
 * would do it for each handle. So they are parsed once, and all handles share them. */
static CURLcode use_shared_certificates(CURL *curl, void *context, void *settings)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static X509_STORE *store;

    (void)curl;
    pthread_mutex_lock(&lock);
    if (!store)
        store = load_certificates(((const struct settings *)settings)->ca_file);

    bool is_set = store && SSL_CTX_set1_verify_cert_store(context, store);

    pthread_mutex_unlock(&lock);
    return is_set ? CURLE_OK : CURLE_OUT_OF_MEMORY;
}

static void choose_certificates(CURL *curl, const struct settings *settings)
{
    const char *library = curl_version_info(CURLVERSION_NOW)->ssl_version;

    if (library && strncmp(library, "OpenSSL", strlen("OpenSSL")) == 0) {
        curl_easy_setopt(curl, CURLOPT_CAINFO, NULL);
        curl_easy_setopt(curl, CURLOPT_CAPATH, NULL);
        curl_easy_setopt(curl, CURLOPT_SSL_CTX_FUNCTION, use_shared_certificates);
        curl_easy_setopt(curl, CURLOPT_SSL_CTX_DATA, settings);
    } else if (settings->ca_file) {
        curl_easy_setopt(curl, CURLOPT_CAINFO, settings->ca_file);
    }
}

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
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, check_interrupted);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, job);
    choose_certificates(curl, &job->service->settings);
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

const char *url_part(struct arena *arena, const char *url, CURLUPart which, unsigned flags)
{
    CURLU *parts = curl_url();
    char *part = NULL;

    if (parts && curl_url_set(parts, CURLUPART_URL, url, 0) == CURLUE_OK)
        (void)curl_url_get(parts, which, &part, flags);

    const char *copy = arena_string(arena, part);

    curl_free(part);
    curl_url_cleanup(parts);
    return copy;
}
