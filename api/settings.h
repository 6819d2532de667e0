/* What the operator chooses, read from the environment once at the start. */
#ifndef API_SETTINGS_H
#define API_SETTINGS_H

#include <stdbool.h>
#include <stdio.h>

#include "api/base/address.h"
#include "api/base/arena.h"
#include "rules/core/refusal.h"

enum { MAX_THREADS = 256 };

/* A text that is not set is NULL. */
struct settings {
    const char *database_url;
    const char *database_direct_url;
    int database_timeout_ms;
    struct endpoint listen;
    const char *public_url;
    int threads;
    int max_connections;
    int max_waiters;
    int idle_seconds;
    int heartbeat_seconds;
    int rate_limit; /* requests a second from one address; 0 turns every limit on rate off */
    struct networks trusted_proxies;
    int log_level;
    bool webhook_allow_private;
    const char *smtp_url;
    const char *mail_from;
    const char *smtp_user, *smtp_password;
    const char *ca_file; /* certificates that outgoing calls trust beside the system's */
    int mail_delay;      /* seconds */
    int bot_threads;
    bool sign_up_by_invitation;
};

/* Refuses a bad value with the setting's name, and with what would be right. */
bool settings_read(struct settings *, struct refusal *why);

/* Where users reach the service, with no slash at the end. Every link starts with it. */
const char *settings_site_url(const struct settings *, struct arena *);

/* Lists every setting with its default, for --help. */
void settings_describe(FILE *);

#endif
