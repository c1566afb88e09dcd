// A reproducer's file for a side that is not C's. The side's C file still holds the values and the
// checks, and this file only moves values between the call and the variables `sent_NAME` and
// `received_NAME`. A caller defines call_f(), and a callee f().
#pragma once

#include "cli/recipe.h"

typedef struct {
    const char *name;
    const char *carrier; // as in literals.h
} guest_variable;

typedef struct {
    FILE *out;
    const recipe *recipe;
    const abi_signature *signature;
    const guest_variable *variables; // the result, then the arguments
    unsigned sides;                  // with both, the functions are named caller and callee
} guest_writer;

void write_libffi_side(const guest_writer *w);
void write_rust_sides(const guest_writer *w);

static inline const abi_type *guest_type(const guest_writer *w, uint32_t value) {
    return value_of(w->recipe->placement, value)->type;
}
