// A test in LLVM's own style for a change between two clangs.
//
// Its checks are written from what the conforming side prints, or if neither conforms, the old one.
// A test is kept only if they hold there, and do not hold for the other side.
#pragma once

#include "cli/reproducer/attempt.h"
#include "cli/reproducer/layer.h"

#define LIT_C "lit.c"
#define LIT_CXX "lit.cpp"
#define LIT_IR "lit.ll"

typedef struct {
    const char *name; // of its file; NULL if no test was found
    char *text;       // the caller frees it
    const char *what; // it checks, as a sentence for the report
    size_t checked;   // the side with which it passes
} lit_test;

lit_test make_lit_test(const reproducer *reproducer, layer layer, const char *scratch);
