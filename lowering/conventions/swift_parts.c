#include "lowering/conventions/swift_parts.h"

enum { LARGEST = 64 }; // beyond this, a type without attributes has too many parts

// The document's typed layout. A byte is empty, opaque, or part of a scalar that starts at a
// multiple of its size.
typedef struct {
    uint32_t word;
    const abi_type *scalar[LARGEST];
    bool is_opaque[LARGEST];
} typed_layout;

static void make_opaque(typed_layout *layout, uint32_t at) {
    uint32_t size = layout->scalar[at] ? layout->scalar[at]->size : 1;
    for (uint32_t i = at - at % size; i < at - at % size + size; i++) {
        layout->scalar[i] = NULL;
        layout->is_opaque[i] = true;
    }
}

// Integers of up to a word are opaque, and so is all that conflicts.
static void add_scalar(typed_layout *layout, const abi_type *type, uint32_t offset) {
    bool keeps_type = is_real(type) || type->size > layout->word;
    for (uint32_t at = offset; at < offset + type->size; at++) {
        const abi_type *there = layout->scalar[at];
        keeps_type &= !layout->is_opaque[at] &&
                      (!there || (there->size == type->size && is_real(there) == is_real(type)));
    }
    for (uint32_t at = offset; at < offset + type->size; at++) {
        if (keeps_type)
            layout->scalar[at] = type;
        else
            make_opaque(layout, at);
    }
}

static void add_type(typed_layout *layout, const abi_type *type, uint32_t offset) {
    if (is_record(type))
        for (uint32_t i = 0; i < type->count; i++)
            add_type(layout, type->members[i].type, offset + type->members[i].bit_offset / 8);
    else if (type->kind == ABI_ARRAY)
        for (uint32_t at = 0; at < type->size; at += type->element->size)
            add_type(layout, type->element, offset + at);
    else
        add_scalar(layout, type, offset);
}

// The smallest aligned integer that covers the opaque bytes of this word from `*at` on, which is
// moved to its start.
static const abi_type *cover(const abi_types *types, const typed_layout *layout, uint32_t *at) {
    static const abi_kind integers[] = {
        [1] = ABI_UCHAR, [2] = ABI_USHORT, [4] = ABI_UINT, [8] = ABI_ULLONG};
    uint32_t last = *at, size = 1;
    for (uint32_t i = *at; i < round_up(*at + 1, layout->word); i++)
        last = layout->is_opaque[i] ? i : last;
    while (*at / size != last / size)
        size *= 2;
    *at -= *at % size;
    return abi_basic(types, integers[size]);
}

bool abi_swift_parts(const abi_types *types, const abi_type *type, swift_parts *found) {
    typed_layout layout = {.word = abi_basic(types, ABI_POINTER)->size};
    found->count = 0;
    if (type->size > LARGEST)
        return false;
    add_type(&layout, type, 0);
    for (uint32_t at = 0, registers = 0; at < type->size;) {
        const abi_type *part =
            layout.is_opaque[at] ? cover(types, &layout, &at) : layout.scalar[at];
        if (part) {
            registers += is_real(part) ? 1 : round_up(part->size, layout.word) / layout.word;
            if (registers > MOST_SWIFT_PARTS)
                return false;
            found->parts[found->count].offset = at;
            found->parts[found->count++].type = part;
        }
        at += part ? part->size : 1;
    }
    return true;
}
