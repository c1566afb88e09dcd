// The mode for tests: the source of a unit, and its symbols.
#pragma once

#include "harness/emit/emitter.h"

// Each symbol of a test, and the name under which its lines are diagnosed, holds this and then the
// test's number.
#define TEST_MARK "test_"
#define GROUP_MARK "group_"
// With its number, a text that an emitter may have the compiler write just before a test's code.
#define MILESTONE "[milestone %u]"

// What a symbol is for: a caller of one of the shapes, or one of these.
enum { ROLE_CALLEE = SHAPE_COUNT, ROLE_LAYOUT, ROLE_FIRST_IMAGE };

void print_symbol(FILE *out, const test *test, size_t toolchain, size_t level, uint32_t role);
// The function that a direct, weak or tail call names. The image makes it the probe's forwarder.
// Each toolchain has its own, since a typed machine may see two declarations as two types.
void print_forwarder(FILE *out, const test *test, size_t toolchain, call_shape shape);

// It records each test's `group`.
void write_unit(FILE *out, const emitter *emitter, const unit *unit);
void turn_to_test(writer *w, const test *test);
