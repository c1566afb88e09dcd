#!/bin/bash
# The scripts in findings' folders fail because of the fault, and for no other reason.
# Usage: reproducer_test.sh ABIFUZZ
set -euo pipefail

abifuzz=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=${SHARED_CACHE:-$work/cache}

die() {
    echo "FAIL: $name: $*" >&2
    exit 1
}

# find_fault NAME TARGET HEADER CC...: checks the header, and sets $folder to its one finding.
find_fault() {
    name=$1 target=$2
    printf '%s\n' "$3" >"$name.h"
    local options=() status=0 cc
    for cc in "${@:4}"; do options+=(--cc "$cc"); done
    "$abifuzz" check --jobs 1 --opt 2 --target "$target" "${options[@]}" --out "$name out" \
        "$name.h" >"$name.log" 2>&1 || status=$?
    [[ $status == 1 ]] || die "check exited with $status: $(cat "$name.log")"
    local folders=("$work/$name out"/findings/*)
    [[ ${#folders[@]} == 1 ]] || die "${#folders[@]} findings"
    folder=${folders[0]}
}

holds() {
    grep -qF -- "$2" "$folder/$1" || die "$1 lacks '$2'"
}

# fails_with TEXT: the script fails and prints the text, and the report says so too.
fails_with() {
    local output
    if output=$("$folder/run.sh" 2>&1); then die "the script passes"; fi
    [[ $output == *"$1"* ]] || die "the script printed: $output"
    holds report.md "$1"
}

# passes_with CC...: the sources are sound, when a correct compiler builds both sides.
passes_with() {
    local level
    for level in 0 2; do
        "$@" -w "-O$level" -c "$folder/caller.c" "$folder/callee.c"
        "$target-linux-gnu-gcc" -static caller.o callee.o -o sound
        "qemu-$target" ./sound || die "$* -O$level fails against itself"
    done
}

find_fault struct riscv64 'struct S { float x; int :0; float y; }; void f(struct S s);' gcc clang-22
fails_with 'failed: '
passes_with riscv64-linux-gnu-gcc
holds report.md 'riscv.fp.flatten'
holds report.md 'RISC-V psABI'
holds report.md 'call f'
shellcheck "$folder/run.sh"
! grep -qi abifuzz "$folder"/*.c || die "the sources mention abifuzz"

# This fault shows at only every other address of the stack.
find_fault vararg aarch64 'struct S {double p __attribute__((aligned(32))); double q, r, s;};
// abifuzz: varargs struct S
void f(double a0, double a1, double a2, double a3, double a4, double a5, double a6, double a7, double a8, ...);' gcc clang-22
for padding in '' 0123456789abcdef; do PADDING=$padding fails_with 'failed: '; done
passes_with aarch64-linux-gnu-gcc
holds callee.c 'va_arg('

# gcc 12 loses this one only when it is assigned to a variable that exists already.
find_fault stored aarch64 'struct S { _Float16 half; };
// abifuzz: varargs struct S
void f(long, ...);' gcc
fails_with 'failed: '
passes_with clang-22 --target=aarch64-linux-gnu

# gcc 12 stores this one with movaps only if it has it in a vector register.
find_fault kept x86_64 'typedef struct { int n; long m; } T __attribute__((aligned(16)));
void f(long, long, long, long, long, long, long, T);' gcc
fails_with ''
holds caller.c 'kept_'
passes_with clang-22

find_fault result x86_64 'struct S { int a, b; }; struct S f(void);' gcc 'gcc -fpcc-struct-return'
"$folder/run.sh" &>/dev/null && die "the script passes"
passes_with x86_64-linux-gnu-gcc
holds caller.c 'CHECK(result.'

find_fault union x86_64 'union U { struct { float x; double d; } s; float v[4]; };
void f(union U u);' gcc clang-22
fails_with 'failed: '
passes_with x86_64-linux-gnu-gcc

find_fault tail aarch64 'void f(long, long, long, long, long, __int128, __int128);' \
    gcc 'clang-14 -mllvm -global-isel -mllvm -global-isel-abort=0'
fails_with 'failed: '
passes_with aarch64-linux-gnu-gcc
holds caller.c 'tail_call()'

# The flag is text: no shell may run it, and it must not end a block of the report.
# shellcheck disable=SC2016
find_fault layout x86_64 'enum E { A, B }; void f(enum E e);' \
    gcc 'gcc -fshort-enums "-DTEXT=$(touch ran) ```"'
fails_with 'failed: sizeof('
passes_with x86_64-linux-gnu-gcc
[[ ! -e $folder/ran ]] || die "the script ran a flag"
holds report.md '````sh'

for flag in -fcall-used-rbx -fcall-saved-r11; do
    find_fault "register$flag" x86_64 'void f(long);' gcc "gcc $flag"
    fails_with 'failed: after[n] == before[n]'
    passes_with x86_64-linux-gnu-gcc
done

# A target with no C library starts in code of ours, which must not be what fails.
for bare in riscv32 riscv32-ilp32e x86_64-mingw aarch64-apple arm64_32-apple wasm32; do
    find_fault "$bare" "$bare" 'enum E { A, B }; struct S { enum E a, b; }; void f(struct S s);' \
        clang-22 'clang-22 -fshort-enums'
    fails_with ''
    sed -i 's/ -fshort-enums//' "$folder/run.sh"
    "$folder/run.sh" >/dev/null || die "the script fails without the fault"
done

find_fault probes riscv64 'void f(long, long, long, long, long, long, long, long, int);' clang-14
holds report.md 'Only the probes see this fault'
[[ $("$folder/run.sh") == *caller:* ]] || die "the script prints no assembly"

# This compiler crashes on any variadic callee. Its path is relative, and the script's must not be.
cat >crashing-cc <<'END'
#!/bin/sh
for word; do
    case $word in *.c) if grep -q 'va_arg(' "$word"; then kill -SEGV $$; fi ;; esac
done
exec x86_64-linux-gnu-gcc "$@"
END
chmod +x crashing-cc
find_fault crash x86_64 '// abifuzz: varargs int
void f(int, ...);' ./crashing-cc
"$folder/run.sh" &>/dev/null && die "the script passes"
holds report.md 'The compiler crashes'
holds run.sh "$work/crashing-cc"

# With no C library to link against, the finding is still saved.
mkdir no-libc
for driver in x86_64-linux-gnu-gcc clang-99; do
    # shellcheck disable=SC2016
    printf '#!/bin/sh\ncase "$*" in *-static*) exit 1 ;; esac\nexec %s "$@"\n' \
        "$(command -v "${driver/99/22}")" >"no-libc/$driver"
    chmod +x "no-libc/$driver"
done
PATH=$work/no-libc:$PATH find_fault untried x86_64 'enum E { A }; void f(enum E);' \
    gcc 'gcc -fshort-enums'
holds report.md 'The script was not tried'

# is_unconfirmed TEXT: the report claims no failure, and shows how the control went wrong.
is_unconfirmed() {
    holds report.md 'No standalone program was confirmed'
    holds report.md "$1"
    ! grep -E 'fails instead|crashes instead' "$folder/report.md" || die "the report claims a failure"
}

# spoil NAME EDIT: checks a compiler that has a real fault, and that also edits the reproducer.
spoil() {
    cat >"$1-cc" <<END
#!/bin/sh
for word; do
    case \$word in */caller.c | */callee.c) sed -i '$2' "\$word" ;; esac
done
exec x86_64-linux-gnu-gcc -fshort-enums "\$@"
END
    chmod +x "$1-cc"
    find_fault "$1" x86_64 'enum E { A }; void f(enum E);' gcc "./$1-cc"
}

spoil dying 's/^int puts.*/& __attribute__((constructor)) static void die(void) { __builtin_abort(); }/'
is_unconfirmed 'signal 6'
spoil misjudging 's/if (!(ok))/if (1)/'
is_unconfirmed 'failed: '

# This compiler crashes on a variadic callee, but also on anything at all without our -w.
# shellcheck disable=SC2016
sed '1a case " $* " in *" -w "*) ;; *" -c "*) kill -SEGV $$ ;; esac' crashing-cc >fragile-cc
chmod +x fragile-cc
find_fault fragile x86_64 '// abifuzz: varargs int
void f(int, ...);' ./fragile-cc
is_unconfirmed 'signal 11'

# Each level agrees with itself here, so the report needs the assembly of both.
name=levels folder="$work/levels out/findings"
printf '%s\n' 'struct S { float x; };' "__attribute__((aarch64_vector_pcs)) void f($(printf 'double, %.0s' {1..8}) struct S, struct S);" >levels.h
"$abifuzz" check --no-known --target aarch64-apple --cc clang-22 --out 'levels out' levels.h &>levels.log && die "it passes"
folder=$(echo "$folder"/*)
holds report.md 'From clang-22 at -O0:'
holds report.md 'From clang-22 at -O2:'

# find_new NAME TARGET CC HEADER: as find_fault, for a fault that the corpus holds.
find_new() {
    name=$1
    printf '%s\n' "$4" >"$name.h"
    "$abifuzz" check --no-known --opt 2 --target "$2" --cc "$3" --out "$name out" "$name.h" &>"$name.log" && die "it passes"
    folder=$(echo "$work/$name out/findings"/*)
}

# clang 14 crashes only on a callee of this convention that makes a call.
find_new clobbering aarch64 clang-14 '__attribute__((preserve_all)) void f(void);'
fails_with 'Unsupported calling convention'

# The target of this jump is in x9 only if few other registers are free.
find_new indexed aarch64 clang-22 "// abifuzz: musttail (arg8, arg9, arg10$(printf ', _%.0s' {1..8}))
__attribute__((preserve_most)) void f($(printf 'long, %.0s' {1..10}) long);"
fails_with ''
holds report.md 'It fails instead'

find_new address x86_64 clang-22 'struct S { long a, b, c, d, e; };
// abifuzz: tailcall c ()
__attribute__((swiftcall)) struct S f(void);'
fails_with 'failed: as_passed(&room) == &room'
sed -i 's/-O2/-O0/' "$folder/run.sh"
"$folder/run.sh" || die "the script fails without the tail call"

# This compiler spoils a copy of a union, so no call and no rule of the ABI is to blame.
cat >copying-cc <<'END'
#!/bin/sh
for word; do
    case $word in *.c) sed -Ei 's/^([{ ]*union U[0-9]* [a-z0-9]+) = (\(\*\([^)]*\)\w+\)|sent_[a-z0-9]+);/\1 = {0};/' "$word" ;; esac
done
exec x86_64-linux-gnu-gcc "$@"
END
chmod +x copying-cc
find_new miscompiled x86_64 ./copying-cc 'union U { long n; char c; }; void f(union U u);'
fails_with 'failed: '
holds report.md 'The program never calls'
! grep -E '## Rules|call taken out' "$folder/report.md" || die "the report blames the call"

find_new initialiser x86_64 clang-22 'struct S { _BitInt(129) wide; long n : 64; }; void f(struct S s);'
fails_with '&fixed)->'

# gcc crashes on a local of this type, not on the call.
name=local
echo 'typedef int V __attribute__((vector_size(8))); typedef V T __attribute__((aligned(1))); void f(T);' >local.h
"$abifuzz" check --no-known --target riscv32-ilp32e --cc gcc --opt 0 --out 'local out' local.h &>local.log && die "it passes"
folder=$(echo "$work/local out/findings"/*)
fails_with 'internal compiler error'

# This callee goes wrong only when it stores to the addresses that the tests use.
find_new own_tests arm clang-22 'struct S { int a, b, c; }; struct T { float v[3]; };
long f(double, double, double, struct S, long long, struct T, long long, void *, long, long, long);'
fails_with 'failed: byte '
holds receive.c '(*(struct S0 *)0x'

find_new thunk arm clang-22 '// abifuzz: llvm forward
// abifuzz: varargs long
void f(long, ...);'
fails_with 'failed: received_arg1'

echo "all reproducers behave"
