// Runs on the target, with the C library. It makes callers from ffi_call, and callees from
// closures. The host defines MAKER as the name of its entry.
#include "libffi_plan.h"
#include "plan.h"

#include <ffi.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VALUES = 256 };

_Noreturn void abifuzz_escape(int how);

// NOLINTNEXTLINE(performance-no-int-to-ptr): the image is linked to have memory there
static unsigned char *const io = (unsigned char *)ARENA_ADDRESS;

static struct {
    uint32_t job;
    const struct described_call *call;
    const struct described_type *described;
    const struct described_value *values;
    const struct described_fact *facts;
    ffi_type *made, **types, **elements, *args[MOST_VALUES];
    ffi_cif cif;
    bool is_prepared, has_closure;
} now;

// ---- Types

static void *resized(void *memory, size_t count, size_t size) {
    void *moved = realloc(memory, (count + 1) * size);
    if (!moved)
        abort();
    return moved;
}

static ffi_type *scalar_type(const struct described_type *type) {
    static ffi_type *const others[] = {
        [DESCRIBED_VOID] = &ffi_type_void,       [DESCRIBED_BOOL] = &ffi_type_uint8,
        [DESCRIBED_POINTER] = &ffi_type_pointer, [DESCRIBED_FLOAT] = &ffi_type_float,
        [DESCRIBED_DOUBLE] = &ffi_type_double,   [DESCRIBED_LONG_DOUBLE] = &ffi_type_longdouble};
    static ffi_type *const integers[][2] = {
        [1] = {&ffi_type_uint8, &ffi_type_sint8},      [2] = {&ffi_type_uint16, &ffi_type_sint16},
        [4] = {&ffi_type_uint32, &ffi_type_sint32},    [8] = {&ffi_type_uint64, &ffi_type_sint64},
#ifdef FFI_TARGET_HAS_INT128
        [16] = {&ffi_type_uint128, &ffi_type_sint128},
#endif
    };
    return others[type->kind] ? others[type->kind]
                              : integers[type->size][type->kind == DESCRIBED_SIGNED];
}

// libffi lays a struct out by itself, but must be told the layout of a complex number.
static ffi_type *compound_type(ffi_type *room, uint32_t kind, ffi_type **elements) {
    *room = (ffi_type){.type = FFI_TYPE_STRUCT, .elements = elements};
    if (kind == DESCRIBED_COMPLEX)
        *room =
            (ffi_type){2 * elements[0]->size, elements[0]->alignment, FFI_TYPE_COMPLEX, elements};
    return room;
}

static void make_types(const uint32_t *indexes) {
    uint32_t count = now.call->type_count;
    now.made = resized(now.made, count, sizeof(ffi_type));
    now.types = (ffi_type **)resized((void *)now.types, count, sizeof(ffi_type *));
    now.elements = (ffi_type **)resized((void *)now.elements, count + now.call->element_count,
                                        sizeof(ffi_type *));
    ffi_type **next = now.elements;
    for (uint32_t i = 0; i < count; i++) {
        const struct described_type *type = &now.described[i];
        for (uint32_t k = 0; k < type->count; k++)
            next[k] = now.types[*indexes++];
        next[type->count] = NULL;
        now.types[i] =
            type->count ? compound_type(&now.made[i], type->kind, next) : scalar_type(type);
        next += type->count + 1;
    }
}

static void prepare(const struct described_call *call) {
    now.call = call;
    now.described = (const struct described_type *)(call + 1);
    now.values = (const struct described_value *)(now.described + call->type_count);
    now.facts = (const struct described_fact *)(now.values + call->value_count);
    make_types((const uint32_t *)(now.facts + call->fact_count));
    uint32_t count = call->value_count - 1;
    for (uint32_t i = 0; i < count; i++)
        now.args[i] = now.types[now.values[i + 1].type];
    ffi_type *result = now.types[now.values[0].type];
    now.has_closure = false;
    now.is_prepared =
        FFI_OK == (call->named ? ffi_prep_cif_var(&now.cif, FFI_DEFAULT_ABI, call->named, count,
                                                  result, now.args)
                               : ffi_prep_cif(&now.cif, FFI_DEFAULT_ABI, count, result, now.args));
}

static uint32_t answer_to(const struct described_fact *fact) {
    static size_t *offsets;
    ffi_type *type = now.types[fact->type];
    if (fact->asks == ASKS_SIZE && type->type == FFI_TYPE_STRUCT) {
        offsets = resized(offsets, now.described[fact->type].count, sizeof *offsets);
        ffi_get_struct_offsets(FFI_DEFAULT_ABI, type, offsets); // the facts that follow are of this
    }
    if (fact->asks >= ASKS_FIRST_OFFSET)
        return offsets ? (uint32_t)offsets[fact->asks - ASKS_FIRST_OFFSET] : 0;
    return fact->asks == ASKS_SIZE ? (uint32_t)type->size : type->alignment;
}

static uintptr_t make_layout(void) {
    static uint32_t *numbers;
    numbers = resized(numbers, now.call->fact_count, sizeof *numbers);
    for (uint32_t i = 0; i < now.call->fact_count; i++)
        numbers[i] = answer_to(&now.facts[i]);
    return (uintptr_t)numbers;
}

// ---- Values

static const struct described_type *type_of(uint32_t value) {
    return &now.described[now.values[value].type];
}

static bool is_narrower(const struct described_type *type, size_t size) {
    return type->kind >= DESCRIBED_BOOL && type->kind <= DESCRIBED_SIGNED && type->size < size;
}

static int64_t widened(const void *bytes, size_t size, uint32_t kind) {
    bool is_signed = kind == DESCRIBED_SIGNED;
    if (size == 1)
        return is_signed ? (int64_t)*(const int8_t *)bytes : *(const uint8_t *)bytes;
    if (size == 2)
        return is_signed ? (int64_t)*(const int16_t *)bytes : *(const uint16_t *)bytes;
    if (size == 4)
        return is_signed ? (int64_t)*(const int32_t *)bytes : *(const uint32_t *)bytes;
    return *(const int64_t *)bytes;
}

// Only the lowest bit of a given _Bool counts. Junk follows it, as it does any narrow value.
static void *given(uint32_t value) {
    static _Alignas(8) unsigned char truths[2][8] = {"\0\x5a\x5a\x5a", "\1\x5a\x5a\x5a"};
    unsigned char *bytes = io + now.values[value].given;
    return type_of(value)->kind == DESCRIBED_BOOL ? truths[*bytes & 1] : bytes;
}

static void store(uint32_t value, const void *bytes, size_t size) {
    if (is_narrower(type_of(value), sizeof(int64_t)))
        *(int64_t *)(io + now.values[value].got) = widened(bytes, size, type_of(value)->kind);
    else
        memcpy(io + now.values[value].got, bytes, size);
}

// ---- Calling and being called. Both ways, a narrow integer result is widened to an ffi_arg.

static void call(void) {
    unsigned char *result = io + ARENA_SIZE / 2; // the probe writes only within the arena
    static void *args[MOST_VALUES];
    size_t size = is_narrower(type_of(0), sizeof(ffi_arg)) ? sizeof(ffi_arg) : type_of(0)->size;
    for (uint32_t i = 1; i < now.call->value_count; i++)
        args[i - 1] = given(i);
    memcpy(result, io + now.values[0].got, size); // junk
    ffi_call(&now.cif, *(void (**)(void))(io + IO_CALLEE), result, args);
    store(0, result, size);
}

static void receive(ffi_cif *cif, void *result, void **args, void *context) {
    (void)cif, (void)context;
    for (uint32_t i = 1; i < now.call->value_count; i++)
        store(i, args[i - 1], type_of(i)->size);
    if (is_narrower(type_of(0), sizeof(ffi_arg)))
        *(ffi_arg *)result = (ffi_arg)widened(given(0), type_of(0)->size, type_of(0)->kind);
    else
        memcpy(result, given(0), type_of(0)->size);
}

static void refuse(void) {
    abifuzz_escape(END_REFUSED);
}

static uintptr_t make_callee(void) {
    static ffi_closure *closure;
    static void *code;
    if (!closure)
        closure = ffi_closure_alloc(sizeof *closure, &code);
    if (closure && !now.has_closure)
        now.has_closure = ffi_prep_closure_loc(closure, &now.cif, receive, NULL, code) == FFI_OK;
    return now.has_closure ? (uintptr_t)code : (uintptr_t)refuse;
}

uintptr_t MAKER(uint32_t job, const void *description, enum made wanted) {
    if (now.job != job)
        prepare(description);
    now.job = job;
    if (wanted == MADE_LAYOUT)
        return make_layout();
    if (!now.is_prepared)
        return (uintptr_t)refuse;
    return wanted == MADE_CALLER ? (uintptr_t)call : make_callee();
}
