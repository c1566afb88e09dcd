#!/usr/bin/env bash
# Toolchains other than gcc and clang: any C compiler, rustc and libffi.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/../cli/lib.sh"

# Requires that the first finding's script fails, and that its folder has this file.
reproduces_with() {
    local folder
    folder=$(jq --raw-output '.findings[0].path' stdout)
    [[ -f $folder/$1 ]] || die "$folder has no $1"
    ! "$folder/run.sh" >output 2>&1 || die "the reproducer passes"
    says output '^failed: '
}

test_the_least_compiler_is_tested_on_what_it_has() {
    least_compiler c99 -c gcc
    run 0 --json --no-known --target x86_64 --cc ./c99 --seed 1 --count 24 \
        --features plain,bool,long-double,vector,packed,int128
    holds '.signatures == 24 and .skipped == 0 and .targets[0].toolchains[0].family == "cc"'
    says stderr '^\./c99 lacks: .*int128, .*vector, .*packed, .*-O$'
}

test_a_fault_in_a_compiler_that_writes_assembly_is_caught() {
    least_compiler bent -S gcc -fpcc-struct-return
    blames x86_64 ./bent placement 'struct S { int n; }; struct S f(void);'
    reproduces_with callee.c
}

test_an_attribute_that_is_ignored_is_lacking() {
    run 0 generate --target x86_64 --cc tcc --seed 1 --count 50
    says stdout packed
    ! grep --quiet vector_size stdout || die "tcc is given vectors"
}

test_objects_that_do_not_link_cost_only_their_toolchain() {
    least_compiler foreign -c aarch64-linux-gnu-gcc
    run 3 --json --target x86_64 --cc ./foreign --cc gcc --features plain --count 8
    holds '.signatures == 8 and .targets[0].left_out[0].cc == "./foreign"'
    says stderr 'foreign is left out: it writes objects that do not link: .*incompatible'
    run 3 --target x86_64 --cc ./foreign --count 8
    says stderr 'foreign cannot be tested'
}

test_link_adds_a_runtime() {
    local options=(--json --target x86_64 --cc 'gcc -finstrument-functions' --cc gcc --features plain --count 8)
    run 3 "${options[@]}"
    says stderr 'left out: it calls a library function that is not linked'
    printf 'void __cyg_profile_func_%s(void) {}\n' enter exit | gcc -c -xc - -o runtime.o
    run 0 "${options[@]}" --link runtime.o
    holds '.skipped == 0 and .targets[0].left_out == []'
}

test_rust_passes_all_that_it_can_say() {
    run 0 --json --no-known --target x86_64 --cc rustc --cc gcc --seed 1 --count 48
    holds '.signatures == 48 and .skipped == 0'
    echo 'struct S { char c; int n __attribute__((packed)); }; void f(struct S a0);' >member.h
    run 3 check --target x86_64 --cc rustc member.h
    says stdout 'rustc cannot express an attribute on a member'
}

# No rustc has a library for either, as nobody ships one. The second's code is rewritten.
test_rust_needs_no_library() {
    local target
    for target in aarch64_be arm64_32-apple; do
        run 0 doctor --target $target --cc rustc
        says stdout 'without its library'
    done
    cat >case.h <<'EOF'
#pragma pack(2)
struct P { char c; long long l[2]; };
#pragma pack()
union U { int i; void *p; };
_Bool f(_Bool a, signed char b, unsigned short c, struct P p, union U u, double d);
EOF
    run 0 check --json --no-known --target riscv32-ilp32e --cc rustc case.h
    holds '.signatures == 1 and .skipped == 0'
    blames aarch64_be 'rustc -Ctarget-feature=-neon,-fp-armv8' placement 'void f(double d);'
}

test_a_fault_planted_in_rust_is_caught() {
    cat >rustc-bent <<'EOF'
#!/usr/bin/env bash
words=("$@")
if [[ $# -gt 3 ]]; then
    sed '/-> f32/s/extern "C" fn/extern "win64" fn/' "${words[-3]}" >"$TMPDIR/bent$$.rs"
    words[-3]=$TMPDIR/bent$$.rs
fi
exec rustc "${words[@]}"
EOF
    chmod +x rustc-bent
    blames x86_64 ./rustc-bent placement 'float f(int a0);'
    TMPDIR=$PWD reproduces_with receive.rs
}

test_libffi_has_only_its_known_faults() {
    local target
    for target in x86_64 aarch64 riscv64 i386 arm s390x; do
        run 0 --json --target "$target" --cc libffi --seed 1 --count 600
        holds '.signatures == 600 and .skipped == 0 and .engine == "random"'
    done
}

# On mips64el, ffi_call can give memcpy a negative size. That must crash at once, and harm no more.
test_nothing_is_mapped_below_the_arena_beside_a_c_library() {
    local target
    echo 'void f(long a0);' >case.h
    for target in mips64el sparc64; do
        mkdir "$target"
        TMPDIR=$PWD/$target run 0 check --keep --target "$target" --cc libffi case.h
        readelf --wide --segments "$target"/*/image >segments
        says segments '^ *LOAD +0x[0-9a-f]+ 0x0*10000000 '
    done
}

test_a_fault_in_libffi_is_found_blind() {
    run 1 --json --no-known --target x86_64 --cc libffi --features plain --seed 1 --count 3000
    holds '.findings | length == 1 and .[0].departs == ["libffi"]'
    reproduces_with call.c
}

# bend_libffi SED_EDIT: writes ./bent, a prefix whose ffi.h is edited.
bend_libffi() {
    mkdir -p bent/lib bent/include
    cp /usr/include/x86_64-linux-gnu/ffitarget.h bent/include
    sed "$1" /usr/include/x86_64-linux-gnu/ffi.h >bent/include/ffi.h
    ln -sf /usr/lib/x86_64-linux-gnu/libffi.so bent/lib
}

test_faults_planted_in_a_shared_libffi_are_caught() {
    bend_libffi '$ a #define ffi_type_sint16 ffi_type_sint32'
    blames x86_64 libffi:bent layout 'struct S { short p, q; }; void f(struct S a0);'
    bend_libffi '$ a #define ffi_prep_closure_loc(c, cif, ...) ((cif)->arg_types[0] = \&ffi_type_double, ffi_prep_closure_loc(c, cif, __VA_ARGS__))'
    blames x86_64 libffi:bent placement 'void f(long a0, long a1);'
}

test_libffi_is_not_asked_what_it_cannot_say() {
    echo 'struct S { float x[1]; }; void f(struct S a0); void g(int a0);' >array.h
    run 0 check --allow-skips --target s390x --cc libffi array.h
    says stdout 'libffi cannot express an array that is passed unlike a struct'
    run 3 --target wasm32 --cc libffi
    run 3 --target x86_64 --cc libffi:nowhere
    says stderr '^abifuzz: nowhere: cannot find include/ffi.h'
}

run_tests
