// How to build and run code for each target: one row of data each, in platforms/.
#pragma once

#include "xcompile/base/command.h"
#include "xcompile/toolchain/isa_samples.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// What a reproducer with no C library exits with if a value goes wrong. No tool exits so.
#define FAILURE_STATUS 42

typedef enum { IMAGE_ELF, IMAGE_WASM } image_format;

// Lists end with NULL, and one that is NULL is empty.
typedef struct {
    const char *name; // as abi_target_name() gives it

    const char *gnu_prefix;  // of its gcc, as in "TRIPLE-gcc"; NULL if it has none
    const char *gcc_package; // Debian's, unless that is named after the prefix
    bool gcc_is_optional;    // it is tested only if --cc asks for it
    const char *const *gcc_flags;
    const char *const *clang_flags; // with --target; also for reading headers
    const char *const *type_flags;  // with which a header is read again, if some type needs them
    // "NAME VALUE": what a compiler for this target predefines. They name only the instruction set,
    // the word size and the system. A flag that bends the ABI in any other way is a fault to find.
    const char *const *macros;
    const char *const *vector_flags; // for code with scalable vectors
    // The emulator's -cpu for a vector length of 16 bytes, and of 32.
    const char *vector_cpus[2];
    const char *rust_target; // NULL if rustc cannot be tested
    const char *const *rust_flags;
    const char *const *zig_flags; // with -target; NULL if zig cannot be tested
    const char *multiarch;        // Debian's name for its folders; NULL if libffi cannot be tested

    // Code for another system runs in a Linux program. Where a compiler cannot write objects for
    // that, these commands of `sed -E` make its assembly fit.
    const char *const *gcc_rewrite, *const *clang_rewrite;
    const char *const *llvm_rewrite; // for rustc and zig, if not clang's
    // With which clang builds the runtime and rewritten assembly, if not with `clang_flags`.
    const char *const *runtime_flags;
    const char *const *libc_link_flags; // for an image that has the C library, as libffi's does
    bool libc_needs_gnu_ld;             // lld lacks some relocations of that library
    image_format format;
    const char *probe; // its file in harness/runtime
    // An instruction that overwrites four bytes at %u below the stack pointer, as a signal may.
    const char *store_below_stack;
    const char *machine;           // what uname calls a host that can run it natively, or NULL
    const isa_sample *isa_samples; // or NULL
    const char *emulator;          // "qemu-MACHINE", or what runs a probe that is a script
    const char *const *emulator_flags;

    // A standalone reproducer links with the C library in this Debian package. If there is none,
    // `start` is the assembly of a _start that calls `int run(void)` and exits with its result;
    // for WebAssembly, it is a script that does so.
    const char *libc_package;
    const char *start;
} platform;

// Each platforms/NAME.c holds its rows in this, once.
#define LIST_PLATFORMS(family, ...)                                                                \
    extern const platform family##_platforms[];                                                    \
    const platform family##_platforms[] = {__VA_ARGS__, {0}}

const platform *platform_find(const char *name);

// Each adds a program's words to the empty `found`, or fails naming the package to install.
bool find_runtime_clang(const platform *platform, command *found, problem *problem); // with flags
bool find_gcc(const platform *platform, command *found, problem *problem);           // with flags
bool find_linker(const platform *platform, command *found, problem *problem); // lld, with flags
bool find_emulator(const platform *platform, command *found, problem *problem);
// One of the target's binutils, such as "objcopy".
bool find_binutil(const platform *platform, const char *name, command *found, problem *problem);
// "gcc", "g++-12" and the like, which stand for the target's own.
bool is_gnu_driver(const char *program);
bool is_native(const platform *platform);
// Adds the Debian packages that the target needs, besides clang and lld.
void list_packages(const platform *platform, command *packages);
// The Debian package that holds a program, or NULL if that is not known. The caller frees it.
char *package_of(const platform *platform, const char *program);
// Fails with EXIT_COULD_NOT_CHECK unless the program can be run, naming its package if known.
bool require_program(const platform *platform, const char *program, problem *problem);
