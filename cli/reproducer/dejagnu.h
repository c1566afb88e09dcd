// A test for GCC's own suite, where gcc crashes or fails against itself.
#pragma once

#include "cli/reproducer/attempt.h"

#define DEJAGNU_TEST "dejagnu.c"
#define DEJAGNU_CXX_TEST "dejagnu.C"

// Any further sources are dejagnu-*, with the suffix.
typedef struct {
    const char *test, *other_suffix;
} dejagnu_names;

dejagnu_names dejagnu_names_of(const recipe *recipe);
bool has_dejagnu_test(const reproducer *reproducer);
bool write_dejagnu_test(const reproducer *reproducer, const char *folder, problem *problem);
