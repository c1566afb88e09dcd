#!/usr/bin/env bash
# The commands in the README and the task pages work, and print what the pages show.
# shellcheck disable=SC2016 # Markdown's backquotes, and the variables of the scripts that are written
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

ROOT=$(readlink -f "$(dirname "$0")/../..")
export RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup} # the pages get another HOME

# Writes bin/abifuzz, which cuts a search of more than eight signatures down to eight plain ones on
# one level, and a night to one target and one case. It then leaves the file `shortened`.
write_shortener() {
    mkdir bin ci
    cat >bin/abifuzz <<'END'
#!/usr/bin/env bash
words=" $* " few=(--count 8 --opt 0 --features plain)
[[ $words == *' --seed '* ]] || few+=(--seed 1)
[[ $words != *' --target all '* ]] || set -- "${@/#all/x86_64}"
if [[ $words == ' targets --json ' ]]; then
    exec jq '.targets |= map(select(.name == "x86_64"))' <("$PROGRAM" "$@")
elif [[ $words == *' --stand-ins '* ]]; then
    set -- "$@" --opt 0 int128-split
elif [[ $1 == compare && $words != *'.h '* ]]; then
    set -- "$@" "${few[@]}" --no-walk --no-known && touch shortened
elif [[ $1 == --* && $words != *' --count 8 '* ]]; then
    set -- "${@/#libfuzzer/random}" "${few[@]}" && touch shortened
fi
exec "$PROGRAM" "$@"
END
    chmod +x bin/abifuzz
    ln -s ../bin/abifuzz ci/quickstart
    ln -s "$ROOT/ci/nightly" ci/nightly
    ln -s "$(dirname "$ABIFUZZ")/abifuzz-bisect" bin
}

# Times, ids and the versions of Debian's packages may differ from a page's. Counts may too, once
# some run has been cut down.
mask() {
    local counts=''
    [[ ! -e was-shortened ]] || counts='/^Checked|^    \S+ +[0-9]+ +[0-9]+ +[0-9]+ /s/[0-9]+ */N /g'
    sed -E -e 's/ in [0-9.]+ s/ in N s/; s/\b[0-9a-f]{8}\b/ID/g; s/\b([0-9]+)\.[0-9]+\.[0-9]+\b/\1/g' -e "$counts" "$@"
}

# Requires that each line of the file `shown` was printed. One that ends in " ..." has been cut.
printed_as_shown() {
    local line
    mask stdout >printed
    while IFS= read -r line; do
        [[ $line != ... ]] || continue
        if [[ $line == *' ...' ]]; then
            grep --quiet --fixed-strings -- "${line% ...}" printed
        else
            grep --quiet --fixed-strings --line-regexp -- "$line" printed
        fi || die "it does not print: $line"
    done < <(mask shown)
}

# take_step COMMAND: the file `shown` has the lines under it. `cat FILE` gives that file.
take_step() {
    local status=0 program=$ABIFUZZ
    [[ $1 != 'cat '* ]] || { cp shown "${1#cat }" && return; }
    rm -f shortened
    : >stderr
    (export HOME=$PWD PROGRAM=$program ABIFUZZ=$PWD/bin/abifuzz PATH=$PWD/bin:$PATH && eval "$1") \
        >stdout 2>&1 </dev/null || status=$?
    echo "$status" >>statuses
    echo "$status from $1"
    if [[ -e shortened ]]; then mv shortened was-shortened; else printed_as_shown; fi
}

# follow PAGE STATUS...: runs its blocks of `sh`, and those of `console`, in which commands start
# with "$ ". These are their exit statuses.
follow() {
    local line step=''
    write_shortener
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            [[ ! $step ]] || take_step "$step"
            step=${line#'$ '}
            : >shown
        else
            printf '%s\n' "$line" >>shown
        fi
    done < <(sed -n -e '/^```sh$/,/^```$/{/^```/!s/^/$ /p}' -e '/^```console$/,/^```$/{/^```/!p}' "$ROOT/$1" && echo '$ ')
    [[ $(xargs <statuses) == "${*:2}" ]] || die "$1 gives the exit statuses $(xargs <statuses)"
}

test_the_readme() {
    follow README.md 0 0
}

test_a_first_run() {
    follow docs/first-run.md 0 0 0 1 0 0 0 0 0
}

# This git tries just one commit, whose compiler is built already. compare_test.sh has a real one.
git() {
    [[ $2 != run ]] || "$3" abifuzz-out/findings/* "$5"
}

test_my_patch() {
    mkdir -p old/bin build/bin
    ln -s "$(command -v clang-22)" old/bin/clang
    ln -s "$(command -v clang-22)" build/bin/clang
    follow docs/test-my-patch.md 0 1 1 0 0
}

test_my_compiler() {
    least_compiler mycc -c gcc
    least_compiler mycc-riscv64 -S riscv64-linux-gnu-gcc
    echo 'void helper(void) {}' | riscv64-linux-gnu-gcc -c -xc - -o mycc-runtime.o
    follow docs/test-my-compiler.md 0 0 0 0 0 0
}

test_my_ffi() {
    mkdir -p libffi/lib libffi/include
    cp /usr/include/x86_64-linux-gnu/ffi*.h libffi/include
    cp /usr/lib/x86_64-linux-gnu/libffi.a libffi/lib
    follow docs/test-my-libffi.md 0 0 1 0 0
    says stdout 'still fails: [1-9]'
}

test_my_header() {
    follow docs/check-my-header.md 0 0 1 1 0
}

test_nightly() {
    follow docs/nightly.md 0 0 0 0 0 3
}

test_a_page_that_is_out_of_date_is_caught() {
    printf '%s\n' '```console' '$ abifuzz explain --target riscv64 "void f(float x);"' '    x  fa1 ...' '```' >page.md
    ! (ROOT=$PWD follow page.md 0) 2>said || die "a wrong line passes"
    says said 'it does not print:     x  fa1'
}

test_links_lead_somewhere() {
    local page link target
    for page in "$ROOT"/*.md "$ROOT"/docs/*.md; do
        while read -r link; do
            target=$(dirname "$page")/${link%#*}
            [[ $link != '#'* ]] || target=$page
            [[ -e $target ]] || die "$page: $link leads nowhere"
            [[ $link != *'#'* ]] || sed -En '/^#+ /{s///; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}' "$target" |
                grep --line-regexp -- "${link#*#}" >/dev/null || die "$page: $link has no such heading"
        done < <(grep -oP '\]\(\K(?!https?:|\.\./corpus/)[^) ]+(?=\))' "$page" | sort -u)
    done
}

run_tests
