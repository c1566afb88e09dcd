#!/usr/bin/env bash
# What a run says by default, and the commands that look at it afterwards.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

OLD=$(readlink -f "$(dirname "$0")/release-0.1")

# on_terminal ARGS...: leaves all that a terminal would get in the file stdout.
on_terminal() {
    script --quiet --command "$(printf '%q ' "$ABIFUZZ" "$@")" /dev/null >stdout </dev/null || true
}

test_a_quiet_run_is_short_and_its_known_findings_can_be_looked_up() {
    run_briefly 0 --target riscv64 --opt 0 --features plain,bitfield,zero-width --seed 4 --count 32
    (($(cat stdout stderr | wc --lines) <= 15 && $(cat stdout stderr | wc --max-line-length) <= 100)) || die "it is long"
    says stdout '^Nothing new: all that failed is [0-9]+ known finding'
    says stdout '^The report is abifuzz-out/report.html'
    local counts id
    counts=$(jq --raw-output '.targets[0].toolchains[0] | "\(.judged) +\(.inexpressible) +\(.not_checked)"' abifuzz-out/summary.json)
    says stdout "^    gcc +$counts "
    says stdout "^    clang-[0-9]+ +[0-9]+ +0 +0 +$(jq '[.findings[].departs[] | select(. != "gcc")] | length' abifuzz-out/summary.json) +0$"
    ! grep -E '^(known|skipped)' stdout || die "it has the lists"
    id=$(jq --raw-output '.findings[0].id' abifuzz-out/summary.json)
    says abifuzz-out/report.html "$id"
    run_briefly 0 show
    says stdout "^known  riscv64  $id "
    rm -r abifuzz-out
    run_briefly 0 show "$id"
    says stdout "^KNOWN  riscv64  .*  $id$"
}

# The compiler looks at what has been said so far.
test_a_finding_is_printed_once_as_it_is_found_and_has_an_id_to_go_by() {
    printf '%s\n' '#!/bin/sh' "grep -qs ^NEW '$PWD/stdout' && cp '$PWD/a b/report.html' '$PWD/early.html'" \
        'exec gcc -fshort-enums "$@"' >cc
    chmod +x cc
    run_briefly 1 --target x86_64 --opt 0 --cc ./cc --features plain,enum --seed 4 --count 24 --out 'a b'
    says early.html 'class="verdict warn">Incomplete'
    says 'a b/report.html' 'class="verdict bad">1 new finding'
    local id
    id=$(jq --raw-output '.findings[0].id' 'a b/summary.json')
    [[ $(grep --count '^NEW' stdout) == 1 ]] || die "it is not printed once"
    says stdout '^1 new finding\.$'
    says stdout "abifuzz show --out 'a b'"
    grep -E '^    (size of|rule|seen|enum|void|./cc departs)' stdout >told
    run_briefly 0 show --out 'a b' "$id"
    ! grep --invert-match --line-regexp --fixed-strings --file stdout told || die "show leaves that out"
    says stdout '^    files .* run.sh'
    mv stdout by-id
    run_briefly 0 show "a b/findings/$id"
    diff by-id stdout
    run_briefly 0 replay --out 'a b' "$id"
    says stdout 'still fails: 1$'
    run_briefly 2 show "$id"
    says stderr "$id: No such file, known case, or finding in abifuzz-out"
    run_briefly 0 show --json --known 'a b' "$id"
    holds '.cases[0].forms[0] | .fault == "layout" and .toolchains[0].result == "fails"'
    run_briefly 2 show
}

test_a_known_case_answers_to_its_name_and_its_id() {
    run_briefly 0 show riscv64/half-struct
    says stdout '^    struct S0 \{ _Float16 m0; \};$'
    says stdout '^    fails +clang 14\.0\.6'
    ! grep '// abifuzz' stdout || die "the record is among the C"
    run_briefly 0 replay --json --target riscv64 --opt 0 "$(sed -n 's/^    again .* //p' stdout)"
    holds '[.cases[] | .status, (.path | test("half-struct.h$"))] == ["still fails", true]'
    run_briefly 0 show --json "$(dirname "$ABIFUZZ")/corpus"
    holds '[.cases[].id] | length > 300 and length == (unique | length)'
}

test_what_was_not_checked_is_shown_without_a_flag() {
    printf '%s\n' 'void f(int n);' 'void g(_BitInt(9) n);' >api.h
    run_briefly 3 check --target x86_64 --opt 0 --cc libffi --out abifuzz-out api.h
    says stdout '^skipped  x86_64  api.h:2: g: libffi has no bitint'
    says stdout '^    libffi +1 +1 +0 '
    says stdout '^Incomplete: '
    run_briefly 0 show
    says stdout '^skipped  x86_64  api.h:2: g: '
}

test_a_clean_check_says_that_it_wrote_no_report() {
    local check=(check --target x86_64 --opt 0 --cc tcc api.h)
    echo 'void f(long a);' >api.h
    run_briefly 0 "${check[@]}"
    says stdout '^No report was written; .--out DIR. writes one'
    [[ ! -e abifuzz-out ]] || die "it leaves a folder"
    run_briefly 0 "${check[@]}" --out abifuzz-out
    says stdout '^The report is abifuzz-out/report.html'
    run_briefly 0 "${check[@]}"
    says stdout '^No report was written, so abifuzz-out is of an earlier run'
}

test_show_has_the_gaps_of_release_0_1() {
    run_briefly 0 show "$OLD/shard-1"
    says stdout '^Nothing found'
    run_briefly 0 show "$OLD/refused"
    says stdout '^NOT CHECKED  x86_64: ./cc judged nothing'
    says stdout '^Incomplete'
}

test_colour_is_for_terminals_that_want_it() {
    local colour=$'\033''\[[0-9;]*m' erasure=$'\033''\[K'
    TERM=xterm NO_COLOR='' on_terminal --target x86_64 --opt 0 --cc gcc --features plain --count 2
    says stdout "${colour}Nothing found"
    says stdout "$erasure"
    TERM=xterm NO_COLOR=1 on_terminal show
    says stdout 'Nothing found'
    ! grep -E "$colour" stdout || die "NO_COLOR is not obeyed"
    TERM=dumb NO_COLOR='' on_terminal show
    ! grep $'\033' stdout || die "a dumb terminal gets escapes"
    TERM=xterm NO_COLOR='' run_briefly 0 show
    ! grep $'\033' stdout stderr || die "a file gets escapes"
}

test_show_prints_no_control_character_of_a_case() {
    write_case gcc
    printf '%s\n' $'// abifuzz: cause \033[2J' $'/* \033]0;title\a */' >>case.h
    run_briefly 0 show case.h
    says stdout 'x1b\]0;title'
    ! grep $'\033' stdout || die "an escape is printed"
}

# U+009B starts a terminal's command as ESC [ does, and U+202E turns the line around.
test_show_prints_no_control_character_of_a_summary() {
    mkdir odd
    jq 'walk(if type == "string" then sub("^\\./cc"; "\u001b\u009b\u202ecc") else . end)' "$OLD/refused/summary.json" >odd/summary.json
    run_briefly 0 show odd
    says stdout 'x9b.*cc judged nothing'
    ! LC_ALL=C grep -P '\x1b|\xc2\x9b|\xe2\x80\xae' stdout || die "a control character is printed"
}

test_a_run_prints_no_control_character_of_its_options() {
    echo 'enum E { A }; void f(enum E e);' >api.h
    run 1 check --no-known --target x86_64 --opt 0 --cc $'gcc -fshort-enums -DX=\033[31m' --out $'out\033[32m' api.h
    says stdout 'again .*x1b\[32m'
    ! grep $'\033' stdout stderr || die "an escape is printed"
}

test_the_variants_are_listed() {
    run_briefly 0 targets
    says stdout '^x86_64-apple .*variant of x86_64'
    says stdout '^x86_64-freebsd '
    run_briefly 0 targets --json
    holds 'any(.variants[]; .name == "x86_64-apple" and .variant_of == "x86_64") and all(.targets[]; .variant_of == null)'
}

run_tests
