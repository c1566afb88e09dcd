#include "harness/judge/judge.h"

#include "cdecl/attributes.h"
#include "harness/judge/objects.h"
#include "lowering/cxx/class.h"
#include "lowering/state.h"

#include <string.h>

// One round of one trial.
typedef struct {
    const machine *machine;
    const tested_toolchain *tested;
    const test *test;
    const trial *trial;
    const model *model;
    const abi_placement *placement;
    const call_state *call_state;
    uint32_t round;
    answer answer;
    trial_result *seen;
} trial_round;

uint32_t rank_of(symptom symptom, uint32_t value) {
    if (symptom == SYMPTOM_NONE)
        return UINT32_MAX;
    if (symptom == SYMPTOM_COPY_MISALIGNED) // it spoils no value, and so comes after them all
        value += MAX_ARGS + 2;
    return (value == NO_VALUE ? MAX_ARGS + 1 : value) * SYMPTOM_COUNT + symptom;
}

static void see(const trial_round *h, symptom symptom, uint32_t value, const abi_register *reg,
                const abi_rule *rule) {
    if (rank_of(symptom, value) >= rank_of(h->seen->symptom, h->seen->value))
        return;
    h->seen->symptom = symptom;
    h->seen->value = value;
    h->seen->reg = reg;
    h->seen->rule = rule;
}

static bool differs(const uint8_t *seen, const uint8_t *wanted, const uint8_t *mask, size_t size) {
    uint8_t difference = 0;
    for (size_t i = 0; i < size; i++)
        difference |= (seen[i] ^ wanted[i]) & mask[i];
    return difference;
}

static uint64_t word_at(const trial_round *h, const uint8_t *state, uint32_t offset) {
    return load_integer(h->machine, state + offset, h->machine->word);
}

// The address in a state of a value that is passed by reference.
static uint64_t address_in(const trial_round *h, const uint8_t *state, const abi_value *value) {
    return word_at(h, state, piece_offset(h->machine, value->pieces));
}

// ---- Values

static void check_memory(const trial_round *h, uint32_t number, const uint8_t *bytes,
                         symptom symptom) {
    if (differs(bytes, value_bytes(h->test, h->round, number),
                value_mask(h->test, h->round, number), h->test->slots[number].type->size))
        see(h, symptom, number, NULL, NULL);
}

static void check_pieces(const trial_round *h, uint32_t number, const uint8_t *seen,
                         const state *wanted) {
    const abi_value *value = value_of(h->placement, number);
    for (uint32_t i = 0; i < value->piece_count; i++) {
        const abi_piece *piece = &value->pieces[i];
        span at = span_of(h->machine, piece);
        const uint8_t *have = seen + at.offset, *want = wanted->bytes + at.offset;
        if (differs(have, want, wanted->value_bits + at.offset, at.size))
            see(h, SYMPTOM_MISPLACED, number, NULL, NULL);
        else if (differs(have, want, wanted->extended_bits + at.offset, at.size))
            see(h, SYMPTOM_NOT_EXTENDED, number, NULL, piece->extension_rule);
    }
}

static const abi_rule *extension_rule_of(const abi_value *value) {
    return value->piece_count ? value->pieces[value->piece_count - 1].extension_rule : NULL;
}

// What the receiver stored.
static void check_received(const trial_round *h, uint32_t number) {
    const test *test = h->test;
    const slot *slot = &test->slots[number];
    const uint8_t *got = h->answer.got + (slot->got - test->got_offset);
    check_memory(h, number, got + slot->own, SYMPTOM_MISPLACED);
    const uint8_t *widened = value_bytes(test, h->round, number) - slot->own;
    if (slot->carried && memcmp(got, widened, slot->size) != 0)
        see(h, SYMPTOM_MISEXTENDED, number, NULL,
            extension_rule_of(value_of(h->placement, number)));
}

static bool is_specified(const trial_round *h, uint32_t number) {
    return !value_of(h->placement, number)->unspecified;
}

// ---- The function's type

// The value that has this parameter, or else NO_VALUE.
static uint32_t owner_of(const trial_round *h, uint32_t parameter) {
    for (uint32_t i = !h->placement->result.by_reference; i < h->test->value_count; i++) {
        const abi_value *value = value_of(h->placement, i);
        for (uint32_t k = 0; k < value->piece_count; k++)
            if (value->pieces[k].reg && value->pieces[k].reg->number == parameter)
                return i;
    }
    return NO_VALUE;
}

static bool has_type(const uint8_t *seen, const abi_operands *wanted, uint32_t index) {
    return *seen == (index < wanted->count ? wanted->types[index] : 0);
}

static void check_function_type(const trial_round *h, const uint8_t *state) {
    const uint8_t *operand = state + h->machine->bank_offset[ABI_BANK_OPERAND];
    for (uint32_t i = 0; i < h->machine->bank_count[ABI_BANK_OPERAND];
         i++, operand += OPERAND_WIDTH) {
        if (!has_type(operand + RESULT_TYPE, &h->placement->results, i) && is_specified(h, 0))
            see(h, SYMPTOM_WRONG_TYPE, 0, NULL, NULL);
        if (has_type(operand + PARAMETER_TYPE, &h->placement->parameters, i))
            continue;
        uint32_t owner = owner_of(h, i);
        if (owner == NO_VALUE ? !h->model->has_unspecified : is_specified(h, owner))
            see(h, SYMPTOM_WRONG_TYPE, owner, NULL, NULL);
    }
}

// ---- Registers and stack

static void check_preserved(const trial_round *h, const uint8_t *entered,
                            const abi_register *const *preserved, uint32_t count,
                            const abi_rule *rule) {
    for (uint32_t i = 0; i < count; i++) {
        const abi_register *reg = preserved[i];
        uint32_t offset = register_offset(h->machine, reg);
        if (memcmp(h->answer.returned + offset, entered + offset, reg->size) == 0 ||
            has_register(&h->tested->clobbers, reg))
            continue;
        add_register(&h->seen->clobbered, reg);
        see(h, SYMPTOM_CLOBBERED, NO_VALUE, reg, rule);
    }
}

static void check_stack_pointer(const trial_round *h, const uint8_t *entered, uint32_t pops) {
    if (word_at(h, h->answer.returned, FILE_STACK_POINTER) !=
        word_at(h, entered, FILE_STACK_POINTER) + pops)
        see(h, SYMPTOM_STACK_MOVED, NO_VALUE, NULL, h->placement->stack_rule);
}

// A caller is itself an ordinary function.
static void check_caller_returns(const trial_round *h) {
    check_stack_pointer(h, h->call_state->idle, 0);
    check_preserved(h, h->call_state->idle, h->machine->preserved.registers,
                    h->machine->preserved.count, h->machine->preserved.rule);
}

// Leaving MMX state is for the programmer to do, not the compiler.
static void check_x87_depth(const trial_round *h, uint32_t value, const uint8_t *seen,
                            const state *wanted) {
    if (!h->model->uses_mmx &&
        memcmp(seen + FILE_X87_DEPTH, wanted->bytes + FILE_X87_DEPTH, 4) != 0)
        see(h, SYMPTOM_X87_STACK, value, NULL, NULL);
}

static const uint8_t *initial_io(const trial_round *h) {
    return h->test->initial + (size_t)h->round * h->test->io_size;
}

static void check_locals(const trial_round *h) {
    if (h->trial->shape == SHAPE_POINTER &&
        memcmp(h->answer.got, initial_io(h) + h->test->locals, h->test->locals_size) != 0)
        see(h, SYMPTOM_FRAME_HARMED, NO_VALUE, NULL, h->placement->stack_rule);
}

// Swift's error goes both ways. `bytes` is where it came back.
static void check_new_error(const trial_round *h, const uint8_t *bytes) {
    if (memcmp(bytes, new_error(h->test, h->round), h->machine->word) != 0)
        see(h, SYMPTOM_MISPLACED, h->test->error, NULL, NULL);
}

static void check_error_sent(const trial_round *h) {
    const abi_value *error = value_of(h->placement, h->test->error);
    if (h->test->error)
        check_new_error(h, h->answer.returned + piece_offset(h->machine, error->pieces));
}

static void check_error_received(const trial_round *h) {
    if (h->test->error)
        check_new_error(h, h->answer.got + (h->test->error_got - h->test->got_offset));
}

// ---- The callee

static void check_result_sent(const trial_round *h) {
    const abi_placement *placement = h->placement;
    const uint8_t *returned = h->answer.returned;
    check_x87_depth(h, 0, returned, &h->call_state->reply);
    if (!placement->result.by_reference) {
        check_pieces(h, 0, returned, &h->call_state->reply);
        return;
    }
    check_memory(h, 0, returned + h->call_state->buffers[0], SYMPTOM_MISPLACED);
    if (placement->result_address &&
        word_at(h, returned, register_offset(h->machine, placement->result_address)) !=
            address_in(h, h->call_state->call.bytes, &placement->result))
        see(h, SYMPTOM_RESULT_ADDRESS, 0, NULL, NULL);
}

static void check_callee_returns(const trial_round *h) {
    const abi_placement *placement = h->placement;
    check_stack_pointer(h, h->call_state->call.bytes, placement->callee_pops);
    check_preserved(h, h->call_state->call.bytes, placement->preserved, placement->preserved_count,
                    placement->preserved_rule);
    const uint8_t *before = h->call_state->call.bytes + h->machine->file_size;
    const uint8_t *after = h->answer.returned + h->machine->file_size;
    for (uint32_t i = 0; i < h->model->stack_size; i++)
        if (before[i] != after[i] && !h->call_state->writable[i])
            see(h, SYMPTOM_STACK_WRITTEN, NO_VALUE, NULL, placement->stack_rule);
}

static void judge_callee(const trial_round *h) {
    check_function_type(h, h->answer.returned);
    if (h->answer.how != END_RETURNED)
        return;
    if (is_specified(h, 0))
        check_result_sent(h);
    for (uint32_t i = 1; i < h->test->value_count; i++)
        if (is_specified(h, i))
            check_received(h, i);
    if (h->model->has_unspecified) {
        if (is_specified(h, 0) && !guesses_pops(h->test, h->trial->toolchain))
            check_stack_pointer(h, h->call_state->call.bytes, h->placement->callee_pops);
        return;
    }
    check_error_sent(h);
    check_callee_returns(h);
}

// ---- The caller

// A callee stores its result as the declared type, and so relies on a typedef's alignment too.
static uint32_t alignment_relied_on(const abi_type *type, uint32_t number) {
    return number == 0 && type->kind == ABI_REALIGNED && type->aligned ? type->aligned
                                                                       : least_alignment(type);
}

static bool has_specified_layouts(const test *test, uint32_t number) {
    for (size_t i = 0; i < test->layout.count; i++)
        if (test->layout.items[i].type->layout_rule->basis == ABI_UNSPECIFIED &&
            abi_uses_layout_rule(test->slots[number].type, test->layout.items[i].type->layout_rule))
            return false;
    return test->has_layout;
}

static void check_address(const trial_round *h, uint32_t number) {
    const abi_placement *placement = h->placement;
    const abi_value *value = value_of(placement, number);
    uint64_t address = address_in(h, h->answer.recorded, value);
    // Grouped calls share their temporaries, so there the address would depend on other signatures.
    bool is_own_frame = h->trial->shape != SHAPE_GROUPED;
    if (number > 0 && placement->copy_align && address % placement->copy_align)
        see(h, SYMPTOM_COPY_MISALIGNED, number, NULL, placement->copy_rule);
    else if (is_own_frame && value->type->size &&
             address % alignment_relied_on(value->type, number) &&
             has_specified_layouts(h->test, number))
        see(h, SYMPTOM_COPY_MISALIGNED, number, NULL, &abi_rule_object_alignment);
}

static void check_arguments_sent(const trial_round *h) {
    const uint8_t *referenced = h->answer.referenced;
    for (uint32_t i = 1; i < h->test->value_count; i++) {
        const abi_value *value = value_of(h->placement, i);
        if (is_followed(value)) {
            check_memory(h, i, referenced, SYMPTOM_MISPLACED);
            check_address(h, i);
            referenced += round_up(value->type->size, 8);
        } else if (!value->unspecified) {
            check_pieces(h, i, h->answer.recorded, &h->call_state->call);
        }
    }
}

static void check_call_state(const trial_round *h) {
    const abi_placement *placement = h->placement;
    const uint8_t *recorded = h->answer.recorded;
    check_x87_depth(h, NO_VALUE, recorded, &h->call_state->call);
    if (word_at(h, recorded, FILE_STACK_POINTER) % placement->stack_align)
        see(h, SYMPTOM_STACK_MISALIGNED, NO_VALUE, NULL, placement->stack_rule);
    const abi_register *reg = placement->vector_count.reg;
    if (!reg)
        return;
    uint64_t count =
        load_integer(h->machine, recorded + register_offset(h->machine, reg), reg->size);
    if (count < placement->vector_count.least || count > placement->vector_count.greatest)
        see(h, SYMPTOM_VECTOR_COUNT, NO_VALUE, reg, placement->vector_count.rule);
}

// The probe has overwritten the argument area and each copy passed by reference, or a compiled
// callee its parameters. If a value was misplaced, that may have been through the wrong address,
// and the harm is its own.
static void check_own_copies(const trial_round *h) {
    const test *test = h->test;
    for (uint32_t i = 1; i < test->value_count && h->seen->symptom != SYMPTOM_MISPLACED; i++) {
        const slot *slot = &test->slots[i];
        bool harmed =
            memcmp(h->answer.io + slot->given, initial_io(h) + slot->given, slot->size) != 0;
        if (h->trial->shape == SHAPE_POINTER && keeps_copy(test, i))
            harmed |= differs(h->answer.io + slot->kept, value_bytes(test, h->round, i),
                              value_mask(test, h->round, i), slot->size);
        if (harmed && h->trial->kind == TRIAL_PAIR)
            see(h, SYMPTOM_NOT_COPIED, i, NULL, &abi_rule_own_copy);
        else if (harmed && value_of(h->placement, i)->by_reference)
            see(h, SYMPTOM_NOT_COPIED, i, NULL, NULL);
        else if (harmed)
            see(h, SYMPTOM_FRAME_HARMED, NO_VALUE, NULL, h->placement->stack_rule);
    }
}

// ---- A tail caller, which is a callee too

static void check_copies_alive(const trial_round *h) {
    enum { LARGEST_FRAME = 1 << 20 };
    uint64_t lowest = word_at(h, h->answer.recorded, FILE_STACK_POINTER) + h->placement->stack_size;
    for (uint32_t i = 1; i < h->test->value_count; i++) {
        const abi_value *value = value_of(h->placement, i);
        if (!value->by_reference)
            continue;
        uint64_t address = address_in(h, h->answer.recorded, value);
        if (address < lowest && address > lowest - LARGEST_FRAME)
            see(h, SYMPTOM_COPY_DEAD, i, NULL, &abi_rule_tail_copy);
    }
}

static trial_round as_tail_caller(const trial_round *h) {
    trial_round outer = *h;
    outer.model = h->model->tail_caller;
    outer.placement = outer.model->placement;
    outer.call_state = &outer.model->call_states[h->round];
    return outer;
}

// In a tail call, the callee leaves the stack pointer where the tail caller's caller expects it.
static void judge_tail_caller(const trial_round *h) {
    trial_round outer = as_tail_caller(h);
    h->seen->is_tail_call =
        word_at(h, h->answer.recorded, FILE_STACK_POINTER) + h->placement->callee_pops ==
        outer.call_state->stack_pointer + outer.placement->callee_pops;
    if (h->seen->is_tail_call)
        check_copies_alive(h);
    else if (signature_of(h->test)->relay.tail != ABI_TAIL_MAY)
        see(h, SYMPTOM_NOT_TAIL, NO_VALUE, NULL, &abi_rule_must_tail);
    if (h->answer.how != END_RETURNED)
        return;
    // If an argument was misplaced, the probe may have overwritten the tail caller's own frame.
    if (h->seen->symptom != SYMPTOM_MISPLACED)
        check_result_sent(&outer);
    check_callee_returns(&outer);
}

// ---- Each kind of trial

static void judge_caller(const trial_round *h) {
    if (guesses_pops(h->test, h->trial->toolchain))
        return;
    // After a probe has popped by a guess, a correct caller may return to anywhere.
    if (h->answer.calls == 0 || (h->answer.calls > 1 && !h->model->has_unspecified)) {
        see(h, SYMPTOM_CRASH, NO_VALUE, NULL, NULL);
        return;
    }
    check_function_type(h, h->answer.recorded);
    check_arguments_sent(h);
    if (is_followed(&h->placement->result) && !h->model->tail_caller)
        check_address(h, 0);
    if (!h->model->has_unspecified)
        check_call_state(h);
    if (h->model->tail_caller)
        judge_tail_caller(h);
    if (h->model->tail_caller || h->answer.how != END_RETURNED)
        return;
    if (is_specified(h, 0))
        check_received(h, 0);
    if (h->model->has_unspecified)
        return;
    check_own_copies(h);
    check_error_received(h);
    check_locals(h);
    check_caller_returns(h);
}

// The result of a tail call goes straight back to the probe.
static void judge_tail_call_pair(const trial_round *h) {
    trial_round outer = as_tail_caller(h);
    check_result_sent(&outer);
    check_callee_returns(&outer);
}

static void judge_pair(const trial_round *h) {
    if (h->answer.how != END_RETURNED)
        return;
    bool has_values = h->test->subject->control <= CONTROL_VALUES;
    for (uint32_t i = h->model->tail_caller != NULL; has_values && i < h->test->value_count; i++)
        check_received(h, i);
    if (h->model->tail_caller) {
        judge_tail_call_pair(h);
        return;
    }
    if (h->answer.io)
        check_own_copies(h);
    check_error_received(h);
    check_locals(h);
    if (h->answer.returned)
        check_caller_returns(h);
}

// ---- Any trial

// They do not depend on where the values go, so the probes alone can always judge them.
static void check_modes(const trial_round *h) {
    if (h->answer.how != END_RETURNED || h->trial->kind == TRIAL_PAIR)
        return;
    if (h->answer.modes & MODE_DIRECTION)
        see(h, SYMPTOM_DIRECTION_SET, NO_VALUE, NULL, &abi_rule_direction_flag);
    else if (h->answer.modes)
        see(h, SYMPTOM_MODES_CHANGED, NO_VALUE, NULL, &abi_rule_control_modes);
}

static void check_objects(const trial_round *h) {
    if (h->answer.how != END_RETURNED || h->test->subject->control || !h->answer.got)
        return;
    for (uint32_t i = 0; i < h->test->value_count; i++)
        if (!keeps_address(h->test, h->trial, h->round, &h->answer, i))
            see(h, SYMPTOM_OBJECT_MOVED, i, NULL, NULL);
    if (!destroys_once(h->test, h->trial, h->round, &h->answer))
        see(h, SYMPTOM_DESTRUCTION, NO_VALUE, NULL, abi_destruction_rule(h->machine->target));
}

// A probe that follows a guess may well crash correct code.
static void judge_ending(const trial_round *h, uint32_t how) {
    h->seen->has_trapped |= how == END_ILLEGAL;
    // Junk is a malformed address in some rounds, and an unmapped one in others.
    if (!h->seen->ending || how & END_UNMAPPED)
        h->seen->ending = how;
    if (how == END_MISSING_HELPER)
        h->seen->cannot_run = "calls a library function that is not linked (see --link)";
    else if (how == END_REFUSED)
        h->seen->cannot_run = "refuses the signature";
    else if (how == END_NO_VECTORS)
        h->seen->cannot_run = "needs scalable vectors that the machine lacks (see --run)";
    else if (how == END_ILLEGAL &&
             cdecl_lists_attribute(signature_of(h->test)->attributes, "target"))
        h->seen->cannot_run = "is given a target that the machine lacks (see --run)";
    else if (how == END_WRONG_TYPE)
        see(h, SYMPTOM_WRONG_TYPE, NO_VALUE, NULL, NULL);
    else if (how != END_RETURNED && (h->trial->kind == TRIAL_PAIR || !h->model->has_unspecified))
        see(h, SYMPTOM_CRASH, NO_VALUE, NULL, NULL);
}

trial_result judge_trial(const harness *harness, const test *test, const trial *trial) {
    static void (*const judges[])(const trial_round *) = {
        [TRIAL_CALLEE] = judge_callee, [TRIAL_CALLER] = judge_caller, [TRIAL_PAIR] = judge_pair};
    trial_result seen = {.value = NO_VALUE};
    const model *model = test->models[trial->toolchain];
    trial_round h = {.machine = &test->machine,
                     .tested = &harness->tested[trial->toolchain],
                     .test = test,
                     .trial = trial,
                     .model = model,
                     .placement = model->placement,
                     .seen = &seen};
    if (trial->fatal)
        judge_ending(&h, END_HUNG);
    if (trial->fatal && !seen.symptom) // the trials after it were never run
        seen.cannot_run = "stops the program when a probe follows the model's guess";
    for (; trial->answer && h.round < test->rounds && !seen.cannot_run; h.round++) {
        h.call_state = &model->call_states[h.round];
        h.answer = read_answer(test, trial, h.round);
        judge_ending(&h, h.answer.how);
        check_modes(&h);
        if (seen.cannot_run)
            break;
        judges[trial->kind](&h);
        check_objects(&h);
    }
    return seen;
}
