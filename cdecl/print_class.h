// The parts of a definition that only C++ has. Private to the printer.
#pragma once

#include "lowering/cxx/class.h"

#include <stdio.h>

// What a dynamic class's one virtual function is called, before the name of the class.
#define VIRTUAL_PREFIX "virtual_"

typedef struct {
    const char *name; // of the class
    bool has_bodies;  // as in cdecl_define_functions()
    bool is_filled;   // it has the constructor that cdecl_define_value() tells of
} class_style;

// Each starts with a space.
void cdecl_write_functions(FILE *out, const abi_type *record, class_style style);
// The whole definition of the typedef, but for its semicolon.
void cdecl_write_cxx_scalar(FILE *out, const abi_type *type, const char *name);
