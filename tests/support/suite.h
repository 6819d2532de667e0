/* What every Check program defines. Its main() is in suite.c. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>

Suite *test_suite(void);

/* A suite of one case that holds the tests given: `return SUITE_OF("zilch", banks, busts);` */
#define SUITE_OF(name, ...) suite_of(name, (const TTest *const[]){__VA_ARGS__, NULL})
Suite *suite_of(const char *name, const TTest *const *tests);

#endif
