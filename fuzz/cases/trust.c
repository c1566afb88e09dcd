#include "fuzz/cases/trust.h"

#include "fuzz/triage/finding.h"
#include "xcompile/base/cache.h"

#include <pthread.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROGRAM                                                                                    \
    "(g(cc|[+][+])(-[0-9]+)?|clang([+][+])?(-[0-9]+)?(:gisel|:sdag)?|(i386-)?tcc|rustc|zig|"       \
    "libffi)"
#define WORD "[a-z0-9_.+-]+"
// clang-format off
#define FLAG \
    "(-O[0-3s]|-std=" WORD "|-m(arch|abi|cpu|tune|fpu|float-abi|fp16-format)=" WORD \
    "|-m(no-)?(avx|sse|ssse|mmx|vx|zvector|simd128|multivalue|thumb|arm|red-zone|strict-align)[0-9a-z.]*" \
    "|-m(no-)?(ms-bitfields|align-double|long-double-[0-9]+|general-regs-only)" \
    "|-mllvm -global-isel(-abort)?(=[0-9])?" \
    "|-f(no-)?(short-enums|short-wchar|(un)?signed-(char|bitfields)|(pcc|reg)-struct-return|PIC|pic" \
    "|asynchronous-unwind-tables|stack-protector|omit-frame-pointer|optimize-sibling-calls|global-isel)" \
    "|-Wno-psabi|-fpack-struct(=[0-9]+)?|-f(call-used|call-saved|fixed)-[a-z0-9]+|-fclang-abi-compat=[0-9.]+)"
// clang-format on

static regex_t safe;

static void compile_safe(void) {
    if (regcomp(&safe, "^" PROGRAM "( " FLAG ")*$", REG_EXTENDED | REG_NOSUB) != 0)
        out_of_memory();
}

bool is_safe_toolchain(const char *label) {
    static pthread_once_t compiled = PTHREAD_ONCE_INIT;
    pthread_once(&compiled, compile_safe);
    return regexec(&safe, label, 0, NULL, 0) == 0;
}

static bool has_only_safe_toolchains(const harness *harness) {
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        if (!is_safe_toolchain(harness_toolchain(harness, t)->cc))
            return false;
    return true;
}

// A relative command means another program in another folder.
static char *entry_for(const char *text, char **key) {
    char *here = getcwd(NULL, 0), *entry = format_text("%s\n%s", here ? here : "", text);
    *key = format_text("case-%08x", hash_text(FIRST_HASH, entry));
    free(here);
    return entry;
}

void remember_own_case(const harness *harness, const char *text) {
    if (has_only_safe_toolchains(harness))
        return;
    char *key, *entry = entry_for(text, &key);
    cache_store(key, entry, strlen(entry));
    free(entry);
    free(key);
}

bool is_own_case(const case_file *file) {
    size_t size;
    char *key, *entry = entry_for(file->text, &key), *kept = cache_fetch(key, &size);
    bool is_own = kept && strcmp(kept, entry) == 0;
    free(kept);
    free(entry);
    free(key);
    return is_own;
}
