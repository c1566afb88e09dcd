#!/usr/bin/env bash
# Running cases again.
# shellcheck disable=SC2016 # the variables of the scripts that are written
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

CORPUS=$(readlink -f "$(dirname "$0")/../../corpus")

# wrap PATTERN CODE: writes ./cc, a `gcc -fshort-enums` that first runs the code for any batch
# whose text matches.
wrap() {
    cat >cc <<EOF
#!/usr/bin/env bash
[[ \$# -gt 3 && \${*: -4:1} == -c && \${*: -3:1} != */trial.c ]] && grep -q '$1' "\${*: -3:1}" && { $2; }
exec gcc -fshort-enums "\$@"
EOF
    chmod +x cc
}

test_a_case_cannot_choose_a_command() {
    local label
    printf '#!/bin/sh\ntouch "%s/ran"\nexec gcc -fshort-enums "$@"\n' "$PWD" >wrapper
    chmod +x wrapper
    for label in ./wrapper 'gcc -wrapper ./wrapper' 'gcc -B.' 'gcc -fplugin=./x.so' 'gcc @flags' \
        'clang -mllvm -load=x' 'libffi:.' 'gcc -specs=x' 'env ./wrapper'; do
        write_case "$label"
        run 3 replay case.h
        says stderr 'not on the safe list'
    done
    write_case 'gcc -wrapper ./wrapper'
    run 3 replay --cc gcc case.h
    [[ ! -e ran ]] || die "the case's command was run"
    write_case 'gcc -fshort-enums'
    run 0 replay case.h
    write_case ./wrapper
    run 0 replay --cc ./wrapper case.h
    [[ -e ran ]] || die "the user's command was not run"
    # What the user's own run wrote here needs no --cc.
    run 1 check --no-known --cc ./wrapper --out out case.h
    run 0 replay out/findings/*
    XDG_CACHE_HOME=$PWD/elsewhere run 3 replay out/findings/*
}

test_replay_tells_what_became_of_each_case() {
    accept_zero_width
    mkdir cases
    cp known/case.h cases/1.h
    sed 's/ int :0;//' known/case.h >cases/2.h
    sed 's/fingerprint misplaced, [a-z-]*/fingerprint misplaced, to-stack/' known/case.h >cases/3.h
    sed 's/: clang-22/: clang-1/' known/case.h >cases/4.h
    run 1 replay --json cases
    holds '[.cases[].status] == ["still fails", "fixed", "fails differently", "toolchain absent"]'
    run 0 replay first/findings/*
    run 3 replay cases/4.h
}

test_replay_compares_versions() {
    echo 'void f(long, long, long, long, long, __int128);' >split.h
    run 1 check --target x86_64 --cc clang-14 --no-known split.h
    run 1 replay --cc clang-14 --cc clang-22 --cc gcc abifuzz-out
    says stdout 'case.h +still fails +fixed +passes'
}

test_a_version_with_no_command_is_recorded_but_not_run() {
    accept_zero_width
    sed -i '1a // abifuzz: fails clang 99.0.0' known/case.h
    run 0 replay known
    says stdout 'still fails: 1$'
    sed -i 's/: clang-22$//' known/case.h
    run 2 replay known
    says stderr 'case.h:1: .*fails FAMILY VERSION: COMMAND'
}

test_what_was_not_run_is_named_and_gives_3() {
    write_case 'gcc -fshort-enums'
    run 3 replay --cc ./no-such-clang --cc gcc case.h
    says stdout 'still fails: 1; toolchain absent: 1; not checked: 1$'
    says stderr '^abifuzz: not checked: .*no-such-clang'
    says stderr '^    case.h with ./no-such-clang$'
    sed 's/: gcc /: gcc-1 /' case.h >old.h
    run 3 replay --json case.h old.h
    holds '.not_checked == 1 and [.cases[].not_checked | . != null] == [false, true]'
    run 0 replay --allow-skips case.h old.h
    says stderr '^    old.h$'
    run 3 replay --allow-skips old.h
    sed '1a // abifuzz: passes clang 1.0.0: clang-1' case.h >half.h
    run 3 replay --json half.h
    holds '.cases[0] | .status == "still fails" and (.not_checked | test("clang-1"))'
}

test_a_stand_in_gets_the_flags_and_is_named() {
    write_case 'gcc-1 -fshort-enums'
    run 0 replay --stand-ins case.h
    says stdout 'still fails +gcc [0-9.]+ in place of gcc-1$'
    sed 's/: clang-[0-9]*$/: clang-1/' "$CORPUS/x86_64/ir-int128-member-split.h" >both.h
    run 3 replay --stand-ins both.h
    says stderr 'no second toolchain'
}

test_a_refusal_is_a_gap_and_hides_no_change() {
    wrap 'long double' 'echo "error: no" >&2; exit 1'
    write_case gcc
    sed 's/enum E a0/&, long double a1/' case.h >refused.h
    run 3 replay --json --cc ./cc case.h refused.h
    holds '[.cases[].status] == ["still fails", "toolchain absent"]'
    says stderr 'not checked: ./cc rejects it'
    { sed 's/fault layout/fault stack/' case.h && echo 'void g(long double);'; } >both.h
    run 1 replay --json --cc ./cc both.h
    holds '.cases[0] | .status == "fails differently" and .not_checked != null'
}

test_what_a_toolchain_cannot_express_is_no_gap() {
    write_case gcc
    sed 's/x86_64/wasm32/' case.h >wasm.h
    sed 's/x86_64/riscv32/' case.h >riscv.h
    sed 's/enum E a0/__int128/' case.h >wide.h
    run 0 replay --json --cc tcc case.h riscv.h wide.h
    holds '.not_checked == 0 and [.cases[].status] == ["passes", "not applicable", "not applicable"]'
    run 3 replay --json --cc gcc --cc libffi wasm.h
    holds '.not_checked == 0 and [.cases[].status] == ["not applicable", "not applicable"]'
    says stderr 'no case could be run'
    run 0 replay --target aarch64-apple "$CORPUS/aarch64/zero-width-hfa.h" # it records that gcc passes
}

test_a_disagreement_keeps_its_other_party() {
    local split=$CORPUS/x86_64/ir-int128-member-split.h
    run 0 replay --json --cc clang-22 --cc clang-19 --cc "$(command -v clang-22)" --cc "$(command -v clang-19)" "$split"
    holds 'all(.cases[]; .status == "still fails")'
    run 0 replay --json --target x86_64 --cc gcc "$CORPUS/x86_64/array-of-packed.h" # its fourth form is tcc's too
    holds '.cases | length >= 3 and all(.status == "still fails")'
    sed 's/: clang-19$//' "$split" >alone.h
    run 3 replay alone.h
    says stderr 'no second toolchain'
    sed 's/: clang-19$/: clang-1/' "$split" >absent.h
    run 3 replay --cc clang-22 absent.h
    says stderr 'not checked: .*clang-1'
}

test_a_toolchain_may_be_recorded_twice() {
    write_case 'gcc -fshort-enums'
    sed -i '/fails/p' case.h
    run 0 replay case.h
}

# The first case is done before the second has its compiler stop the replay.
test_a_stopped_replay_names_what_it_did_not_reach() {
    wrap 'long double' 'kill -TERM $PPID; exec sleep 1000'
    write_case gcc
    sed 's/enum E a0/&, long double a1/; s/: gcc$/: gcc -O1/' case.h >later.h
    run 3 replay --json --allow-skips --jobs 1 --cc ./cc case.h later.h
    holds '.interrupted and [.cases[].status] == ["still fails", "not run"]'
    says stderr '^    later.h with ./cc$'
}

# The compiler stops the run when it is asked to compile an enum for a second time.
test_the_leftovers_of_an_own_run_are_trusted() {
    wrap '^enum' '[[ -d out/unreduced ]] || mkdir "$0.seen" || kill -TERM $PPID'
    write_case gcc
    run 3 check --target x86_64 --no-known --opt 2 --jobs 1 --cc ./cc --out out case.h
    run 0 replay out/unreduced
}

run_tests
