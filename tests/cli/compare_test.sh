#!/usr/bin/env bash
# `compare` reports each kind of change that is planted, and nothing else.
# shellcheck disable=SC2016 # the single quotes hold jq's variables, and sed's
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

SOURCE=$(readlink -f "$(dirname "$0")/../..")
ENUM='enum E { A }; void f(enum E e);'
QUICK=(--no-known --no-walk --seed 1 --opt 2 --jobs 1)

# compare STATUS TARGET BEFORE AFTER DECLARATIONS [OPTION...]
compare() {
    printf '%s\n' "$5" >api.h
    run "$1" compare --json --opt 2 --jobs 1 --target "$2" --before "$3" --after "$4" api.h "${@:6}"
}

# is CHANGE [JQ]: the last run found just that.
is() {
    holds --arg change "$1" "[.findings[].change] == [\$change] and (.findings[0] | .status == \"new\" and ${2:-true})"
}

# reads_from NAME REGISTER: writes a gcc whose callees take their first argument from there.
reads_from() {
    bend "$1" gcc '' "/_callee_test_[0-9]+:/,/ret/s/%rdi/%$2/"
}

test_a_departure_is_regressed_one_way_and_fixed_the_other() {
    compare 1 x86_64 gcc 'gcc -fshort-enums' "$ENUM"
    is regressed '.departs == ["gcc -fshort-enums"] and .compatible == false and .functions[0].name == "f"'
    holds '.compare == {before: "gcc", after: "gcc -fshort-enums"} and .findings[0].table.rows[0].cells == ["4", "4", "1"]'
    cp stdout regressed.json
    compare 1 x86_64 'gcc -fshort-enums' gcc "$ENUM"
    is fixed
    holds --slurpfile other regressed.json '.findings[0].id != $other[0].findings[0].id'
}

test_what_both_get_wrong_alike_is_silent_and_not_reduced() {
    compare 0 riscv64 clang-22 'clang-22 -g' "$ZERO_WIDTH void f(long a, struct S s, long b);" -v
    holds '.signatures == 1 and .findings == [] and .targets[0].identical == 0'
    local batches
    batches=$(grep -o '/batch[0-9]*/' stderr | sort -u)
    compare 0 riscv64 clang-22 'clang-22 -g' 'void f(int a);' -v
    [[ $(grep -o '/batch[0-9]*/' stderr | sort -u) == "$batches" ]] || die "it took more batches than a call that passes"
}

test_the_corpus_quiets_nothing_and_a_shared_fault_hides_nothing() {
    compare 1 riscv64 clang-22 clang-14 "$ZERO_WIDTH struct H { _Float16 h; }; void f(struct S s, struct H h);"
    is regressed '(.case | contains("_Float16") and (contains(":0") | not))'
}

test_both_wrong_in_different_ways() {
    compare 1 x86_64 'gcc -fpack-struct=1' 'gcc -fpack-struct=2' 'struct S { char c; int i; }; void f(struct S s);'
    is changed '.verdict == "departs" and (.departs | length) == 2 and .fault == "layout"'
    run 0 replay abifuzz-out
    says stdout 'still fails'
    reads_from rsi rsi
    reads_from rdx rdx
    compare 1 x86_64 ./rsi ./rdx 'void f(unsigned long a);'
    is changed '(.cause | test("rsi") and test("rdx"))'
    compare 0 x86_64 ./rsi './rsi -fno-omit-frame-pointer' 'void f(unsigned long a);'
}

test_a_register_beside_one_that_both_lose() {
    compare 1 x86_64 'gcc -fcall-used-r12' 'gcc -fcall-used-r12 -fcall-used-r14' 'void f(int a);'
    is changed '.fault == "registers" and (.cause | contains("new gcc") and contains("r14"))'
    compare 0 x86_64 'gcc -fcall-used-r12' 'gcc -fcall-used-r12 -g' 'void f(int a);'
}

test_a_fault_that_spreads_to_another_level() {
    reads_from always rsi
    printf '#!/bin/sh\ncase " $* " in *" -O2 "*) exec gcc "$@" ;; esac\nexec ./always "$@"\n' >unoptimised
    chmod +x unoptimised
    compare 1 x86_64 ./unoptimised ./always 'void f(unsigned long a);' --opt 0,2
    is regressed
}

test_calls_with_a_type_that_both_lay_out_oddly() {
    local odd='enum E { A }; void f(long a, enum E e);'
    compare 0 x86_64 'gcc -fshort-enums' 'gcc -fshort-enums -g' "$odd"
    compare 0 x86_64 'gcc -fshort-enums' 'gcc -fshort-enums -g' 'enum E { A }; struct S { enum E e; }; void f(struct S *s);'
    bend swapped gcc '' 's/%rdi/%TEMPORARY/g; s/%rdx/%rdi/g; s/%TEMPORARY/%rdx/g; s/%edi/%TEMPORARY/g; s/%edx/%edi/g; s/%TEMPORARY/%edx/g'
    compare 1 x86_64 'gcc -fshort-enums' './swapped -fshort-enums' "$odd"
    is regressed
}

test_other_isa_extensions_are_a_change() {
    compare 1 x86_64 gcc 'gcc -mavx' 'typedef float V __attribute__((vector_size(32))); void f(V v);'
    is changed '.departs == [] and .compatible == false'
}

test_objects_that_still_work_together() {
    bend keeps gcc '' '/_callee_test_[0-9]+:/,/ret/s/^\tret/\tmovq $0, %r15\n\tret/'
    compare 1 x86_64 gcc ./keeps 'void f(unsigned long a);'
    is regressed '.compatible == true'
}

test_a_fault_that_one_side_is_lucky_with() {
    # Only without a frame pointer does this one's callee spoil a register.
    bend spoils gcc '' '/_callee_test_[0-9]+:/,/ret/s/^\tret/\tmovq $0, %r15\n\tret/'
    printf '%s\n' '#!/bin/sh' 'cc=./spoils' \
        'for word; do case $word in -fomit-frame*) cc=./spoils ;; -fno-omit-frame*) cc=gcc ;; esac; done' \
        'exec $cc "$@"' >frames && chmod +x frames
    compare 0 x86_64 './frames -fno-omit-frame-pointer' ./frames 'void f(unsigned long a);'
    holds '.targets[0].latent | length == 1 and .[0].flag == "-fomit-frame-pointer"'
    compare 1 x86_64 'gcc -fno-omit-frame-pointer' ./frames 'void f(unsigned long a);'
    is regressed
}

test_a_fault_that_a_neighbour_hides_on_one_side_is_no_change() {
    bend spoils gcc '' '/_callee_test_[0-9]+:/,/ret/s/^\tret/\tmovq $0, %r15\n\tret/'
    printf '%s\n' '#!/usr/bin/env bash' 'source=${*: -3:1}' \
        '[[ $* == *batch* ]] && grep -q "long double" "$source" && grep -q _Complex "$source" && exec gcc "$@"' \
        'exec ./spoils "$@"' >lucky && chmod +x lucky
    compare 0 x86_64 ./spoils ./lucky 'void f(long double a); void g(_Complex float a);'
    holds '.targets[0].latent | map(.case | test("compiled_with")) == [true]'
}

test_a_call_that_works_by_a_stale_copy_is_no_change() {
    compare 0 aarch64-windows clang-22 'clang-22 -fno-omit-frame-pointer' 'struct R { double a, b, c; int more[]; };
        struct S { int m __attribute__((aligned(16))); };
        typedef int V __attribute__((vector_size(8)));
        // abifuzz: varargs struct S, V
        struct R f(long a, ...);' --opt 0,2
}

# Both sides misplace the nullptr. Only one has the guessed layout of the base, and so makes calls.
test_a_fault_behind_an_unspecified_layout_is_no_regression() {
    cat >api.hpp <<'END'
struct A { int n; };
struct __attribute__((packed)) B : A {};
struct C { int n; decltype(nullptr) p; };
void f(B b, C c);
END
    run 1 compare --json --opt 0 --jobs 1 --target x86_64 --before 'clang++-22 -fclang-abi-compat=6' --after clang++-22 api.hpp
    holds '[.findings[].change] == ["changed"]'
}

test_a_crash_on_one_side_and_on_both() {
    printf '#!/bin/sh\ncase $* in *batch*) grep -qs ^enum -- "$@" && kill -SEGV $$ ;; esac\nexec gcc "$@"\n' >crashes
    chmod +x crashes
    compare 1 x86_64 gcc ./crashes "$ENUM"
    is regressed '.verdict == "compiler-crash" and .compatible == null'
    bend spoils gcc '' '/_callee_test_[0-9]+:/,/ret/s/%edi/%esi/'
    compare 1 x86_64 ./spoils ./crashes "$ENUM"
    is changed '.verdict == "compiler-crash"'
    compare 3 x86_64 ./crashes ./crashes "$ENUM"
    holds '.findings == [] and (.targets[0].unjudged | length == 1 and (.[0].reason | startswith("each side crashes")))'
}

test_a_crash_that_both_sides_have_in_some_runs() {
    cat >crashes <<'END'
#!/bin/sh
case $* in *batch*) grep -qs ^enum -- "$@" && echo >>"count$SIDE" && [ $(($(wc -l <"count$SIDE") % $EVERY)) = 0 ] && kill -SEGV $$ ;; esac
exec gcc "$@"
END
    chmod +x crashes
    # The old one's seventh compile comes after the case is confirmed, while it is tried again.
    compare 0 x86_64 'env SIDE=0 EVERY=7 ./crashes' 'env SIDE=1 EVERY=1 ./crashes' "$ENUM"
    holds '.targets[0].latent | map(.flag) == [""]'
}

test_a_type_that_one_side_lacks_is_listed_once() {
    local options=("${QUICK[@]}" --target x86_64 --features 'bf16,-varargs,-struct' --count 12)
    run 0 compare "${options[@]}" --before clang-14 --after clang-22
    [[ $(cat stdout stderr | grep -c bf16) == 1 ]] || die "bf16 is not listed once"
    says stdout '^only after  x86_64  [0-9]+: clang-14 has no bf16$'
    run 3 compare "${options[@]}" --before clang-22 --after clang-14
    says stdout '^NOT CHECKED .*no longer does: clang-14 has no bf16'
    run 0 compare "${options[@]}" --before clang-22 --after clang-14 --allow-skips
}

test_no_change_ends_in_one_line_and_identical_code_is_not_run() {
    run 0 compare "${QUICK[@]}" -v --target riscv64 --target i386 --features plain --count 8 --before gcc --after gcc
    [[ $(tail -n 1 stdout) =~ ^no\ change\ in\ 16\ signatures\ and\ [0-9]+\ values,\ on\ 2\ targets\;\ all\ compiled ]] ||
        die "the last line is wrong"
    local runs
    runs=$(grep -c '^+ qemu-riscv64' stderr)
    run 0 compare "${QUICK[@]}" -v --json --target riscv64 --features plain --count 8 --before gcc --after 'gcc -mtune=sifive-7-series -g'
    holds '.signatures == 8 and .targets[0].identical == 0'
    (($(grep -c '^+ qemu-riscv64' stderr) > runs)) || die "identical code was run, or different code was not"
}

test_the_known_cases_come_first() {
    mkdir known
    write_case 'gcc -fshort-enums'
    sed 's/x86_64/s390x-z13/' case.h >known/case.h
    local options=(--no-walk --json --seed 1 --opt 2 --count 1 --features 'enum,-struct' --target s390x-z13 --known known
        --before gcc --after 'gcc -fshort-enums')
    run 0 compare "${options[@]}" --no-known
    holds '.targets[0].cases == {tried: 0, total: 0}'
    run 1 compare "${options[@]}"
    is regressed '.first == null'
    holds '.targets[0].cases | .tried == .total and .total > 1'
}

test_the_scalar_types_and_the_walk_come_next() {
    run 1 compare --no-known --json --seed 1 --opt 0 --count 1 --features 'float16,-varargs,-float,-double,-pointer,-array' \
        --target riscv64 --before clang-14 --after clang-22
    holds 'any(.findings[]; .change == "fixed" and .first == null and (.case | contains("_Float16 m0")))'
    holds 'any(.findings[]; .fault == "extension" and .report == "https://github.com/llvm/llvm-project/issues/57261")'
    holds '.targets[0] | all(.sweep, .walk; .tried == .total and .total > 1)'
}

test_a_change_is_printed_as_it_is_found() {
    "$ABIFUZZ" compare "${QUICK[@]}" --target x86_64 --features enum --time 5m --before old=gcc --after 'gcc -fshort-enums' >stdout 2>stderr &
    local tries=3000
    until grep -q '^    again' stdout || ((--tries == 0)); do sleep 0.1; done
    kill -0 $! || die "it has ended"
    cp stdout early
    kill $! && { wait $! || [[ $? == 1 ]] || die "the status is not 1"; }
    says early '^REGRESSED  x86_64  the new gcc makes the'
    says early ' model +old +after$'
    says early '^    mixing  old and new objects cannot be mixed'
    says stdout '^1 change \(1 regressed\) in'
    local again
    eval "again=($(sed -n 's/^    again   abifuzz //p' early))"
    run 1 "${again[@]}"
}

test_bad_usage() {
    run 2 compare --target x86_64 --before gcc
    says stderr 'one --before .* one --after'
    run 2 compare --target x86_64 --before gcc --after gcc --cc gcc
    run 2 compare --target x86_64 --before a=gcc --after a=clang-22
    says stderr 'two toolchains are named `a`'
    run 2 --target x86_64 --before gcc --after gcc
    run 3 compare --target x86_64 --before gcc --after ./no-such-compiler
    printf '#!/bin/sh\ncase $* in *batch*) exit 1 ;; esac\nexec gcc "$@"\n' >broken && chmod +x broken
    run 3 compare --target x86_64 --before gcc --after ./broken
    says stderr 'broken cannot be tested'
}

test_a_name_is_for_tables_and_the_case_keeps_the_command() {
    echo "$ENUM" >api.h
    run 1 check --target x86_64 --opt 2 --cc 'short=gcc -fshort-enums' --cc gcc api.h
    says stdout ' model +short +gcc$'
    says abifuzz-out/findings/*/case.h 'fails gcc [0-9.]+: gcc -fshort-enums$'
    jq -e '.targets[0].toolchains[0] | .cc == "short" and .command == "gcc -fshort-enums"' abifuzz-out/summary.json >/dev/null ||
        die "the summary lacks the name or the command"
}

test_replay_names_the_last_good_and_the_first_bad_version() {
    mkdir cases
    sed '/abifuzz: form$/,$d' "$SOURCE/corpus/x86_64/swift-tail-result-address.h" >cases/broke.h
    sed '/abifuzz: form$/,$d' "$SOURCE/corpus/x86_64/int128-split.h" >cases/mended.h
    printf '// abifuzz: %s\n' 'format 1' 'target x86_64' 'verdict agree' 'passes clang 22.1.8: clang-22' >cases/alike.h
    echo 'void f(int a);' >>cases/alike.h
    local options=(--target x86_64 --opt 2 --cc new=clang-22 --cc clang-14 --cc clang-19 cases)
    run 1 replay "${options[@]}"
    says stdout 'broke.h .* last good: clang-19 \(19[0-9.]+\), first bad: new \(22[0-9.]+\)$'
    says stdout 'mended.h .* last bad: clang-14 \(14[0-9.]+\), first good: clang-19 '
    says stdout '1 row is alike'
    ! grep alike.h stdout || die "a row that is alike is shown"
    run 0 replay --all-rows --opt 2 --cc clang-14 --cc clang-19 cases/alike.h
    says stdout 'alike.h +passes +passes'
    run 1 replay --json --target x86_64 --opt 2 --cc clang-22 --cc clang-14 cases/broke.h
    holds '.transitions | map([.last_good, .first_bad]) == [["clang-14", "clang-22"]]'
}

# commit FLAGS [BUILD]: of a "compiler" that its build copies from cc.in.
commit() {
    printf '#!/bin/sh\n# %s\nexec gcc %s "$@"\n' "$(git rev-list --all | wc -l)" "$1" >cc.in
    echo "${2:-install cc.in ../cc}" >build.sh
    git add . && git -c user.name=test -c user.email=test@example.org commit -qm "flags: $1"
}

# bisects BAD GOOD WANTED ARGUMENT...
bisects() {
    git bisect start "$1" "$2" >/dev/null
    git bisect run "$(dirname "$ABIFUZZ")/abifuzz-bisect" "${@:4}" ../cc sh build.sh >../stdout 2>../stderr || true
    grep -q "^$(git rev-parse "$3") is the first bad commit" ../stdout || { cd .. && die "it did not find $3"; }
    git bisect log | grep -q '^git bisect skip' || { cd .. && die "no commit was skipped"; }
    git bisect reset >/dev/null 2>&1
}

test_git_bisect_finds_the_commit_that_bent_the_abi() {
    printf '#!/bin/sh\nexec gcc -fshort-enums "$@"\n' >cc && chmod +x cc
    compare 1 x86_64 gcc ./cc "$ENUM"
    local finding
    finding=$PWD/$(jq --raw-output '.findings[0].path' stdout)
    git init -q history && cd history
    commit '' && git tag first
    commit -g
    commit -g false
    commit -g false
    commit '-g -O1'
    commit -fshort-enums && git tag bent
    commit '-fshort-enums -g' && git tag last
    bisects last first bent "$finding"
    bisects last first bent --before gcc "$finding/case.h"
    ! "$(dirname "$ABIFUZZ")/abifuzz-bisect" no-such-case ../cc 2>../stderr || die "a missing case passes"
    (($("$(dirname "$ABIFUZZ")/abifuzz-bisect" "$finding" ./absent >/dev/null 2>&1; echo $?) == 125)) ||
        die "a missing compiler is not skipped"
}

test_the_action_writes_the_step_summary() {
    local status=0
    export ABIFUZZ GITHUB_STEP_SUMMARY=$PWD/step.md TARGETS=$' s390x-z13\n' BEFORE=gcc TIME=1m OUT='my out'
    printf '#!/bin/sh\n[ "$1" != compare ] || set -- "$@" --opt 2 --no-known --no-walk --features enum --seed 1 --count 12\nexec "%s" "$@"\n' \
        "$ABIFUZZ" >quick && chmod +x quick
    ABIFUZZ=./quick AFTER='gcc -fshort-enums' "$SOURCE/.github/actions/compare/run" >stdout 2>stderr || status=$?
    ((status == 1)) || die "the status is $status"
    says step.md '^# abifuzz: 1 change \(1 regressed\)'
    says step.md '^\| \| model \| before \| after \|'
    says step.md 'cannot be mixed'
    says "$(find . -name report.html -print -quit)" '<h2>Regressed</h2>'
    says "$(find . -name report.html -print -quit)" '<th>before</th><th>after</th>'
    ABIFUZZ=./quick AFTER="'" "$SOURCE/.github/actions/compare/run" >stdout 2>stderr && die "bad input passes"
    [[ $(grep -c '^# abifuzz: 1 change' step.md) == 1 ]] || die "the earlier run was reported again"
}

run_tests
