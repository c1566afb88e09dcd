#include "harness/plan/test.h"

#include "harness/emit/c/libcall.h"
#include "harness/emit/emitter.h"
#include "harness/judge/locate.h"
#include "harness/plan/promotion.h"
#include "harness/plan/values.h"
#include "lowering/conventions/va_list.h"
#include "lowering/cxx/class.h"
#include "xcompile/toolchain/dialect.h"

#include <stdlib.h>
#include <string.h>

enum {
    CARRIER_SIZE = 8, // that of long long
    FIRST_SLOT = 64,
    QUICK_ROUNDS = 4,  // one for each offset mod 64 of a stack aligned to 16
    FEWEST_ROUNDS = 2, // where running is the whole cost
    OBSERVING_ROUNDS = 12,
    MOST_VALUE_BYTES = 72 << 10,
    JUNK_IN_IO = 0,
    SPARE_OPERANDS = 32, // to see what a toolchain puts past the model's
};

void leave_out(test *test, size_t toolchain, char *reason) {
    assert(toolchain < MAX_TOOLCHAINS && reason); // nothing goes unchecked without a reason
    test->toolchains &= ~BIT(toolchain);
    test->outcome->skipped |= BIT(toolchain);
    test->outcome->notes[toolchain] = reason;
}

static slot slot_for(const machine *machine, const abi_type *type, value_limit limit) {
    slot made = {.type = type, .size = type->size, .limit = limit};
    uint32_t carrier = max_u32(type->size, CARRIER_SIZE);
    if (is_integer(bare(type)) && facts_of(bare(type))->bits < 8 * carrier && !limit.is_unchecked) {
        made.carried = true;
        made.size = carrier;
        made.own = machine->big_endian ? carrier - type->size : 0;
    }
    return made;
}

// Aligned for whatever a compiler may make of the type, which may be a byte even if it is empty.
static uint32_t take_room(test *test, const slot *slot) {
    uint32_t align = max_u32(max_u32(slot->type->align, bare(slot->type)->align), CARRIER_SIZE);
    while (align < slot->size && align < 64)
        align *= 2;
    uint32_t offset = round_up(test->io_size, align);
    test->io_size = round_up(offset + max_u32(slot->size, 1), 8);
    return offset;
}

static uint32_t take_words(test *test, uint32_t count) {
    test->io_size += count * ADDRESS_ROOM;
    return test->io_size - count * ADDRESS_ROOM;
}

static void lay_out_objects(test *test) {
    for (uint32_t i = 0; i < test->value_count; i++) {
        if (needs_construction(test->slots[i].type))
            test->slots[i].addresses = take_words(test, 2);
        if (!test->destructor_calls && abi_count_destructors(test->slots[i].type))
            test->destructor_calls = take_words(test, 1);
    }
}

// A local wider than the registers would take them only in pairs, or not at all.
static void lay_out_io(test *test, const machine *machine) {
    for (int bank = 0; bank <= ABI_BANK_FLOAT; bank++)
        test->local_size[bank] = test->is_crowded && machine->bank_width[bank] == 4 ? 4 : 8;
    test->locals = FIRST_SLOT;
    test->locals_size = 8 * (test->is_crowded ? PRESSURE_INTEGERS + PRESSURE_REALS : 1);
    test->io_size = test->locals + test->locals_size;
    for (uint32_t i = 0; i < test->value_count; i++)
        test->slots[i].given = take_room(test, &test->slots[i]);
    test->got_offset = test->io_size;
    test->io_size += test->locals_size;
    for (uint32_t i = 0; i < test->value_count; i++)
        test->slots[i].got = take_room(test, &test->slots[i]);
    if (test->error)
        test->error_got = take_room(test, &test->slots[test->error]);
    lay_out_objects(test);
    test->got_size = test->io_size - test->got_offset;
    for (uint32_t i = 0; i < test->value_count; i++)
        if (keeps_copy(test, i))
            test->slots[i].kept = take_room(test, &test->slots[i]);
}

// Finding a member takes enough rounds to tell it from junk, and most if it may be a single bit.
static uint32_t rounds_wanted(const test *test, const harness *harness) {
    if (!test->observed)
        return max_u32(harness->compiles ? QUICK_ROUNDS : FEWEST_ROUNDS, 2 * test->variants);
    if (abi_signature_features(signature_of(test)) &
        (FEATURE_BIT(FEATURE_BITFIELD) | FEATURE_BIT(FEATURE_BITINT) | FEATURE_BIT(FEATURE_BOOL)))
        return MOST_PAIRED_ROUNDS;
    return max_u32(OBSERVING_ROUNDS, 8 * test->variants);
}

static void count_rounds(test *test, const harness *harness) {
    test->rounds = min_u32(rounds_wanted(test, harness), MOST_PAIRED_ROUNDS);
    if (harness->compiles)
        test->rounds++; // the blank one
}

static void make_slots(test *test, const harness *harness, const abi_placement *placement) {
    const machine *machine = &test->machine;
    test->value_count = placement->arg_count + 1;
    test->slots = allocate(test->value_count, sizeof *test->slots);
    for (uint32_t i = 0; i < test->value_count; i++) {
        test->slots[i] =
            slot_for(machine, value_of(placement, i)->type, abi_value_limit(signature_of(test), i));
        test->slots[i].narrow = before_promotion(harness->types, signature_of(test), placement, i);
        test->variants = max_u32(test->variants, facts_of(test->slots[i].type)->variants);
    }
    count_rounds(test, harness);
    lay_out_io(test, machine);
}

// Where the model cannot place the tail caller's own arguments, a compiled caller passes them.
static bool is_entered_by_tail_caller(const abi_signature *signature) {
    return has_tail_caller(signature) &&
           (!is_ir(signature) || abi_conventions[signature->convention].has_thunk);
}

static void make_models(test *test, const harness *harness) {
    for (size_t i = 0; i < harness->count; i++) {
        unsigned extensions = harness->tested[i].extensions;
        for (size_t earlier = 0; earlier < i; earlier++)
            if (harness->tested[earlier].extensions == extensions)
                test->models[i] = test->models[earlier];
        if (test->models[i])
            continue;
        test->models[i] = model_new(abi_lower(harness->types, signature_of(test), extensions));
        if (passes_va_list(signature_of(test)) &&
            !abi_va_list_state(harness->types, signature_of(test), extensions,
                               &test->models[i]->list))
            out_of_memory();
        if (is_entered_by_tail_caller(signature_of(test)))
            model_add_tail_caller(test->models[i], harness->types, signature_of(test), extensions);
    }
}

// An engine would refuse the whole image. Where the model guesses, each byte may be an operand.
static bool may_exceed_machine(const test *test, const model *model) {
    uint32_t most = model->placement->parameters.count;
    for (uint32_t i = 0; i < test->value_count; i++)
        most += value_of(model->placement, i)->unspecified ? test->slots[i].size : 0;
    return model->placement->parameters.types && most > MAX_OPERANDS;
}

static void fit_machine(test *test, const harness *harness) {
    uint32_t operands = 0;
    for (size_t i = 0; i < harness->count; i++) {
        const abi_placement *placement = test->models[i]->placement;
        operands =
            max_u32(operands, max_u32(placement->parameters.count, placement->results.count));
    }
    unsigned more = extensions_by_attribute(harness->options.target, signature_of(test));
    for (size_t i = 0; more && i < harness->count; i++)
        more |= harness->tested[i].extensions;
    test->machine = more ? describe_machine(harness->types, more) : harness->machine;
    keep_operands(&test->machine, operands + SPARE_OPERANDS);
    add_vectors(&test->machine, signature_of(test));
}

static const char *first_obstacle(const test *test, const harness *harness,
                                  const emitter *emitter) {
    const char *found = NULL;
    for (uint32_t i = 0; emitter->obstacle_in && i < test->value_count && !found; i++)
        found = emitter->obstacle_in(harness->types, test->slots[i].type).what;
    return found;
}

static char *reason_to_leave_out(const test *test, const harness *harness, size_t toolchain) {
    const tested_toolchain *tested = &harness->tested[toolchain];
    const model *model = test->models[toolchain];
    feature_set lacking = abi_signature_features(signature_of(test)) & tested->lacks.features;
    if (is_libcall(signature_of(test)) && can_store_halves(&tested->toolchain))
        lacking &= ~FEATURE(FLOAT16);
    if (abi_signature_features(signature_of(test)) & FEATURES_CXX && !tested->toolchain.is_cxx)
        return copy_text("has no C++");
    if (lacking)
        return format_text("has no %s", abi_features[first_feature(lacking)].name);
    const abi_signature *signature = signature_of(test);
    const char *construct = construct_in(signature, tested->lacks.constructs);
    if (construct)
        return format_text("has no %s", construct);
    abi_convention convention = tested->lacks.conventions & CONVENTION_BIT(signature->convention)
                                    ? signature->convention
                                    : signature->relay.convention;
    if (tested->lacks.conventions & CONVENTION_BIT(convention))
        return format_text("has no %s", abi_conventions[convention].name);
    if (is_libcall(signature) && routine_of(signature)->operation->is_builtin &&
        !tested->toolchain.is_gnu)
        return copy_text("has no builtin for the operation");
    if (model->tail_caller && (model->has_unspecified || model->tail_caller->has_unspecified))
        return copy_text("is not run on a tail call that has an unspecified value");
    for (uint32_t i = named_arg_count(signature); i < signature->arg_count; i++)
        if (tested->toolchain.dialect & DIALECT_NO_RECORD_VARARGS &&
            is_record(bare(signature->args[i].type)))
            return copy_text("has no va_arg of a struct");
    if (test->subject->control && !tested->emitter->writes_program)
        return copy_text("has no control");
    const char *obstacle = first_obstacle(test, harness, tested->emitter);
    if (obstacle)
        return format_text("cannot express %s", obstacle);
    if (test->subject->shapes == LAYOUT_ONLY)
        return NULL;
    // On a typed machine, the probe takes its type from the toolchain's own callee.
    if (!test->subject->control && !(test->callees & BIT(toolchain)) &&
        model->placement->parameters.types)
        return copy_text("cannot define a variadic function");
    if (test->got_size > MOST_VALUE_BYTES)
        return copy_text("is not run on more than 72 KiB of values");
    if (model->placement->exceeds_machine || may_exceed_machine(test, model))
        return copy_text("is not run on what may be more than 1000 parameters or results");
    return NULL;
}

static unsigned chosen(unsigned wanted, size_t count) {
    return (wanted ? wanted : UINT32_MAX) & (BIT(count) - 1);
}

// A direct call may lose the static chain, to gcc or to a veneer.
static unsigned shapes_for(const subject *subject) {
    const abi_signature *signature = &subject->signature;
    // A pointer to a member cannot hold every address. A control makes no call.
    if (is_method(signature) && !subject->control)
        return BIT(SHAPE_DIRECT);
    if (has_tail_caller(signature) || is_ir(signature) || is_libcall(signature) ||
        passes_va_list(signature))
        return BIT(SHAPE_POINTER) | BIT(SHAPE_DIRECT);
    if (has_arg(signature, ABI_SWIFT_ERROR)) // it is read afterwards
        return ALL_SHAPES & ~BIT(SHAPE_TAIL);
    return has_arg(signature, ABI_STATIC_CHAIN) ? BIT(SHAPE_GROUPED) | BIT(SHAPE_POINTER)
                                                : ALL_SHAPES;
}

// One that has none of the shapes wanted makes its usual call, or else all that it has. C has no
// way to receive a static chain.
static void choose_roles(test *test, const harness *harness, size_t toolchain) {
    const tested_toolchain *tested = &harness->tested[toolchain];
    if (test->subject->shapes == LAYOUT_ONLY)
        return;
    const abi_signature *signature = signature_of(test);
    unsigned wanted = test->subject->shapes, has = tested->shapes & shapes_for(test->subject);
    unsigned usual = has & BIT(SHAPE_GROUPED) ? BIT(SHAPE_GROUPED) : has;
    test->shapes[toolchain] = (uint8_t)(wanted & has || !wanted ? wanted & has : usual);
    const emitter *emitter = emitter_for(&tested->toolchain, signature);
    if ((emitter->defines_variadic || !signature->variadic) && !test->subject->control &&
        !has_arg(signature, ABI_STATIC_CHAIN) &&
        !abi_has_integer_half(harness->options.target, signature) &&
        !(abi_signature_features(signature) & tested->lacks.features & FEATURE(FLOAT16) &&
          is_libcall(signature)))
        test->callees |= BIT(toolchain);
}

static void study_call(test *test) {
    const abi_signature *signature = signature_of(test);
    feature_set features = has_tail_caller(signature) ? 0 : abi_signature_features(signature);
    bool may_preserve_others = features & (FEATURE(PRESERVE) | FEATURE(REGCALL)) ||
                               (signature->attributes && !has_tail_caller(signature));
    test->is_crowded = test->under_pressure || may_preserve_others;
    test->has_clobbering_call = may_preserve_others || features & FEATURE_BIT(FEATURE_SCALABLE);
    if (has_arg(signature, ABI_SWIFT_ERROR))
        test->error = abi_find_arg(signature, ABI_SWIFT_ERROR) + 1;
    test->outcome->vector_length = signature->vector_length;
    test->has_layout = !is_ir(signature);
    test->pairs_show_registers = is_ir(signature) || has_tail_caller(signature);
}

bool has_control(const abi_signature *signature) {
    return !is_ir(signature);
}

void test_start(test *test, const harness *harness) {
    test->levels = chosen(test->subject->levels, harness->level_count);
    bool compares = harness->options.compares && !test->subject->control;
    test->toolchains = chosen(compares ? 0 : test->subject->toolchains, harness->count);
    study_call(test);
    make_models(test, harness);
    test->writes_parameters = test->models[0]->has_unspecified && !test->pairs_show_registers &&
                              !test->subject->control && !passes_va_list(signature_of(test));
    fit_machine(test, harness);
    make_slots(test, harness, test->models[0]->placement);
    for (size_t i = 0; i < harness->count; i++) {
        choose_roles(test, harness, i);
        char *reason = test->toolchains & BIT(i) ? reason_to_leave_out(test, harness, i) : NULL;
        if (!reason)
            continue;
        leave_out(test, i, reason);
        test->outcome->inexpressible |= BIT(i);
    }
    if (test->toolchains && test->has_layout)
        test->layout = list_layout_facts(harness->options.target, test->models[0]->placement);
}

// ---- The bytes of one round

typedef struct {
    uint8_t *initial, *expected, *care;
} io_areas;

static void fill_slot(const machine *machine, const slot *slot, uint32_t value, uint32_t round,
                      io_areas io) {
    uint8_t *given = io.initial + slot->given, *got = io.expected + slot->got;
    fill_with_pattern(got, slot->size, slot->limit.same_as ? slot->limit.same_as : value, round);
    if (slot->carried)
        memcpy(given + slot->own, got + slot->own, slot->type->size);
    make_valid(machine, slot->type, round, got + slot->own, io.care + slot->given + slot->own);
    make_limited(machine, slot->type, slot->limit, got + slot->own,
                 io.care + slot->given + slot->own);
    if (slot->limit.constant)
        memcpy(given + slot->own, got + slot->own, slot->type->size);
    if (slot->narrow)
        make_promoted(machine, slot->narrow, slot->type->size, got + slot->own);
    if (slot->carried) {
        const type_facts *facts = facts_of(bare(slot->type));
        bool negative = facts->is_signed && get_bit(machine, got, slot->size, facts->bits - 1);
        set_bits(machine, got, slot->size, facts->bits, 8 * slot->size, negative);
    } else {
        memcpy(given, got, slot->size);
    }
}

void test_make_rounds(test *test, const harness *harness) {
    count_rounds(test, harness);
    test->initial = allocate(test->rounds, test->io_size);
    test->expected = allocate(test->rounds, test->io_size);
    test->care = allocate(test->rounds, test->io_size);
    for (uint32_t round = 0; round < test->rounds; round++) {
        size_t start = (size_t)round * test->io_size;
        io_areas io = {test->initial + start, test->expected + start, test->care + start};
        fill_with_junk(io.initial, test->io_size, JUNK_IN_IO, round);
        fill_with_pattern(io.initial + test->locals, test->locals_size, test->value_count, round);
        for (uint32_t i = 0; i < test->value_count; i++)
            fill_slot(&test->machine, &test->slots[i], i, round, io);
    }
    for (size_t i = 0; i < harness->count; i++)
        if (!test->models[i]->call_states)
            model_make_call_states(test->models[i], test, &test->machine);
}

void test_free_rounds(test *test) {
    for (size_t i = 0; i < MAX_TOOLCHAINS; i++)
        model_free_call_states(test->models[i]);
    free(test->initial);
    free(test->expected);
    free(test->care);
    test->initial = test->expected = test->care = NULL;
}

void test_finish(test *test) {
    test_free_rounds(test);
    for (size_t i = 0; i < MAX_TOOLCHAINS; i++) {
        model *owned = test->models[i];
        for (size_t sharer = i; sharer < MAX_TOOLCHAINS; sharer++)
            if (test->models[sharer] == owned)
                test->models[sharer] = NULL;
        model_free(owned);
        for (size_t level = 0; level < MAX_LEVELS; level++)
            free(test->builds[i][level].diagnostics);
    }
    free(test->slots);
    free(test->layout.items);
    free(test->trials.items);
}
