#include "fuzz/generate/generator.h"
#include "fuzz/generate/other_calls.h"
#include "fuzz/generate/sweeper.h"
#include "fuzz/signature/type_edit.h"
#include "lowering/convention.h"
#include "lowering/conventions/libcall.h"

#define HAS_VECTOR_REGISTERS (FEATURE(SCALABLE) | FEATURE(VECTORCALL) | FEATURE(REGCALL))
#define TAKES_TYPES_APART                                                                          \
    (FEATURE(SWIFTCALL) | FEATURE(IR) | FEATURE(VECTORCALL) | FEATURE(REGCALL) | FEATURE(X86CONV))

enum { TO_REACH_THE_STACK = 10, TOO_MANY_WORDS = 5 };

// A scalar for each bank and width, and an aggregate of no size, of an odd one, of reals, and of
// too many words.
static void sweep_types(const sweeper *s, abi_convention convention, const char *attributes) {
    abi_types *types = s->types;
    const abi_type *word = abi_basic(types, ABI_LONG), *real = abi_basic(types, ABI_FLOAT);
    const abi_type *all[] = {
        abi_basic(types, ABI_CHAR),
        abi_basic(types, ABI_LLONG),
        abi_basic(types, ABI_INT128),
        abi_basic(types, ABI_FLOAT16),
        real,
        abi_basic(types, ABI_LDOUBLE),
        abi_basic(types, ABI_FLOAT128),
        vector_of(types, ABI_INT, 4),
        vector_of(types, ABI_INT, 8),
        abi_define(types, &(abi_type){.kind = ABI_STRUCT}),
        struct_of(types, abi_basic(types, ABI_CHAR), 3),
        struct_of(types, real, 3),
        struct_of(types, word, TOO_MANY_WORDS),
    };
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (!all[i])
            continue;
        signature_builder call = {
            .result = all[i], .convention = convention, .attributes = attributes};
        builder_append(&call, word);
        builder_append(&call, all[i]);
        builder_append(&call, word);
        if (!can_be_run(types, &call)) // the convention may have no results
            call.result = abi_basic(types, ABI_VOID);
        sweep_call(s, &call);
    }
}

// A tail caller must pass on the address of a result, and may have to rewrite its own stack.
static void sweep_tail_calls(const sweeper *s, abi_convention convention) {
    const abi_type *word = abi_basic(s->types, ABI_LONG);
    signature_builder returns = {.result = struct_of(s->types, word, TOO_MANY_WORDS),
                                 .convention = convention,
                                 .relay = {ABI_TAIL_MAY, ABI_CONVENTION_C, 0}};
    sweep_call(s, &returns);
    signature_builder stacks = {.result = abi_basic(s->types, ABI_VOID), .convention = convention};
    for (int i = 0; i < TO_REACH_THE_STACK; i++)
        builder_append(&stacks, word);
    stacks.relay = abi_conventions[convention].guarantees_tail_calls
                       ? (abi_relay){ABI_TAIL_MUST, convention, 0}
                       : (abi_relay){ABI_TAIL_MAY, convention, stacks.count};
    sweep_call(s, &stacks);
}

// A tail caller passes on a record of each size, or makes a fresh one.
static void sweep_forwarding(const sweeper *s, abi_tail tail) {
    for (uint32_t words = 1; words <= TOO_MANY_WORDS; words += 2) {
        for (uint32_t from = 0; from <= 1; from++) {
            signature_builder call = {abi_basic(s->types, ABI_VOID), .convention = s->convention,
                                      .relay = {tail, s->convention, 1}};
            builder_append(&call, struct_of(s->types, abi_basic(s->types, ABI_LONG), words));
            call.args[0].from = from;
            sweep_call(s, &call);
        }
    }
}

static void sweep_attributes(const sweeper *s) {
    const char *text = NULL;
    feature_set of_values = 0;
    for (size_t row = 0; function_attribute(abi_types_target(s->types), row, &text, &of_values);
         row++) {
        sweeper narrowed = *s;
        narrowed.features &= of_values | FEATURE(ATTRIBUTE);
        if (text)
            sweep_types(&narrowed, ABI_CONVENTION_C, text);
    }
}

static void sweep_routines(const sweeper *s) {
    for (uint32_t number = 1; number <= abi_routine_count; number++) {
        abi_arg room[MOST_OPERANDS];
        abi_signature routine;
        if (!abi_routine_signature(s->types, number, &routine, room))
            continue;
        signature_builder call = builder_of(&routine);
        sweep_call(s, &call);
    }
}

static const abi_type *double_word(abi_types *types) {
    return abi_basic(types, abi_basic(types, ABI_POINTER)->size == 4 ? ABI_LLONG : ABI_INT128);
}

// A front end counts registers to decide whether these are split, and may count wrongly.
static void sweep_last_registers(const sweeper *s) {
    abi_types *types = s->types;
    const abi_type *word = abi_basic(types, ABI_LONG), *real = abi_basic(types, ABI_DOUBLE);
    const abi_type *all[] = {
        word,
        double_word(types),
        pair_of(types, word, word),
        pair_of(types, real, real),
        pair_of(types, abi_basic(types, ABI_INT), abi_basic(types, ABI_FLOAT)),
    };
    for (size_t i = 0; i < COUNT_OF(all); i++)
        pass_in_last_register(s, all[i]);
}

void sweep_behind(const sweeper *s, const abi_type *special) {
    sweeper own = *s;
    own.first = special;
    if (!special)
        return;
    pass_in_each_role(&own, abi_basic(s->types, ABI_LONG));
    pass_in_each_role(&own, struct_of(s->types, abi_basic(s->types, ABI_INT), 1));
    pass_in_each_role(&own, struct_of(s->types, abi_basic(s->types, ABI_LONG), TOO_MANY_WORDS));
    sweep_last_registers(&own);
}

// A foreign convention has a whole ABI to get wrong.
static void sweep_convention(const sweeper *s, abi_convention convention) {
    sweeper own = *s;
    own.convention = convention;
    sweep_types(s, convention, NULL);
    sweep_tail_calls(s, convention);
    sweep_forwarding(&own, ABI_TAIL_MUST);
    const abi_type *real = abi_basic(s->types, ABI_DOUBLE);
    const abi_type *stacked[] = {real, double_word(s->types),
                                 struct_of(s->types, real, TOO_MANY_WORDS)};
    for (size_t i = 0; i < COUNT_OF(stacked); i++)
        pass_on_stack(&own, &stacked[i], 1);
    sweep_last_registers(&own);
    if (abi_conventions[convention].is_foreign) {
        for_each_scalar(&own, pass_in_each_role);
        sweep_members_alone(&own);
    } else if (abi_conventions[convention].features & TAKES_TYPES_APART) {
        sweep_members_briefly(&own);
    }
    if (abi_conventions[convention].features & HAS_VECTOR_REGISTERS)
        sweep_fixed_vectors(&own);
    sweep_behind(&own, abi_basic(s->types, ABI_SWIFT_CONTEXT));
    sweep_behind(&own, abi_basic(s->types, ABI_SWIFT_ASYNC_CONTEXT));
}

void sweep_calls(const sweeper *s) {
    for (abi_convention each = 0; (int)each < CONVENTION_COUNT; each++)
        if (each != ABI_CONVENTION_C && each != ABI_LIBCALL &&
            abi_has_convention(abi_types_target(s->types), each))
            sweep_convention(s, each);
    sweep_forwarding(s, ABI_TAIL_MAY);
    sweep_forwarding(s, ABI_TAIL_MUST);
    sweep_attributes(s);
    sweep_behind(s, abi_basic(s->types, ABI_STATIC_CHAIN));
    sweep_scalable_vectors(s);
    sweep_routines(s);
}
