#include "api/base/time.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

int64_t time_now(void)
{
    return read_clock(CLOCK_REALTIME);
}

int64_t time_monotonic(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

/* Writes a number with leading zeros and the character after it, and returns where they end. */
static char *put_number(char *at, int digits, int number, char after)
{
    for (int i = digits - 1; i >= 0; i--, number /= 10)
        at[i] = (char)('0' + number % 10);
    at[digits] = after;
    return at + digits + 1;
}

/* It does without strftime, which is slow, because every view holds several times. */
void time_to_text(int64_t timestamp, char text[TIME_TEXT_SIZE])
{
    time_t seconds = timestamp / SECOND;
    struct tm parts;

    if (!gmtime_r(&seconds, &parts) || parts.tm_year < -1900 || parts.tm_year > 9999 - 1900) {
        memcpy(text, "9999-12-31T23:59:59Z", TIME_TEXT_SIZE);
        return;
    }
    text = put_number(text, 4, parts.tm_year + 1900, '-');
    text = put_number(text, 2, parts.tm_mon + 1, '-');
    text = put_number(text, 2, parts.tm_mday, 'T');
    text = put_number(text, 2, parts.tm_hour, ':');
    text = put_number(text, 2, parts.tm_min, ':');
    *put_number(text, 2, parts.tm_sec, 'Z') = '\0';
}

static bool take_one_of(const char **at, const char *characters)
{
    if (!**at || !strchr(characters, **at))
        return false;
    ++*at;
    return true;
}

static bool take_number(const char **at, int digits, int max, int *number)
{
    for (*number = 0; digits > 0; digits--, ++*at) {
        if (!isdigit((unsigned char)**at))
            return false;
        *number = *number * 10 + (**at - '0');
    }
    return *number <= max;
}

static bool take_date(const char **at, int64_t *timestamp)
{
    int year, month, day;

    if (!take_number(at, 4, 9999, &year) || !take_one_of(at, "-") ||
        !take_number(at, 2, 12, &month) || !take_one_of(at, "-") || !take_number(at, 2, 31, &day))
        return false;

    struct tm parts = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day};

    *timestamp = timegm(&parts) * SECOND;
    return parts.tm_mon == month - 1; /* timegm moves 30 February into March */
}

static bool take_hours_and_minutes(const char **at, int64_t *span)
{
    int hours, minutes;

    if (!take_number(at, 2, 23, &hours))
        return false;
    take_one_of(at, ":");
    if (!take_number(at, 2, 59, &minutes))
        return false;
    *span = hours * HOUR + minutes * MINUTE;
    return true;
}

static bool take_time(const char **at, int64_t *span)
{
    int seconds = 0;
    int digit;

    if (!take_hours_and_minutes(at, span) ||
        (take_one_of(at, ":") && !take_number(at, 2, 60, &seconds)))
        return false;
    *span += seconds * SECOND;
    if (take_one_of(at, "."))
        for (int64_t worth = SECOND / 10; take_number(at, 1, 9, &digit); worth /= 10)
            *span += digit * worth;
    return true;
}

static bool take_offset(const char **at, int64_t *offset)
{
    bool west = **at == '-';

    if (take_one_of(at, "Zz"))
        return true;
    /* A plus that is typed into a URL as it is arrives as a space. */
    if (!take_one_of(at, "+ -") || !take_hours_and_minutes(at, offset))
        return false;
    if (west)
        *offset = -*offset;
    return true;
}

bool time_from_text(const char *text, int64_t *timestamp)
{
    int64_t midnight, time = 0, offset = 0;

    if (!take_date(&text, &midnight))
        return false;
    if (take_one_of(&text, "Tt ") && !(take_time(&text, &time) && take_offset(&text, &offset)))
        return false;
    if (*text)
        return false;
    *timestamp = midnight + time - offset;
    return true;
}
