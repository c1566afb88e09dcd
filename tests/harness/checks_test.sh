#!/usr/bin/env bash
# Each kind of check catches the fault that it is there for, in one compiler tested alone.
# shellcheck disable=SC2016 # a $ in single quotes is for jq, sed, assembly or a mock compiler
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/../cli/lib.sh"

GCC=x86_64-linux-gnu-gcc
CALLEE='/^cc.*_callee_.*:/,/\.size/'

# caught TARGET CC DECLARATIONS FAULT CAUSE: the compiler departs, in just that one way.
caught() {
    printf '%s\n' "$3" >case.h
    run 1 check --json --no-known --target "$1" --cc "$2" case.h
    holds --arg cc "$2" --arg fault "$4" --arg cause "$5" \
        '.findings | length == 1 and (.[0] | .verdict == "departs" and .departs == [$cc] and
                                             .fault == $fault and (.cause | test($cause)))'
}

# caught_bent SOURCE_EDIT ASSEMBLY_EDIT DECLARATIONS FAULT CAUSE
caught_bent() {
    bend cc "$GCC" "$1" "$2"
    caught x86_64 "$PWD/cc" "${@:3}"
}

test_an_unbent_compiler_passes() {
    bend cc "$GCC" '' ''
    cat >case.h <<'EOF'
struct Big { long v[5]; };
enum E { A, B };
// abifuzz: varargs double
struct Big f(char c, enum E e, struct Big b, long double z, ...);
EOF
    run 0 check --json --target x86_64 --cc "$PWD/cc" case.h
    holds '.signatures == 1 and .values == 6 and .skipped == 0 and .findings == []'
}

test_flags_that_leave_the_abi_alone_pass() {
    echo 'struct S { long v[5]; float x; }; struct S f(struct S s, short n, double d);' >case.h
    local flags='-fstack-protector-all -fPIC -g -fno-omit-frame-pointer'
    run 0 check --json --target={riscv64,aarch64,x86_64,i386,arm,s390x} --opt s \
        --cc "gcc $flags" --cc "clang-22 $flags" case.h
    holds '.skipped == 0'
}

test_sizes() {
    caught riscv64 'gcc -fshort-enums' 'enum E { A, B }; void f(enum E e);' layout 'alignment of enum E0 1, not 4'
}

test_offsets() {
    caught aarch64 'gcc -fpack-struct=4' 'struct S { int i; double d; }; void f(struct S s);' \
        layout 'alignment of struct S0 4, not 8'
}

test_bits_of_bitfields() {
    caught x86_64 'gcc -fsso-struct=big-endian' 'struct S { int b : 3; }; void f(struct S s);' \
        layout 'bits of m0 7:8, not 0:1'
}

test_place_of_result() {
    caught x86_64 'gcc -fpcc-struct-return' 'struct S { int i; }; struct S f(void);' \
        placement 'returns the integer result.m0 in \[rdi\+0\], not rax'
}

test_place_of_argument() {
    echo 'void f(double d);' >case.h
    run 1 check --no-known --target riscv64 --cc 'gcc -mabi=lp64' case.h
    says stdout '^ +d +fa0 +a0$'
}

test_extension_in_a_register() {
    caught riscv64 'gcc -fsigned-char' 'void f(char c);' extension 'sends arg0 sign-extended, where it must be zero-extended'
}

test_extension_on_the_stack() {
    caught riscv64 clang-14 'void f(long, long, long, long, long, long, long, long, int);' \
        extension 'sends arg8 not extended'
}

test_widening_on_receipt() {
    caught aarch64 'gcc -fsigned-char' 'void f(char c);' extension 'uses arg0 sign-extended'
}

test_strict_refuses_reliance_on_practice() {
    echo 'void f(signed char c);' >case.h
    run 0 check --target x86_64 --cc clang-22 case.h
    run 1 check --json --no-known --strict --target x86_64 --cc clang-22 case.h
    holds '.findings[0].fault == "extension"'
}

# This callee crashes if the upper half of xmm0 is zero, and its own callers never leave it so.
test_zeros_beside_a_value() {
    local verify='pextrq $1, %xmm0, %r11; testq %r11, %r11; jnz 9f; movq 0, %rax; 9:'
    caught_bent '' "s/^cc.*_callee_.*:/& $verify/; s/^\\t(call|jmp)\\t/movlhps %xmm0, %xmm0; &/" \
        'void f(double d);' placement 'callee dies of SIGSEGV at an unmapped'
}

test_stack_alignment() {
    caught x86_64 'gcc -mpreferred-stack-boundary=3' 'void f(int i);' stack 'misaligned'
}

test_stack_pointer_on_return() {
    caught_bent '' "$CALLEE"'s/ret$/ret $8/' 'void f(int i);' stack 'pointer moved'
}

test_writes_above_the_arguments() {
    caught_bent '' "$CALLEE"'s/ret$/movq $0, 8(%rsp); ret/' 'void f(int i);' stack 'does not own'
}

# This caller crashes if its stacked argument has changed after the call.
test_the_callee_owns_the_argument_area() {
    local note='movq (%rsp), %r11; movq %r11, 0x10000020'
    local verify='movq (%rsp), %r11; cmpq 0x10000020, %r11; je 9f; movq 0, %rax; 9:'
    caught_bent '' "/^cc.*_direct_.*:/,/\\.size/s/call.*/$note; &; $verify/" \
        'void f(long, long, long, long, long, long, long);' placement 'caller dies of SIGSEGV'
}

test_the_callers_locals() {
    caught_bent 's/= v0;/= v0 + 1;/' '' 'void f(int i);' stack 'locals'
}

test_the_callers_own_copy() {
    bend cc riscv64-linux-gnu-gcc \
        's/\((struct S[0-9]+)\)\)CALLEE\)\(/(\1 *))CALLEE)(\&/' ''
    caught riscv64 "$PWD/cc" 'struct S { long v[3]; }; void f(struct S s);' placement 'does not copy arg0'
}

# No probe can say where preserve_none puts a large struct, so the compiled callee writes to it.
test_the_callers_own_copy_where_the_model_guesses() {
    local declarations='struct S { long v[4]; }; __attribute__((preserve_none)) void f(struct S s);'
    caught x86_64 clang-22 "$declarations" placement 'does not copy arg0'
    holds '.findings[0].rules == ["c.own-copy"]'
    ! sh abifuzz-out/findings/*/run.sh || die "the reproducer passes"
}

test_alignment_of_a_results_address() {
    caught x86_64 tcc 'struct S { long a, b, c; }; typedef struct S T __attribute__((aligned(16))); T f(void);' \
        stack "caller gives a misaligned address for result"
}

# This is GCC's bug 54412, which -fno-asynchronous-unwind-tables hides.
test_alignment_of_a_copy() {
    caught x86_64-mingw 'gcc -mavx' 'typedef float V __attribute__((vector_size(32))); void f(V v);' \
        stack "caller gives a misaligned address for arg0"
    ! sh abifuzz-out/findings/*/run.sh || die "the reproducer passes"
    run 0 check --no-known --target x86_64-mingw --cc 'gcc -mavx -fno-asynchronous-unwind-tables' case.h
}

test_spare_bits_in_memory() {
    caught riscv64 clang-14 'struct S { _BitInt(5) n; }; void f(struct S s);' layout 'bits set in .*-1 0:2, not 0:8'
    run 0 check --no-known --target={riscv64,s390x,arm} --cc clang-22 case.h
    run 0 check --no-known --target x86_64 --cc clang-14 case.h
}

# Each of these callees sets the usual modes, whatever they were.
test_control_modes() {
    local target compiler instruction
    while read -r target compiler instruction; do
        bend cc "$compiler-gcc" '' "s/^cc.*_callee_.*:/& $instruction/"
        caught "$target" "$PWD/cc" 'void f(int i);' registers 'callee changes the floating-point control modes'
    done <<'EOF'
x86_64 x86_64-linux-gnu movl $0x1f80, -4(%rsp); ldmxcsr -4(%rsp)
i386 i686-linux-gnu fninit
aarch64 aarch64-linux-gnu msr fpcr, xzr
arm arm-linux-gnueabihf .thumb; mov r3, #0; vmsr fpscr, r3
riscv64 riscv64-linux-gnu fsrmi 0
s390x s390x-linux-gnu srnm 0
EOF
}

test_direction_flag() {
    caught_bent '' "$CALLEE"'s/ret$/std; ret/' 'void f(int i);' registers 'callee leaves the direction flag set'
    bend cc i686-linux-gnu-gcc '' '/^cc.*_direct_.*:/,/\.size/s/call\tcc.*/std; &; cld/'
    caught i386 "$PWD/cc" 'void f(int i);' registers 'caller leaves the direction flag set'
}

test_a_red_zone_that_the_system_lacks() {
    local cc='clang-22 -mllvm -aarch64-redzone'
    caught aarch64 "$cc" 'void f(long n);' stack 'keeps values below the stack pointer'
    run 0 check --no-known --target aarch64-apple --cc "$cc" case.h
}

test_the_red_zone_does_not_survive_a_call() {
    local verify='cmpq $7, -64(%rsp); je 9f; movq 0, %rax; 9:'
    caught_bent '' "/^cc.*_direct_.*:/,/\\.size/s/call.*/movq \$7, -64(%rsp); &; $verify/" \
        'void f(int i);' placement 'caller dies of SIGSEGV'
}

# The probe pops the address that the model guesses at, and clang's caller then goes astray.
test_a_guess_is_not_held_against_a_caller() {
    echo 'typedef int V __attribute__((vector_size(8))); V f(void);' >case.h
    run 0 check --no-known --target i386 --cc clang-22 case.h
}

test_result_address_is_handed_back() {
    caught_bent '' "$CALLEE"'s/ret$/xorl %eax, %eax; ret/' \
        'struct S { long v[3]; }; struct S f(void);' placement 'address'
}

test_count_of_vector_registers() {
    caught_bent '' 's/movl\t\$1, %eax/movl $9, %eax/' \
        $'// abifuzz: varargs double\nvoid f(int i, ...);' placement 'does not bound .* in al$'
}

test_x87_stack() {
    caught_bent '' "$CALLEE"'s/ret$/fldz; ret/' 'void f(int i);' placement 'x87'
}

test_a_crash_or_hang_costs_one_signature() {
    echo 'void f(int i); void g(long double z); void h(double d);' >case.h
    for fault in '*(volatile int *)0 = 0;' 'for (;;) ;'; do
        bend cc "$GCC" "s/^void cc.*_callee_.*long double.*\\{/& ${fault//\*/\\*}/" ''
        run 1 check --json --no-known --opt 0 --target x86_64 --cc "$PWD/cc" case.h
        holds '.signatures == 3 and .failed == 1 and [.findings[].functions[].name] == ["g"]'
    done
}

test_a_compiler_crash_costs_one_signature() {
    printf '#!/bin/sh\n%s\nexec %s "$@"\n' \
        'for word; do case $word in *.c) grep -Fqs "*(long double *)0x" "$word" && kill -SEGV $$;; esac; done' \
        "$GCC" >cc
    chmod +x cc
    echo 'void f(int i); void g(int i, long double z); void h(double d);' >case.h
    run 1 check --json --no-known --target x86_64 --cc "$PWD/cc" case.h
    holds '.failed == 1 and [.findings[] | .verdict, .functions[].name] == ["compiler-crash", "g"]'
}

test_toolchains_that_agree_make_the_model_suspect() {
    echo 'enum E { A, B }; void f(enum E e);' >case.h
    run 1 check --json --no-known --target aarch64 --cc 'gcc -fshort-enums' --cc 'clang-22 -fshort-enums' case.h
    holds '[.findings[] | .verdict, .departs] == ["model-suspect", []]'
}

test_a_gap_in_the_specification_blames_nobody() {
    echo 'struct S { long n; char tail[]; }; void f(struct S s);' >case.h
    run 1 check --json --no-known --target x86_64 --cc gcc --cc clang-22 case.h
    holds '[.findings[] | .verdict, .departs, .rules] == ["unspecified", [], ["x86-64.flexible-array"]]'
    run 0 check --target x86_64 --cc clang-22 case.h
}

# gcc's copy of the first argument is misaligned, and its own two sides differ on the second.
test_a_harmless_fault_does_not_turn_another_into_a_disagreement() {
    printf '%s\n' 'struct S { _Alignas(32) int i; };' 'typedef __int128 T __attribute__((aligned(1)));' \
        'void f(struct S s, T t);' >case.h
    run 1 check --json --no-known --opt 2 --target sparc64 --cc gcc --cc clang-22 case.h
    holds '[.findings[] | [.fault, .departs[]]] | sort == [["placement", "gcc"], ["stack", "gcc"]]'
}

# va_arg goes astray at T, and so the callee crashes on the address of the last struct.
test_two_bits_are_not_located_after_a_crash() {
    printf '%s\n' 'typedef int T __attribute__((aligned(32)));' 'struct R { int a; _BitInt(65) b; };' \
        'struct P { int a; long b; };' 'struct S { int a; long b; int c; _BitInt(2) d; };' \
        '// abifuzz: varargs T, long, long, long, struct P, struct S' 'struct R f(long n, ...);' >case.h
    run 1 check --json --no-known --opt 2 --target loongarch64 --cc clang-22 case.h
    holds '[.findings[].case | test("typedef") and (test("struct") | not)] == [true]'
}

# clang packs the elements, so the bytes that matter are not where the model guesses.
test_another_layout_is_no_failure_against_itself() {
    echo 'typedef long double V __attribute__((vector_size(32))); void f(V v); void g(int i);' >case.h
    run 3 check --json --target x86_64 --cc clang-22 case.h
    holds '.skipped == 1 and .findings == [] and [.targets[0].unjudged[].name] == ["f"]'
}

test_unlike_extensions_are_not_paired() {
    echo 'typedef int V __attribute__((vector_size(32))); void f(V v);' >case.h
    run 1 check --json --target x86_64 --cc gcc --cc 'gcc -mavx' case.h
    holds '.failed == 0 and [.findings[].verdict] == ["different-types"]'
}

# No pair is run after such an end, so the signature must not pass for checked.
test_an_exit_on_an_unspecified_signature_is_a_skip() {
    echo 'struct S { _Atomic float x, y; }; void f(struct S a0);' >case.h
    # shellcheck disable=SC2016 # an immediate
    bend cc 'clang-22 --target=x86_64-linux-gnu' '' 's/^.*callee.*:.*/&\nmovl $60, %eax\nsyscall/'
    run 3 check --json --no-known --target x86_64 --cc clang-22 --cc ./cc case.h
    holds '.skipped == 1 and (.targets[0].skips[0].reason | test("stops the program"))'
}

run_tests
