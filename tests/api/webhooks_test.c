/* The guard and the back-off, as functions. Nothing here opens a socket. */
#include <string.h>

#include "api/notices/channel.h"
#include "api/notices/guard.h"
#include "tests/support/suite.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static const char *const barred_addresses[] = {
    "0.0.0.0",
    "0.255.255.255",
    "10.0.0.0",
    "10.255.255.255",
    "100.64.0.0",
    "100.127.255.255",
    "127.0.0.1",
    "127.255.255.255",
    "169.254.0.0",
    "169.254.255.255",
    "172.16.0.0",
    "172.31.255.255",
    "192.0.0.8",
    "192.0.2.1",
    "192.168.0.0",
    "192.168.255.255",
    "198.19.255.255",
    "224.0.0.1",
    "255.255.255.255",
    "::",
    "::1",
    "::127.0.0.1",
    "::ffff:127.0.0.1",
    "::ffff:10.1.2.3",
    "64:ff9b::10.1.2.3",
    "64:ff9b:1::1",
    "2001::1",
    "2001:db8::1",
    "2002:7f00:1::",
    "fc00::1",
    "fdff::1",
    "fe80::1",
    "fec0::1",
    "ff02::1",
};

/* Mostly the neighbours of the ranges above. */
static const char *const public_addresses[] = {
    "1.0.0.0",           "9.255.255.255",   "11.0.0.0",        "100.63.255.255",  "100.128.0.0",
    "126.255.255.255",   "128.0.0.0",       "169.253.255.255", "169.255.0.0",     "172.15.255.255",
    "172.32.0.0",        "192.167.255.255", "192.169.0.0",     "223.255.255.255", "::ffff:11.0.0.0",
    "64:ff9b::11.0.0.0", "2001:200::",      "2003::",          "2a00::1",
};

static const char *const private_urls[] = {
    "http://127.0.0.1/",
    "https://10.0.0.1:8443/a",
    "http://[::1]/",
    "http://[fe80::1%25eth0]/",
    "http://[::ffff:192.168.0.1]/",
    "http://localhost/",
    "http://LOCALHOST./",
    "http://a.localhost",
    "http://2130706433/",
    "http://0x7f.1/",
    "http://0177.0.0.1/",
    "http://127.0.0.1./",
    "http://bot.example@127.0.0.1/",
    "http://0/",
};

static const char *const unreadable_urls[] = {
    "",
    "bot.example/hook",
    "//bot.example",
    "ftp://bot.example/",
    "file:///hook",
    "https://",
    "http://bot example/",
    "http://bot.example:99999/",
    "http://[::1/",
};

static bool is_public(const char *text)
{
    struct address address;

    ck_assert_msg(address_from_text(text, strlen(text), &address), "%s is unreadable", text);
    return is_public_address(&address);
}

START_TEST(only_public_addresses_pass)
{
    for (int i = 0; i < COUNT(barred_addresses); i++)
        ck_assert_msg(!is_public(barred_addresses[i]), "%s passed", barred_addresses[i]);
    for (int i = 0; i < COUNT(public_addresses); i++)
        ck_assert_msg(is_public(public_addresses[i]), "%s was barred", public_addresses[i]);
}
END_TEST

START_TEST(a_private_url_needs_the_setting_however_it_is_spelled)
{
    struct problem problem;

    for (int i = 0; i < COUNT(private_urls); i++) {
        ck_assert_msg(!check_receiver_url(private_urls[i], "url", false, &problem), "%s",
                      private_urls[i]);
        ck_assert_msg(check_receiver_url(private_urls[i], "url", true, &problem), "%s",
                      private_urls[i]);
    }
    ck_assert(
        check_receiver_url("HTTPS://user:pass@bot.example:8443/a?b#c", "url", false, &problem));
    ck_assert(check_receiver_url("http://localhost.example/", "url", false, &problem));
}
END_TEST

START_TEST(only_web_urls_are_taken)
{
    struct problem problem;

    for (int i = 0; i < COUNT(unreadable_urls); i++) {
        ck_assert_msg(!check_receiver_url(unreadable_urls[i], "url", true, &problem), "%s",
                      unreadable_urls[i]);
        ck_assert_str_eq(problem.pointer, "/url");
    }
}
END_TEST

START_TEST(pauses_grow_and_add_up_to_a_day)
{
    int64_t total = 0;

    for (int attempts = 1; attempts < MAX_DELIVERY_ATTEMPTS; attempts++) {
        ck_assert_int_ge(delivery_pause(attempts + 1, 0), delivery_pause(attempts, 0));
        total += delivery_pause(attempts, 0);
    }
    ck_assert_int_eq(total / 3600, 24);
    ck_assert_int_eq(delivery_pause(1, 0), 1);
    ck_assert_int_eq(delivery_pause(1, 120), 120);
    ck_assert_int_eq(delivery_pause(1, INT64_MAX), 3600);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("webhooks", only_public_addresses_pass,
                    a_private_url_needs_the_setting_however_it_is_spelled, only_web_urls_are_taken,
                    pauses_grow_and_add_up_to_a_day);
}
