#!/usr/bin/env bash
# Real headers are read whole.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

LLVM_HEADERS=/usr/lib/llvm-22/include

# count_functions TARGET HEADER PATTERN: how many gcc sees in the files whose path has the pattern.
count_functions() {
    "$1-linux-gnu-gcc" -I "$LLVM_HEADERS" -fsyntax-only -aux-info prototypes -xc - <<<"#include <$2>"
    grep --extended-regexp "^/\* [^ ]*($3)" prototypes |
        sed -E 's|^/\*[^*]*\*/||; s/ \([^*].*//; s/.*[ *(]//' | sort -u | wc --lines
}

test_every_function_that_gcc_sees_is_read() {
    local target header pattern path
    for target in x86_64 riscv64; do
        while read -r header pattern; do
            path=$("$target-linux-gnu-gcc" -I "$LLVM_HEADERS" -H -fsyntax-only -xc - 2>&1 \
                <<<"#include <$header>" | sed -n '1s/^\. //p')
            run 0 explain --json --target "$target" -I "$LLVM_HEADERS" "$path"
            # shellcheck disable=SC2016 # this is jq's variable
            holds --argjson count "$(count_functions "$target" "$header" "$pattern")" \
                '(.functions | length) == $count and .skipped == []'
        done <<'EOF'
sqlite3.h sqlite3.h
zlib.h zlib.h
chipmunk/chipmunk.h chipmunk/
gsl/gsl_complex_math.h gsl/
clang-c/Index.h clang-c/
complex.h cmathcalls.h
stdlib.h /stdlib.h
EOF
    done
}

test_an_unsafe_function_is_named() {
    printf '%s\n' '#include <stdarg.h>' 'typedef struct { float x; int : 0; float y; } gap;' \
        'int log_all(const char *format, va_list rest, int (*done)(void), int counts[3]);' \
        'int old();' 'static inline gap flip(gap it) { return it; }' >lib.h
    run 1 check --json --target riscv64 lib.h
    holds '.signatures == 2 and .skipped == 1 and
           [.findings[].functions[]] == [{name: "flip", file: "lib.h", line: 5}]'
}

run_tests
