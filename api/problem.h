/* Why a request failed, as RFC 9457 has it: a stable code, and a sentence on what to do instead. */
#ifndef API_PROBLEM_H
#define API_PROBLEM_H

#include <stdbool.h>

#include "db/db.h"
#include "rules/core/refusal.h"
#include "rules/core/writer.h"

/* Every code, with its status and title. */
#define PROBLEMS(X)                                                                                \
    X(BAD_REQUEST, 400, "bad_request", "The request cannot be read")                               \
    X(UNREADABLE_BODY, 400, "unreadable_body", "The body cannot be read")                          \
    X(UNAUTHORIZED, 401, "unauthorized", "A known token is needed")                                \
    X(WRONG_CREDENTIALS, 401, "wrong_credentials", "The name or its secret is wrong")              \
    X(FORBIDDEN, 403, "forbidden", "That is not allowed")                                          \
    X(INSUFFICIENT_SCOPE, 403, "insufficient_scope", "The token's scope is too narrow")            \
    X(NOT_YOUR_SEAT, 403, "not_your_seat", "You have no such seat")                                \
    X(WRONG_JOIN_CODE, 403, "wrong_join_code", "The game's join code is needed")                   \
    X(BLOCKED, 403, "blocked", "A block stands between the players")                               \
    X(HINTS_OFF, 403, "hints_off", "The game gives no hints")                                      \
    X(SUSPENDED, 403, "suspended", "The account is suspended")                                     \
    X(MUTED, 403, "muted", "The account is muted")                                                 \
    X(INVITATION_NEEDED, 403, "invitation_needed", "Signing up needs an invitation")               \
    X(NOT_FOUND, 404, "not_found", "There is no such thing")                                       \
    X(METHOD_NOT_ALLOWED, 405, "method_not_allowed", "The route does not take that method")        \
    X(REQUEST_TIMEOUT, 408, "request_timeout", "The request came too slowly")                      \
    X(NOT_YOUR_TURN, 409, "not_your_turn", "It is not your turn")                                  \
    X(GAME_NOT_ACTIVE, 409, "game_not_active", "The game is not being played")                     \
    X(GAME_NOT_OPEN, 409, "game_not_open", "The game is no longer open")                           \
    X(GAME_NOT_FINISHED, 409, "game_not_finished", "The game is not finished")                     \
    X(NAME_TAKEN, 409, "name_taken", "The name is taken")                                          \
    X(NO_FREE_SEAT, 409, "no_free_seat", "No seat is free")                                        \
    X(ALREADY_SEATED, 409, "already_seated", "You have a seat already")                            \
    X(CANNOT_PLAN, 409, "cannot_plan", "There is no turn to plan")                                 \
    X(CANNOT_UNDO, 409, "cannot_undo", "The move cannot be taken back")                            \
    X(HISTORY_UNAVAILABLE, 409, "history_unavailable", "That version cannot be rebuilt")           \
    X(GAME_UNREADABLE, 409, "game_unreadable", "The stored game is damaged")                       \
    X(LIMIT_REACHED, 409, "limit_reached", "You have as many as are allowed")                      \
    X(CONFLICT, 409, "conflict", "That does not fit how things stand")                             \
    X(VERSION_MISMATCH, 412, "version_mismatch", "The game has moved on")                          \
    X(BODY_TOO_LARGE, 413, "body_too_large", "The body is too large")                              \
    X(URL_TOO_LONG, 414, "url_too_long", "The URL is too long")                                    \
    X(UNSUPPORTED_ENCODING, 415, "unsupported_encoding", "The body is compressed")                 \
    X(INVALID_FIELD, 422, "invalid_field", "A field has a wrong value")                            \
    X(MISSING_FIELD, 422, "missing_field", "A field is missing")                                   \
    X(UNKNOWN_FIELD, 422, "unknown_field", "A field is not known")                                 \
    X(ILLEGAL_MOVE, 422, "illegal_move", "The rules do not allow the move")                        \
    X(IDEMPOTENCY_KEY_REUSED, 422, "idempotency_key_reused", "The key was for another request")    \
    X(RATE_LIMITED, 429, "rate_limited", "Too many requests")                                      \
    X(HEADERS_TOO_LARGE, 431, "headers_too_large", "The headers are too large")                    \
    X(INTERNAL, 500, "internal_error", "The server has a fault")                                   \
    X(DATABASE_UNAVAILABLE, 503, "database_unavailable", "The database is not available")          \
    X(OUTCOME_UNKNOWN, 503, "outcome_unknown", "The change may or may not be saved")               \
    X(SERVER_BUSY, 503, "server_busy", "The server is busy")                                       \
    X(SERVER_OUTDATED, 503, "server_outdated", "A newer server saved this")

enum problem_code {
    PROBLEM_NONE,
#define X(name, status, code, title) PROBLEM_##name,
    PROBLEMS(X)
#undef X
};

enum { PROBLEM_DETAIL_SIZE = 400, PROBLEM_POINTER_SIZE = 128 };

struct problem {
    enum problem_code code;
    const char *reason; /* a finer cause such as "edge_mismatch", or NULL */
    int retry_after;    /* seconds, for 429 and 503; 0 means 1 */
    int64_t limit;      /* the most that is allowed, where a limit was passed; otherwise 0 */
    int64_t period;     /* the seconds in which a limit on rate allows that many; otherwise 0 */
    char pointer[PROBLEM_POINTER_SIZE]; /* "/seats/1" in the body, "limit" in the query, or "" */
    char detail[PROBLEM_DETAIL_SIZE];
};

/* These fill in the whole problem and return false, for `return fail(…)`. */
bool fail(struct problem *, enum problem_code, const char *format, ...) PRINTF_LIKE(3, 4);
bool fail_at(struct problem *, enum problem_code, const char *pointer, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool fail_with_list(struct problem *, enum problem_code, const char *pointer, const char *format,
                    va_list) PRINTF_LIKE(4, 0);

/* Refuses with PROBLEM_LIMIT_REACHED. `reason` names what is limited, such as "tokens". */
bool fail_limit(struct problem *, const char *reason, int64_t limit, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Adds a reason to the problem that was just filled in, and returns false. */
bool fail_because(struct problem *, const char *reason);

/* From the rules' refusal. Its field, if it has one, is added to `pointer`, such as "/options". */
bool fail_refused(struct problem *, enum problem_code, const char *pointer, const struct refusal *);

/* From the connection's last failure: 503, or 500 for a fault in the program. */
bool fail_database(struct problem *, const struct db *);

/* Adds a key to a JSON Pointer, escaped as RFC 6901 says. */
void pointer_join(char joined[PROBLEM_POINTER_SIZE], const char *pointer, const char *key);

int problem_status(enum problem_code);
const char *problem_name(enum problem_code);

/* Writes the fields of the problem's JSON into an open object. */
void problem_describe(const struct problem *, struct writer *);

#endif
