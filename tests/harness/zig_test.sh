#!/usr/bin/env bash
# Zig as a toolchain.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/../cli/lib.sh"

ZIG=$(command -v zig || echo "$(dirname "$ABIFUZZ")/zig/bin/zig")

# bend_zig SED_EDIT: writes bent/zig, which edits its source.
bend_zig() {
    mkdir -p bent
    printf '%s\n' "$1" >bent/edit.sed
    cat >bent/zig <<EOF
#!/usr/bin/env bash
words=("\$@")
if [[ \$1 == build-obj ]]; then
    sed -E -f "$PWD/bent/edit.sed" "\${words[-2]}" >"\${TMPDIR:-.}/bent\$\$.zig"
    words[-2]=\${TMPDIR:-.}/bent\$\$.zig
fi
exec "$ZIG" "\${words[@]}"
EOF
    chmod +x bent/zig
}

test_each_kind_of_type_passes() {
    cat >case.h <<'EOF'
#pragma pack(2)
struct P { char c; long long l[3]; };
#pragma pack()
struct A { char c; int i __attribute__((aligned(8))); long l[2]; };
union U { long l; void *p; };
enum E { LOW = -1 };
_Bool f(_Bool a, signed char b, unsigned short c, unsigned d, enum E e, union U u, struct P p);
struct A g(unsigned __int128 a, long double b, float c, double d);
EOF
    run 0 check --json --no-known --target x86_64 --cc zig --cc gcc case.h
    holds '.signatures == 2 and .skipped == 0'
    echo 'struct S { int i; } __attribute__((aligned(8))); void f(struct S s);' >whole.h
    run 3 check --target x86_64 --opt 2 --cc zig whole.h
    says stdout 'zig cannot express an alignment of a whole record'
}

test_planted_faults_are_caught() {
    bend_zig 's/extern struct \{ m0: c_char/& align(8)/'
    blames x86_64 bent/zig layout 'struct S { char c; }; void f(struct S a0);'
    bend_zig 's/callconv\(\.c\) f32/callconv(.{ .x86_64_win = .{} }) f32/'
    rm -r abifuzz-out
    blames x86_64 bent/zig placement 'float f(int a0);'
    local status=0
    sh abifuzz-out/findings/*/run.sh >printed || status=$?
    ((status == 1)) || die "the reproducer exits with $status"
    says printed '^failed: '
}

# On x86-64, Debug has Zig's own back end, and ReleaseFast has LLVM.
test_the_levels_are_debug_and_release_fast() {
    echo 'struct S { int a, b, c; }; void f(struct S s);' >case.h
    run 0 check --no-known --opt 2 --target x86_64 --cc zig case.h
    run 1 check --no-known --opt 0 --target x86_64 --cc zig case.h
    says abifuzz-out/findings/*/run.sh ' -ODebug '
}

# This zig panics at the first long double, and leaves the text before that as its object. To find
# four among 32 by halving takes 31 compiles.
test_a_crash_that_names_nothing_is_found_by_the_milestones() {
    cat >zig <<EOF
#!/usr/bin/env bash
words=("\$@")
[[ \$1 == build-obj ]] && grep -q 'arg0: c_longdouble' "\${words[-2]}" || exec "$ZIG" "\$@"
sed '/arg0: c_longdouble/Q' "\${words[-2]}" >"\${words[-1]#*=}"
echo 'thread 1 panic: planted' >&2
exit 134
EOF
    chmod +x zig
    local types=(char short int long float 'long double' double 'void *') i most
    for i in {0..31}; do echo "void f$i(${types[i % 8]} a, ${types[i / 8]} b);"; done >case.h
    run 1 check -v --json --no-known --jobs 1 --opt 0 --target x86_64 --cc ./zig case.h
    holds '.failed == 4 and .skipped == 0 and [.findings[].functions[].name] == ["f5", "f13", "f21", "f29"]'
    most=$(grep -oP ' \S+/batch\d+/(?=\S+\.zig )' stderr | sort | uniq -c | sort -n | awk 'END { print $1 }')
    ((most == 13)) || die "a batch took $most compiles"
}

# Beside the variadic call, a plain one fails too, and looks like the fault of nested structs.
test_a_candidate_that_needs_its_neighbours_is_not_taken_for_a_known_fault() {
    mkdir corpus
    cp "$(dirname "$ABIFUZZ")/corpus/riscv64/zig-flatten-nested.h" corpus
    printf '// abifuzz: %s\n' 'format 1' 'target riscv64' 'opt 2' 'verdict departs' 'fault placement' 'fails zig 0.15.2: zig' >corpus/new.h
    printf '%s\n' 'struct S { int n; float x; };' '// abifuzz: varargs struct S' 'void f(long n, ...);' >>corpus/new.h
    "$(dirname "$ABIFUZZ")/ci/measure/measure_hidden" corpus riscv64 '*/new.h' >stdout || die "hidden"
    says stdout '^riscv64: 0 of 1 hidden'
}

test_zig_cc_is_a_c_compiler() {
    printf '%s\n' '#!/bin/sh' 'shift' 'exec gcc "$@"' >zig
    chmod +x zig
    run 0 doctor --target x86_64 --cc './zig cc'
    says stdout 'compiler .*zig 12\.'
}

test_doctor_says_how_to_get_it() {
    run 3 doctor --target x86_64 --cc zig-0.1
    says stdout 'cannot find zig-0.1: .micromamba create .* zig=0\.15\.2'
    run 3 doctor --target wasm32-multivalue --cc zig
    says stdout 'zig cannot be tested on wasm32-multivalue'
}

run_tests
