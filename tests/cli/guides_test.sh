#!/usr/bin/env bash
# The commands in the guides work as they are printed.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

DOCS=$(readlink -f "$(dirname "$0")/../../docs")

abifuzz() {
    echo "abifuzz $*" >>ran
    run 0 "$@"
}

# follow PAGE COUNT: runs that many commands, which are all that the page has.
follow() {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    eval "$(sed -n '/^```sh$/,/^```$/{/^```/!p}' "$DOCS/$1.md")"
    [[ $(wc --lines <ran) == "$2" ]] || die "$1 has $(wc --lines <ran) commands"
}

test_my_compiler() {
    least_compiler mycc -S riscv64-linux-gnu-gcc
    echo 'void helper(void) {}' | riscv64-linux-gnu-gcc -c -xc - -o mycc-runtime.o
    follow test-my-compiler 5
}

test_my_libffi() {
    mkdir -p libffi/lib libffi/include
    cp /usr/include/x86_64-linux-gnu/ffi*.h libffi/include
    cp /usr/lib/x86_64-linux-gnu/libffi.a libffi/lib
    HOME=$PWD follow test-my-libffi 4
    holds 'any(.cases[]; .status == "still fails")'
}

test_my_header() {
    mkdir include
    echo 'typedef struct { float x, y; } point;' >include/point.h
    printf '%s\n' '#include "point.h"' '#ifdef LIB_STATIC' 'point move(point from, ...);' '#endif' >lib.h
    follow check-my-header 4
    says stdout '^ *v2\.y +fa3'
}

run_tests
