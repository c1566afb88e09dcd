// The names of scalable vector types.
#pragma once

#include <abifuzz/lowering.h>

// The caller frees these.
char *cdecl_scalable_name(const abi_type *type);    // "svint32x2_t", "vint32m1_t"
char *cdecl_scalable_builtin(const abi_type *type); // clang's own, which needs no header

const char *cdecl_scalable_header(const abi_type *type); // "arm_sve.h"
// The type that has this built-in name, or NULL.
const abi_type *cdecl_scalable_named(abi_types *types, const char *builtin);
