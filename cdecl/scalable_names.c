#include "cdecl/scalable_names.h"

#include "cdecl/memory.h"
#include "lowering/type.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *const element_names[] = {
    [ABI_BOOL] = "bool",     [ABI_SCHAR] = "int8",    [ABI_UCHAR] = "uint8",
    [ABI_SHORT] = "int16",   [ABI_USHORT] = "uint16", [ABI_INT] = "int32",
    [ABI_UINT] = "uint32",   [ABI_LLONG] = "int64",   [ABI_ULLONG] = "uint64",
    [ABI_FLOAT] = "float32", [ABI_DOUBLE] = "float64"};

enum { MOST_LANES = 128, LONGEST_TUPLE = 8 };

// RISC-V adds the registers in a group, or for a mask the ratio of an element's bits to that.
static char *stem_of(const abi_type *type) {
    char group[16] = "", tuple[16] = "";
    uint32_t bytes = type->lanes * type->element->size;
    if (type->kind == ABI_RVV_VECTOR && type->element->kind == ABI_BOOL)
        snprintf(group, sizeof group, "%u", MOST_LANES / type->lanes);
    else if (type->kind == ABI_RVV_VECTOR)
        snprintf(group, sizeof group, "m%s%u", bytes < SHORT_VECTORS ? "f" : "",
                 max_u32(bytes / SHORT_VECTORS, SHORT_VECTORS / bytes));
    if (type->count > 1)
        snprintf(tuple, sizeof tuple, "x%u", type->count);
    return cdecl_format("%s%s%s_t", element_names[type->element->kind], group, tuple);
}

static char *prefixed(const char *prefix, const abi_type *type) {
    char *stem = stem_of(type), *name = cdecl_format("%s%s", prefix, stem);
    free(stem);
    return name;
}

char *cdecl_scalable_name(const abi_type *type) {
    return prefixed(type->kind == ABI_SVE_VECTOR ? "sv" : "v", type);
}

char *cdecl_scalable_builtin(const abi_type *type) {
    if (type->kind == ABI_RVV_VECTOR || type->count > 1)
        return prefixed(type->kind == ABI_RVV_VECTOR ? "__rvv_" : "__clang_sv", type);
    char *name = prefixed("__SV", type);
    name[strlen("__SV")] = (char)toupper(name[strlen("__SV")]);
    return name;
}

const char *cdecl_scalable_header(const abi_type *type) {
    return type->kind == ABI_SVE_VECTOR ? "arm_sve.h" : "riscv_vector.h";
}

static const abi_type *search_shapes(abi_types *types, abi_type shape, const char *builtin) {
    for (shape.lanes = 2; shape.lanes <= MOST_LANES; shape.lanes *= 2) {
        for (shape.count = 1; shape.count <= LONGEST_TUPLE; shape.count++) {
            char *name = cdecl_scalable_builtin(&shape);
            const abi_type *found = strcmp(name, builtin) == 0 ? abi_define(types, &shape) : NULL;
            free(name);
            if (found)
                return found;
        }
    }
    return NULL;
}

const abi_type *cdecl_scalable_named(abi_types *types, const char *builtin) {
    const scalable_model *model = abi_types_target(types)->scalable;
    const abi_type *found = NULL;
    for (abi_kind kind = 0; model && !found && kind < COUNT_OF(element_names); kind++)
        if (element_names[kind])
            found = search_shapes(
                types, (abi_type){.kind = model->kind, .element = abi_basic(types, kind)}, builtin);
    return found;
}
