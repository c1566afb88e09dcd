// What the emitter of C writes otherwise when its source is compiled as C++.
//
// A class cannot always be copied or assigned, so its value travels as bytes. The sender makes the
// object from them with a constructor of its own, in the place where the language puts it. The
// receiver copies them out. Each notes where the object was, and destructors count their calls.
#pragma once

#include "harness/emit/writer.h"
#include "lowering/cxx/class.h"

// A reference or `this`, which is kept in a pointer.
static inline bool is_indirect(const abi_type *type) {
    return type->cxx_scalar == ABI_REFERENCE || type->cxx_scalar == ABI_THIS;
}

// These enclose a file, and give its functions C's linkage. If `features` has none of C++, the file
// is C as well. Inline functions of one name must be alike in a program, so a test gives `scope`, a
// namespace that no other file has. A reproducer gives NULL.
void cxx_start_file(FILE *out, const abi_types *types, feature_set features, const char *scope);
void cxx_end_file(FILE *out, const abi_types *types, feature_set features, const char *scope);

// In a test, the statement that has destructors count for this one. It comes before the call.
void cxx_start_counting(const writer *w);
// Each writes nothing and returns false unless the value is a class, a reference or `this`.
bool cxx_load(const writer *w, uint32_t value);
bool cxx_start_store(const writer *w, uint32_t value);
bool cxx_end_store(const writer *w, uint32_t value);
