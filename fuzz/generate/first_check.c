// The moduli here are prime, so that every shard has each shape and level.
#include "fuzz/generate/first_check.h"

#include "fuzz/signature/rewrite.h"
#include "lowering/type.h"

#include <string.h>

static bool has_overaligned_value(const abi_signature *signature) {
    enum { USUAL_ALIGN = 16 };
    for (uint32_t i = 0; i <= signature->arg_count; i++)
        if (max_u32(value_type(signature, i)->align, bare(value_type(signature, i))->align) >
            USUAL_ALIGN)
            return true;
    return false;
}

// A quarter of the signatures are called in one of the costlier shapes. So is any whose copies need
// more than the stack's alignment, which only a frame of its own can show.
static unsigned shape_of(const numbered_signature *next) {
    uint64_t turn = next->number % 17;
    if (has_overaligned_value(&next->signature))
        return BIT(SHAPE_POINTER + turn % (SHAPE_COUNT - SHAPE_POINTER));
    return BIT(turn < SHAPE_COUNT ? turn : SHAPE_GROUPED);
}

// Only optimised code makes a tail call that it need not, or relies on the spare bits of a value or
// on an unusual alignment.
static bool tempts_optimiser(const abi_signature *signature) {
    return abi_signature_features(signature) &
           (FEATURE(TAILCALL) | FEATURE(BITINT) | FEATURE(ALIGNED_TYPEDEF));
}

// A small signature gets one level. The first is the quickest to compile.
static unsigned levels_of(const harness *harness, const numbered_signature *next, unsigned shape) {
    enum { TURNS = 23, USUALLY = 4, IF_TEMPTING = 17 };
    uint64_t count = strlen(harness_settings(harness)->levels);
    uint64_t optimised = tempts_optimiser(&next->signature) ? IF_TEMPTING
                         : next->signature.relay.tail       ? TURNS / 2
                                                            : USUALLY;
    if (!next->is_small || count == 1)
        return 0;
    if (next->number % TURNS >= optimised && shape != BIT(SHAPE_TAIL))
        return BIT(0);
    return BIT(1 + next->number / TURNS % (count - 1));
}

subject first_check(const harness *harness, const numbered_signature *next, unsigned levels) {
    unsigned shape = shape_of(next);
    return (subject){
        next->signature, shape,
        .levels = levels && !next->signature.relay.tail ? levels : levels_of(harness, next, shape)};
}
