#include "harness/judge/objects.h"

#include "lowering/cxx/class.h"

static const uint8_t *in_got(const test *test, const answer *answer, uint32_t offset) {
    return answer->got + (offset - test->got_offset);
}

// Compiled code notes the address of its object. That of a probe is in the call itself.
static uint64_t address_on(const test *test, const trial *trial, uint32_t round,
                           const answer *answer, uint32_t value, side side) {
    const model *model = test->models[trial->toolchain];
    const machine *machine = &test->machine;
    if (trial->kind == (side == SIDE_CALLER ? TRIAL_CALLEE : TRIAL_CALLER)) {
        const uint8_t *state =
            side == SIDE_CALLER ? model->call_states[round].call.bytes : answer->recorded;
        const abi_value *placed = value_of(model->placement, value);
        if (!placed->by_reference) // it lies among the stacked arguments
            return load_integer(machine, state + FILE_STACK_POINTER, machine->word) +
                   placed->pieces->position;
        return load_integer(machine, state + piece_offset(machine, placed->pieces), machine->word);
    }
    bool receives = (side == SIDE_CALLEE) == (value > 0);
    uint32_t offset = test->slots[value].addresses + receives * ADDRESS_ROOM;
    return load_integer(machine, in_got(test, answer, offset),
                        machine->target->data.basic[ABI_POINTER].size);
}

bool keeps_address(const test *test, const trial *trial, uint32_t round, const answer *answer,
                   uint32_t value) {
    const abi_value *placed = value_of(test->models[trial->toolchain]->placement, value);
    if (!placed->keeps_address || (placed->unspecified && trial->kind != TRIAL_PAIR))
        return true;
    return address_on(test, trial, round, answer, value, SIDE_CALLER) ==
           address_on(test, trial, round, answer, value, SIDE_CALLEE);
}

uint32_t destructors_owed(const abi_placement *placement, unsigned sides) {
    uint32_t count = 0;
    for (uint32_t i = 0; i <= placement->arg_count; i++) {
        const abi_value *value = value_of(placement, i);
        side owner = value->callee_destroys ? SIDE_CALLEE : SIDE_CALLER;
        count += sides & BIT(owner) ? abi_count_destructors(value->type) : 0;
    }
    return count;
}

bool destroys_once(const test *test, const trial *trial, uint32_t round, const answer *answer) {
    static const unsigned sides[] = {[TRIAL_CALLEE] = BIT(SIDE_CALLEE),
                                     [TRIAL_CALLER] = BIT(SIDE_CALLER),
                                     [TRIAL_PAIR] = BIT(SIDE_CALLER) | BIT(SIDE_CALLEE)};
    if (!test->destructor_calls)
        return true;
    const uint8_t *before = test->initial + (size_t)round * test->io_size + test->destructor_calls;
    uint64_t calls = load_integer(&test->machine, in_got(test, answer, test->destructor_calls), 4) -
                     load_integer(&test->machine, before, 4);
    return (uint32_t)calls ==
           destructors_owed(test->models[trial->toolchain]->placement, sides[trial->kind]);
}
