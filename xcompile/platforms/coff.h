// Commands of `sed -E` that make assembly for Windows fit an ELF program. The directives for
// symbols, unwinding and debugging go, and sections get ELF's names.
#pragma once

#include "xcompile/platforms/debug_info.h"

// clang-format off
#define LOCAL_COMMON "s/^\\s*\\.lcomm\\s+([^,]+)/.local \\1; .comm \\1/"

// Several files may define an inline function or a virtual table of C++. ELF would take an @ in
// Microsoft's names for a version.
#define SHARE_CXX_SYMBOLS                                                                          \
    "/\\.(ascii|asciz|string)\\s/!{/\"\\?/s/@/./g}",                                               \
    "s/^\\s*\\.globl\\s+(\"\\?|_?_Z)/.weak \\1/"

#define GCC_COFF_TO_ELF                                                                            \
    SHARE_CXX_SYMBOLS,                                                                             \
    DROP_DEBUG_INFO,                                                                               \
    "/^\\s*\\.(def|seh_\\w+|linkonce)\\b/d",                                                       \
    "s/^\\s*\\.section\\s+\\.rdata.*/.section .rodata/",                                           \
    "s/^\\s*\\.section\\s+\\.(text|data|bss).*/.\\1/",                                             \
    LOCAL_COMMON

// Constants that the linker would merge, such as `__real@3f800000`, become local.
#define CLANG_COFF_TO_ELF                                                                          \
    DROP_DEBUG_INFO,                                                                               \
    "/@feat\\.00|^\\s*\\.(def|scl|type|endef|seh_\\w+|cv_\\w+|secrel32|secidx)\\b/d",              \
    "/^\\s*\\.section\\s/{s/.*\\s\\.text.*/.text/; s/.*\\s\\.(r?data|bss).*/.data/; "              \
        "s/.*,.*/.section .discarded/}",                                                           \
    "/^\\s*\\.globl\\s+\"?(__[a-z]+@|\\.refptr\\.|\\?\\?_C@)/d",                                   \
    "s/(__[a-z]+)@/\\1_/",                                                                         \
    SHARE_CXX_SYMBOLS
// clang-format on
