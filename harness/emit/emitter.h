// Signatures go in, and callers and callees come out, as source. Each language has a folder here
// with one emitter, and a row in emitter.c. The rest of abifuzz knows only this of a language.
//
// An emitter has two modes. For tests (source.h), its functions move values between a call and the
// io area. For a reproducer (program.h), the same functions move them to and from variables.
#pragma once

#include "harness/emit/writer.h"

// What in a type an emitter has no way to say.
typedef struct {
    const char *what; // NULL if there is nothing
    feature cure;     // taking this out of the type removes it
} obstacle;

typedef LIST(uint32_t) word_list;

typedef struct emitter {
    language language;
    unsigned shapes;       // of call that it has, with SHAPE_GROUPED
    bool defines_variadic; // it has callees for variadic signatures, and not just callers
    bool writes_program;   // a reproducer's values and checks are in this language
    bool carries_local;    // its callers heed the writer's `has_local`
    // Position-independent code would bury the few instructions that a report shows.
    const char *plain_code_flag;
    // The features that it has no way to say. For C, those are found by trying.
    feature_set (*lacks)(const toolchain *toolchain);
    // If not NULL, it has some conventions of features that it otherwise lacks.
    bool (*has_convention)(abi_convention convention);
    obstacle (*obstacle_in)(const abi_types *types, const abi_type *type); // may be NULL

    void (*start_file)(writer *w); // may be NULL
    void (*end_file)(writer *w);   // of tests; may be NULL
    // What a signature's functions need first: its types, and a test's layout table.
    void (*start_signature)(writer *w); // may be NULL
    void (*declare_variable)(writer *w, uint32_t value, storage variable);
    void (*write_callee)(writer *w, const char *name);
    // It calls the function `callee`, or if that is NULL, the one that `w->pointer` holds.
    void (*write_caller)(writer *w, const char *name, call_shape shape, const char *callee);
    // One caller with a site for each test. If this is NULL, each has a caller of its own.
    void (*write_group)(writer *w, const char *name, test *const *tests, size_t count);

    // A library's tests have no source. This file of runtime/ makes their functions while the image
    // runs, from a description of each. Its callee is a closure, which has an address but no name.
    const char *maker;
    void (*describe)(word_list *words, const test *test);
} emitter;

// The emitter of C also writes C for a compiler of C++, and C++ itself.
extern const emitter c_as_cxx_emitter, cxx_emitter;
extern const emitter c_emitter, rust_emitter, bare_rust_emitter, zig_emitter, libffi_emitter,
    llvm_emitter;

const emitter *emitter_of(const toolchain *toolchain);
// In which the toolchain makes and takes this call.
const emitter *emitter_for(const toolchain *toolchain, const abi_signature *signature);

// The type's name in the file. The first time, `define` writes any definition and makes the name.
const char *name_once(writer *w, const abi_type *type, char *(*define)(writer *, const abi_type *));

// Writes `CALLEE(ARGUMENTS);` and ends the line. `write_load` writes the expression of one value.
void write_call_statement(writer *w, const char *callee,
                          void (*write_load)(writer *, uint32_t value));

// The name of a maker's entry: see runtime/plan.h.
#define MAKER_NAME "abifuzz_make%zu"
