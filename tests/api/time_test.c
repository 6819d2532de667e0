#include <time.h>

#include "api/base/time.h"
#include "tests/support/suite.h"

START_TEST(text_is_as_the_c_library_writes_it_and_reads_back)
{
    for (time_t seconds = 1; seconds < 200000000000; seconds += seconds / 7 + 86399) {
        char text[TIME_TEXT_SIZE], expected[TIME_TEXT_SIZE];
        struct tm parts;
        int64_t read;

        ck_assert(strftime(expected, sizeof expected, "%FT%TZ", gmtime_r(&seconds, &parts)));
        time_to_text(seconds * SECOND + 999999, text);
        ck_assert_str_eq(text, expected);
        ck_assert(time_from_text(text, &read));
        ck_assert_int_eq(read, seconds * SECOND);
    }
}
END_TEST

START_TEST(the_far_future_is_the_last_second_that_has_a_text)
{
    char text[TIME_TEXT_SIZE];

    time_to_text(INT64_MAX, text);
    ck_assert_str_eq(text, "9999-12-31T23:59:59Z");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("moment", text_is_as_the_c_library_writes_it_and_reads_back,
                    the_far_future_is_the_last_second_that_has_a_text);
}
