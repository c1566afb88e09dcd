#!/usr/bin/env bash
# Faults of the machine, of the toolchains and of the input, which a run must survive.
# shellcheck disable=SC2016 # jq's variables, and those of the scripts that are written
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/../cli/lib.sh"

QUICK=(--target x86_64 --no-known --opt 2)

# wait_until COMMAND...: while the last background job lives.
wait_until() {
    until "$@"; do
        kill -0 $! || die "it ended before: $*"
        sleep 0.1
    done
}

has_match() {
    compgen -G "$1" >/dev/null
}

# misbehave CODE: writes ./cc, a gcc that runs the code instead for a source with a long double.
misbehave() {
    cat >cc <<EOF
#!/usr/bin/env bash
words=("\$@")
[[ \$# -gt 3 && \${words[-4]} == -c && \${words[-3]} != */trial.c ]] && grep -q 'long double' "\${words[-3]}" || exec gcc "\$@"
$1
EOF
    chmod +x cc
    echo 'void f(int a0); void g(long double a0); void h(double a0);' >case.h
}

# costs_one CODE MESSAGE
costs_one() {
    misbehave "$1"
    run 1 check --json "${QUICK[@]}" --cc ./cc --out "out$((++outs))" case.h
    holds '.signatures == 3 and .failed == 1 and [.findings[] | .verdict, .functions[].name] == ["compiler-crash", "g"]'
    says "out$outs"/findings/*/report.md "$2"
}

test_a_compiler_that_misbehaves_costs_one_signature() {
    local outs=0
    costs_one 'kill -SEGV $$' 'signal 11'
    costs_one 'exit 0' 'wrote no object'
    costs_one 'echo "internal error at cg.c:9" >&2; exit 1' 'internal error at cg.c'
    costs_one 'echo "cc: cg.c:7: gen: Assertion \`depth == 0'"'"' failed." >&2; exit 1' 'depth == '
    costs_one 'yes >&2' 'too much output'
    (ulimit -m 150000 && costs_one 'head -c 250M /dev/zero | tail | sleep 20' 'too much memory')
}

test_a_failure_that_does_not_repeat_is_flaky() {
    local report
    misbehave '[[ $(grep -c _callee_ "${words[-3]}") == 1 ]] && mkdir "$0.failed" && kill -SEGV $$
        [[ -d $0.failed ]] || kill -SEGV $$; exec gcc "$@"'
    run 3 check --json "${QUICK[@]}" --cc ./cc --allow-skips --out out case.h
    holds '.flaky == 1 and .findings == []'
    run 3 merge --out out out
    for report in report.md report.html junit.xml; do
        says "out/$report" '1 flaky failure'
    done
    says out/flaky/*.h 'long double'
}

test_a_refusal_keeps_its_message_and_one_small_sample() {
    cat >cc <<'EOF'
#!/usr/bin/env bash
[[ $* == *batch* ]] && grep -qs '^struct S' "${@: -3:1}" || exec gcc "$@"
printf '%s:3: struct S0 {\n    ^ no struct yet\n' "${@: -3:1}" >&2
exit 1
EOF
    chmod +x cc
    run 3 --json "${QUICK[@]}" --seed 1 --features plain --count 8 --cc ./cc --cc gcc --out out
    holds '[.targets[0].refusals[] | .cc, .message] == ["./cc", "rejects it: no struct yet"]'
    [[ $(tail -n +2 out/refused/*) == $'struct S0 { int m0; };\nvoid f(struct S0 arg0);' ]] ||
        die "not one smallest sample: $(cat out/refused/*)"
}

test_a_trap_is_a_finding() {
    echo 'void f(float x); void g(int n);' >case.h
    bend cc gcc '' 's/^\tmovss.*/\tud2/'
    run 1 check --json "${QUICK[@]}" --cc ./cc case.h
    holds '.skipped == 0 and [.findings[] | (.cause | test("dies of SIGILL")), .functions[].name] == [true, "f"]'
}

test_a_trap_is_no_finding_on_a_machine_that_lacks_the_extension() {
    local check=(check --json --no-known --target riscv64 --opt 2 --cc 'clang-22 -march=rv64gc_zbb')
    echo 'void f(unsigned short n);' >case.h
    run 3 "${check[@]}" --run 'qemu-riscv64 -cpu rv64,zbb=false' case.h
    holds '.findings == [] and (.targets[0].skips[0].reason | test("__riscv_zbb, which the machine lacks"))'
    run 0 "${check[@]}" case.h
}

test_a_failure_that_needs_a_large_file_is_a_finding() {
    cat >cc <<'EOF'
#!/usr/bin/env bash
[[ $* == *batch* && $(stat -c %s "${@: -3:1}") -gt 30000 ]] || exec gcc "$@"
exec gcc -fpcc-struct-return "$@"
EOF
    chmod +x cc
    run 1 --json --no-known --target x86_64 --seed 1 --features plain --opt 0 --count 40 --cc ./cc --out out
    holds '.flaky == 0 and .findings != [] and all(.findings[]; .case | test("compiled_with"))'
    run 0 replay out/findings/*
}

# fail_when CONDITION: ./cc is a gcc that returns small structs in memory, if that holds of $source.
fail_when() {
    cat >cc <<EOF
#!/usr/bin/env bash
source=\${*: -3:1}
[[ \$* == *batch* ]] && $1 && exec gcc -fpcc-struct-return "\$@"
exec gcc "\$@"
EOF
    chmod +x cc
    echo 'struct S { int m; }; struct S f(void);' >small.h
    printf '// abifuzz: %s\n' 'format 1' 'target x86_64' 'opt 2' 'verdict departs' 'fault placement' \
        'fails clang 22.1.8: clang-22' 'passes gcc 12.2.0: ./cc' >neighbour.h
    echo 'void g(_Complex float a);' >>neighbour.h
}

test_a_case_is_not_fixed_by_its_neighbour() {
    fail_when '! grep -q _Complex "$source"'
    run 1 check "${QUICK[@]}" --cc ./cc --out out small.h
    run 0 replay --json --cc ./cc out/findings/* neighbour.h
    holds '[.cases[].status] == ["still fails", "passes"]'
}

test_a_case_that_needs_company_gets_no_other() {
    fail_when 'grep -q "long double" "$source" && ! grep -q _Complex "$source"'
    echo 'void compiled_with0(long double a);' >>small.h
    run 1 check --json "${QUICK[@]}" --cc ./cc neighbour.h small.h
    holds '.flaky == 0 and [.findings[].case | test("compiled_with0.long double")] == [true]'
}

# The compiler takes 1.7 s of CPU time, which is more than a batch waits for, but no hang.
test_a_slow_compile_is_judged() {
    misbehave 'while read -ra stat </proc/$$/stat && ((stat[13] + stat[14] < 170)); do :; done; exec gcc "$@"'
    run 0 check --json "${QUICK[@]}" --cc ./cc --function g case.h
    holds '.failed == 1 and .flaky == 0 and .findings == []'
}

test_a_chance_failure_while_reducing_does_not_lose_the_fault() {
    misbehave 'mkdir -p "$0.failed"; kill -SEGV $$'
    mv cc steady
    cat >cc <<'EOF'
#!/usr/bin/env bash
./steady "$@" || exit
[[ -d steady.failed && $* == *batch* ]] && mkdir cc.failed && kill -SEGV $$
exit 0
EOF
    chmod +x cc
    run 1 check --json "${QUICK[@]}" --cc ./cc --function g case.h
    [[ -d cc.failed ]] || die "no candidate failed by chance"
    holds '.flaky == 0 and [.findings[].case | test("long double")] == [true]'
}

test_a_known_case_is_tried_until_each_toolchain_shows_it() {
    misbehave '[[ $* != *-O2* ]] || kill -SEGV $$; exec gcc "$@"'
    mv cc optimised
    misbehave 'kill -SEGV $$'
    run 1 check "${QUICK[@]}" --cc ./cc --out known case.h
    run 0 check --target x86_64 --cc ./cc --cc ./optimised --known known case.h
}

test_a_signal_stops_a_compiler_that_hangs() {
    local signal
    misbehave 'sleep 1000 & echo $! >"$0.pid"; wait'
    for signal in INT TERM; do
        mkdir scratch
        rm -f cc.pid
        TMPDIR=$PWD/scratch "$ABIFUZZ" --details --target x86_64 --cc ./cc --features long-double --time 1h >stdout 2>stderr &
        wait_until test -s cc.pid
        kill "-$signal" $!
        wait $! && die "exit status 0"
        [[ $? == 3 ]]
        says stdout 'x86_64: [0-9]+ signatures'
        ! grep -qs '^State:.S' "/proc/$(<cc.pid)/status" || die "a child is left"
        rmdir scratch
    done
}

test_a_killed_run_leaves_no_compiler_running() {
    local tries=0
    misbehave 'sleep 100 & echo $! >"$0.pid"; wait'
    TMPDIR=$PWD "$ABIFUZZ" check "${QUICK[@]}" --cc ./cc case.h >stdout 2>stderr &
    wait_until test -s cc.pid
    kill -KILL $!
    wait $! 2>/dev/null || true
    while grep -qs '^State:.[RSD]' "/proc/$(<cc.pid)/status"; do
        ((++tries < 200)) || die "a grandchild is left"
        sleep 0.1
    done
}

test_a_killed_run_can_be_merged() {
    TMPDIR=$PWD "$ABIFUZZ" "${QUICK[@]}" --cc 'gcc -fshort-enums' --features enum --time 1h --out out >stdout 2>stderr &
    wait_until has_match 'out/findings/*'
    kill -KILL $!
    wait $! 2>/dev/null || true
    run 1 merge --json --out merged out
    holds '.findings[0].departs == ["gcc -fshort-enums"] and .missing_shards[0].shards == [1]'
    run 0 replay merged/findings/*
    says merged/findings/*/report.md 'Found by abifuzz'
}

# A limit on the size of files stands in for a full disk.
test_nowhere_to_write_is_named() {
    touch file
    run 3 "${QUICK[@]}" --count 1 --out file/out
    says stderr 'file/out|file: '
    (trap '' XFSZ && ulimit -f 8 && run 3 "${QUICK[@]}" --features plain --count 1)
    says stderr 'File too large|File size limit'
    misbehave 'echo "cc: error: No space left on device" >&2; exit 1'
    run 3 check "${QUICK[@]}" --cc ./cc case.h
    says stderr 'No space left on device'
}

test_two_runs_share_a_cache_and_a_folder() {
    local shard jobs=()
    for shard in 1 2; do
        XDG_CACHE_HOME=$PWD/cache "$ABIFUZZ" "${QUICK[@]}" --features plain --seed 1 --count 8 --shard "$shard/2" >/dev/null 2>&1 &
        jobs+=($!)
    done
    wait "${jobs[0]}"
    wait "${jobs[1]}"
    run 0 merge --json abifuzz-out
    holds '.signatures == 8 and .runs == 2'
}

# Each compile notes how many batches have a folder. The run has 24, and two waves of four are under way
# beside the triage of a third.
test_scratch_space_is_bounded() {
    printf '#!/bin/sh\nls -d "$TMPDIR"/../batch* 2>/dev/null | wc -l >>"$0.log"\nexec tcc "$@"\n' >cc
    chmod +x cc
    run 0 --target x86_64 --cc ./cc --features integer,-struct,-varargs,-float,-double --count 6144 --jobs 2
    local most
    most=$(sort -n cc.log | tail -n 1)
    ((most >= 1 && most <= 12)) || die "$most batches at once"
}

run_tests
