#include "xcompile/toolchain/platform.h"

// clang-format off
LIST_PLATFORMS(sparc64,
    {
        .name = "sparc64",
        .gnu_prefix = "sparc64-linux-gnu",
        .gcc_flags = WORDS("-fno-pic"), // lld lacks the relocations of gcc's loads from the GOT
        .clang_flags = WORDS("--target=sparc64-linux-gnu"),
        .macros = WORDS("__sparc__ 1", "__arch64__ 1"),
        .rust_target = "sparc64-unknown-linux-gnu",
        .zig_flags = WORDS("-target", "sparc64-linux-gnu"),
        .multiarch = "sparc64-linux-gnu",
        .libc_needs_gnu_ld = true,
        .probe = "sparc64.S",
        .store_below_stack = "st %%g0, [%%sp + 2047 - %u]",
        .machine = "sparc64",
        .emulator = "qemu-sparc64",
        .libc_package = "libc6-dev-sparc64-cross",
    });
// clang-format on
