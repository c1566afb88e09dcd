// One signature on its way through the harness.
//
// In: a subject. Out: a test, which has the model's placement, the bytes of each round, and the
// trials to run; jobs.h writes those for the runtime.
#pragma once

#include "harness/plan/call_state.h"
#include "harness/plan/layout_facts.h"
#include "harness/private.h"
#include "harness/runtime/plan.h"
#include "lowering/cxx/class.h"
#include "lowering/value_limit.h"

// The part of the io area that belongs to one value.
typedef struct {
    const abi_type *type; // as passed
    // A plain load would extend a narrow integer by itself, and hide a missing extension. So it
    // is cut from a wider carrier with junk on top, and widened to a carrier again on receipt.
    bool carried;
    const abi_type *narrow; // NULL, or the type that its caller has it in and must promote
    uint32_t size;          // of the type or its carrier
    uint32_t own;           // where in those bytes the value's own bytes start
    uint32_t given;         // offsets in the io area: what the sender loads,
    uint32_t got;           // what the receiver stores,
    uint32_t kept;          // and the caller's own copy after the call
    // If it is a class that needs construction: where its sender notes its address, and
    // ADDRESS_ROOM later, its receiver.
    uint32_t addresses;
    value_limit limit;
} slot;

// One run of generated code, over all rounds.
typedef struct {
    enum trial_kind kind;
    size_t toolchain, level; // of the code that is entered, or the data that is dumped
    size_t callee_toolchain, callee_level; // in a pair
    call_shape shape;
    uint32_t dump;         // which: 0 is the layout numbers, and the bit-field images follow
    const uint8_t *answer; // NULL if it did not run, or was fatal
    bool fatal;            // the runtime died in it
} trial;

typedef struct test {
    const subject *subject;
    outcome *outcome;
    uint32_t number; // within the batch; generated names end with it
    machine machine; // the harness's, with no more operands than this test needs
    bool under_pressure;
    // Where other registers are preserved than usual, callers are under pressure, and callees call
    // a clobbering call that overwrites all that it may.
    bool is_crowded, has_clobbering_call;
    // Where the model guesses, the probe cannot write to a caller's copies, so compiled callees do.
    bool writes_parameters;
    bool has_layout; // its language says where members lie, so that can be checked
    // Where the model says nothing of a call, all that can be checked is what survives it. And a
    // tail caller returns its result in registers.
    bool pairs_show_registers;
    uint32_t error, error_got; // the value that is Swift's error, or 0; where its caller stores it
    uint32_t destructor_calls; // where they are counted, or 0 if no value has one
    unsigned levels;
    unsigned toolchains;            // those still taking part
    unsigned callees;               // those that have a callee for it
    uint8_t shapes[MAX_TOOLCHAINS]; // of each one's callers

    uint32_t value_count;
    slot *slots;
    // The caller's locals are loaded from `locals`, and stored at `got_offset` after the call.
    uint32_t locals, locals_size;
    uint32_t local_size[ABI_BANK_FLOAT + 1]; // of one that is meant for each bank
    uint32_t got_offset, got_size, io_size;
    uint32_t rounds, variants;
    // An io area for each round: before a trial; after a good one; and, in each `given` slot,
    // the bits that hold the value.
    uint8_t *initial, *expected, *care;

    model *models[MAX_TOOLCHAINS]; // toolchains with the same ISA extensions share one
    layout_facts layout;
    // What the compile of each toolchain and level found. One task writes each.
    struct {
        compile_status status;
        bool is_untried;
        char *diagnostics;
        uint32_t group; // names the function that holds the grouped call site
        // Of a call to the runtime library: the shapes of caller that do not make just that call,
        // and whether the callee makes any.
        unsigned idle_shapes;
        bool callee_calls_routine;
        uint64_t code; // if the harness compares, a hash of the object
    } builds[MAX_TOOLCHAINS][MAX_LEVELS];
    LIST(trial) trials;
    uint32_t symbols[MAX_TOOLCHAINS][MAX_LEVELS][SHAPE_COUNT + 1]; // by role: its entry, plus 1
    unsigned off_layout; // the toolchains whose layout is not the model's
    // If not 0, these toolchains meet the probes again, in enough rounds to show each member's
    // place.
    unsigned observed;
    register_set clobbered[MAX_TOOLCHAINS];
    failure moved; // if the harness compares, and both depart: a value that they read differently
} test;

// The locals of a caller under pressure, in units of eight bytes: more than any target has
// registers.
enum { PRESSURE_INTEGERS = 40, PRESSURE_REALS = 40 };
enum { ADDRESS_ROUNDS = 4, ADDRESS_ROOM = 8 };

// Leaves out the toolchains that cannot take part.
void test_start(test *test, const harness *harness);
// Makes the bytes of every round, which take more room than all the rest.
void test_make_rounds(test *test, const harness *harness);
void test_free_rounds(test *test);
void test_finish(test *test);
// Takes `reason`.
void leave_out(test *test, size_t toolchain, char *reason);

static inline const abi_signature *signature_of(const test *test) {
    return &test->subject->signature;
}

// A probe that pops by a guess would send a correct caller astray.
static inline bool guesses_pops(const test *test, size_t toolchain) {
    return test->models[toolchain]->has_unspecified &&
           (abi_conventions[signature_of(test)->convention].callee_pops ||
            (is_method(signature_of(test)) &&
             abi_cxx_supplement(test->machine.target)->has_thiscall) ||
            signature_of(test)->attributes);
}

static inline uint32_t first_level(const test *test) {
    assert(test->levels);
    return (uint32_t)__builtin_ctz(test->levels);
}

// Rounds come in twos, but for a last one that has zeros beside each value in place of junk.
static inline bool is_blank_round(const test *test, uint32_t round) {
    return round % 2 == 0 && round + 1 == test->rounds;
}

// When a test is observed, its last rounds pass nothing but addresses, so that a callee which takes
// a value for one lives to show it.
static inline bool is_address_round(const test *test, uint32_t round) {
    return test->observed && round + ADDRESS_ROUNDS >= test->rounds / 2 * 2 &&
           !is_blank_round(test, round);
}

static inline const uint8_t *value_bytes(const test *test, uint32_t round, uint32_t value) {
    const slot *slot = &test->slots[value];
    return test->expected + (size_t)round * test->io_size + slot->got + slot->own;
}

static inline const uint8_t *value_mask(const test *test, uint32_t round, uint32_t value) {
    const slot *slot = &test->slots[value];
    return test->care + (size_t)round * test->io_size + slot->given + slot->own;
}

// What the callee changes Swift's error to.
static inline const uint8_t *new_error(const test *test, uint32_t round) {
    return test->initial + (size_t)round * test->io_size + test->locals;
}

// Whether a caller of SHAPE_POINTER keeps its own copy of the value in a local.
static inline bool keeps_copy(const test *test, uint32_t value) {
    const slot *slot = &test->slots[value];
    return value > 0 && slot->size && !is_basic(bare(slot->type)) && !slot->carried &&
           !(facts_of(slot->type)->features & FEATURES_CXX) && !is_ir(signature_of(test));
}
