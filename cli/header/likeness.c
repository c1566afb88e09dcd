#include "cli/header/likeness.h"

#include "harness/outcome.h"
#include "harness/plan/leaves.h"
#include "lowering/call.h"
#include "xcompile/base/support.h"

#include <stdlib.h>
#include <string.h>

bool same_signature(const abi_signature *a, const abi_signature *b) {
    bool same = a->arg_count == b->arg_count && a->variadic == b->variadic &&
                a->vararg_count == b->vararg_count && a->convention == b->convention &&
                a->libcall == b->libcall && memcmp(&a->relay, &b->relay, sizeof a->relay) == 0 &&
                !abi_compare_texts(a->attributes, b->attributes) &&
                abi_same_type(a->result, b->result);
    for (uint32_t i = 0; same && i < a->arg_count; i++)
        same = abi_same_type(a->args[i].type, b->args[i].type) &&
               a->args[i].from == b->args[i].from &&
               !abi_compare_texts(a->args[i].attributes, b->args[i].attributes);
    return same;
}

// ---- Layouts

// Integers and pointers are all one format. Their signs show only in how they are passed.
typedef struct {
    uint32_t first_bit, bits;
    enum { INTEGER, BINARY, BRAIN_FLOAT } format;
} scalar;

typedef LIST(scalar) scalar_list;

static void add_scalars(void *context, const leaf *leaf) {
    scalar_list *list = context;
    const abi_type *type = leaf->type->kind == ABI_VECTOR ? leaf->type->element : leaf->type;
    scalar next = {8 * leaf->offset + leaf->first_bit,
                   leaf->width ? leaf->width : facts_of(type)->bits, INTEGER};
    if (is_real(type))
        next.format = type->kind == ABI_BF16 ? BRAIN_FLOAT : BINARY;
    for (uint32_t at = 0; at < leaf->type->size; at += type->size, next.first_bit += 8 * type->size)
        PUSH(*list, next);
}

static int compare_scalars(const void *a, const void *b) {
    return memcmp(a, b, sizeof(scalar));
}

static scalar_list scalars_of(const abi_type *type) {
    scalar_list list = {0};
    visit_leaves(type, EVERY_VARIANT, &(leaf_visitor){.visit = add_scalars, .context = &list});
    if (list.count)
        qsort(list.items, list.count, sizeof(scalar), compare_scalars);
    return list;
}

static bool is_within(const scalar_list *part, const scalar_list *whole) {
    for (size_t i = 0; i < part->count; i++)
        if (!whole->count ||
            !bsearch(&part->items[i], whole->items, whole->count, sizeof(scalar), compare_scalars))
            return false;
    return true;
}

// A union may offer one toolchain more ways to see the same bytes.
bool have_like_layout(const abi_type *a, const abi_type *b) {
    if (abi_same_type(a, b))
        return true;
    if (a->size != b->size || a->align != b->align)
        return false;
    scalar_list in_a = scalars_of(a), in_b = scalars_of(b);
    bool b_has_all = is_within(&in_a, &in_b), a_has_all = is_within(&in_b, &in_a);
    free(in_a.items);
    free(in_b.items);
    return (a_has_all && (b_has_all || uses_feature(a, FEATURE_UNION))) ||
           (b_has_all && uses_feature(b, FEATURE_UNION));
}

bool have_like_values(const abi_signature *a, const abi_signature *b) {
    bool alike = a->arg_count == b->arg_count && a->variadic == b->variadic &&
                 a->vararg_count == b->vararg_count && have_like_layout(a->result, b->result);
    for (uint32_t i = 0; alike && i < a->arg_count; i++)
        alike = have_like_layout(a->args[i].type, b->args[i].type);
    return alike;
}

// ---- Placements

static bool extend_alike(const abi_piece *a, const abi_piece *b) {
    return a->extension == b->extension && (!a->extension || a->to_bits == b->to_bits);
}

bool are_placed_alike(const abi_value *a, const abi_value *b) {
    bool alike = same_pieces(a, b) && a->keeps_address == b->keeps_address &&
                 a->callee_destroys == b->callee_destroys;
    for (uint32_t i = 0; alike && i < a->piece_count; i++)
        alike = a->pieces[i].offset == b->pieces[i].offset &&
                extend_alike(&a->pieces[i], &b->pieces[i]);
    return alike;
}

bool are_called_alike(const abi_placement *a, const abi_placement *b) {
    bool alike = a->arg_count == b->arg_count && a->callee_pops == b->callee_pops &&
                 a->preserved_count == b->preserved_count;
    for (uint32_t i = 0; alike && i < a->preserved_count; i++)
        alike = a->preserved[i] == b->preserved[i];
    for (uint32_t i = 0; alike && i <= a->arg_count; i++)
        alike = are_placed_alike(value_of(a, i), value_of(b, i));
    return alike;
}
