#include "xcompile/platforms/coff.h"
#include "xcompile/toolchain/platform.h"

// clang-format off
#define ANY_BYTE_ORDER .probe = "aarch64.S", .store_below_stack = "stur wzr, [sp, #-%u]", \
    .isa_samples = aarch64_samples
#define ANY_SYSTEM ANY_BYTE_ORDER, .machine = "aarch64", .emulator = "qemu-aarch64"
#define FOREIGN_SYSTEM ANY_SYSTEM, .runtime_flags = WORDS("--target=aarch64-linux-gnu"), .start = start

// The stack is in the image, where a 32-bit pointer can reach it.
static const char start[] =
    ".globl _start\n"
    "_start:\n"
    "    adrp x0, stack_top\n"
    "    add sp, x0, :lo12:stack_top\n"
    "    bl run\n"
    "    mov x8, 93\n"
    "    svc 0\n"
    ".bss\n"
    ".balign 16\n"
    ".zero 1 << 23\n"
    "stack_top:\n";

// Both rewrites change directives and the spelling of symbols. The image is static, so the one
// instruction that changes is a load from the global offset table, which gives the same address.
#define ALLOW_NEWER_INSTRUCTIONS "1i .arch armv8.6-a+fp16+sha3"

static const char *const from_mach_o[] = {
    ALLOW_NEWER_INSTRUCTIONS,
    DROP_DEBUG_INFO,
    "/\"/!s/;.*//",
    "/^\\s*\\.(build_version|[a-z]+_version_min|subsections_via_symbols|loh)\\b/d",
    "/^\\s*\\.section\\s/{s/.*__TEXT,__text.*/.text/; s/.*(__TEXT|__DATA),.*/.data/; "
        "s/.*,.*/.section .discarded/}",
    "s/^\\s*\\.zerofill\\s[^,]+,[^,]+,([^,]+),([0-9]+),([0-9]+)/"
        ".pushsection .bss; .p2align \\3; \\1: .zero \\2; .popsection/",
    "s/\\.weak_(reference|definition)\\b/.weak/",
    "s/\\.private_extern\\b/.hidden/",
    "/@/{s/ldr\\s+[wx]([0-9]+), \\[(x[0-9]+), (.*)@GOTPAGEOFF\\]/add x\\1, \\2, :lo12:\\3/; "
        "s/([[:alnum:]_.$]+)@PAGEOFF/:lo12:\\1/; s/@(GOT)?PAGE//}",
    "/\"/!s/\\b_//g",
    NULL,
};

static const char *const from_coff[] = {
    ALLOW_NEWER_INSTRUCTIONS,
    CLANG_COFF_TO_ELF,
    LOCAL_COMMON,
    NULL,
};

LIST_PLATFORMS(aarch64,
    {
        .name = "aarch64",
        .gnu_prefix = "aarch64-linux-gnu",
        .clang_flags = WORDS("--target=aarch64-linux-gnu"),
        .macros = WORDS("__aarch64__ 1", "__SIZEOF_POINTER__ 8"),
        .type_flags = WORDS("-march=armv8-a+sve"),
        .vector_flags = WORDS("-march=armv8-a+sve"),
        .vector_cpus = {"max,sve-default-vector-length=16", "max,sve-default-vector-length=32"},
        .rust_target = "aarch64-unknown-linux-gnu",
        .zig_flags = WORDS("-target", "aarch64-linux-gnu"),
        .multiarch = "aarch64-linux-gnu",
        .libc_package = "libc6-dev-arm64-cross",
        ANY_SYSTEM,
    },
    {
        .name = "aarch64_be",
        .gnu_prefix = "aarch64-linux-gnu",
        .gcc_flags = WORDS("-mbig-endian"),
        .clang_flags = WORDS("--target=aarch64_be-linux-gnu"),
        .macros = WORDS("__aarch64__ 1", "__SIZEOF_POINTER__ 8", "__AARCH64EB__ 1"),
        .rust_target = "aarch64_be-unknown-linux-gnu",
        .zig_flags = WORDS("-target", "aarch64_be-linux-gnu"),
        .emulator = "qemu-aarch64_be",
        .start = start,
        ANY_BYTE_ORDER,
    },
    {
        .name = "aarch64-apple",
        .rust_target = "aarch64-apple-darwin",
        .zig_flags = WORDS("-target", "aarch64-macos"),
        .clang_flags = WORDS("--target=arm64-apple-macos11"),
        .macros = WORDS("__aarch64__ 1", "__SIZEOF_POINTER__ 8", "__APPLE__ 1"),
        .clang_rewrite = from_mach_o,
        FOREIGN_SYSTEM,
    },
    {
        .name = "arm64_32-apple",
        .rust_target = "arm64_32-apple-watchos",
        .clang_flags = WORDS("--target=arm64_32-apple-watchos5"),
        .macros = WORDS("__aarch64__ 1", "__SIZEOF_POINTER__ 4", "__APPLE__ 1"),
        .clang_rewrite = from_mach_o,
        FOREIGN_SYSTEM,
    },
    {
        .name = "aarch64-windows",
        .rust_target = "aarch64-pc-windows-msvc",
        .zig_flags = WORDS("-target", "aarch64-windows-msvc"),
        .clang_flags = WORDS("--target=aarch64-pc-windows-msvc", "-mno-stack-arg-probe"),
        .macros = WORDS("__aarch64__ 1", "_WIN64 1"),
        .clang_rewrite = from_coff,
        FOREIGN_SYSTEM,
    });
// clang-format on
