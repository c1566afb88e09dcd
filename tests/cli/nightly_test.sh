#!/usr/bin/env bash
# ci/nightly, ci/slurm and the GitHub workflow, with mocks of the schedulers and of apt.
# shellcheck disable=SC2016 # the variables of the scripts that are written
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

ROOT=$(readlink -f "$(dirname "$0")/../..")
WORKFLOW=$ROOT/.github/workflows/nightly.yml
SMALL=(--features plain --opt 0 --count 4)
STATE=abifuzz-nightly

# mock NAME CODE: writes the script bin/NAME.
mock() {
    mkdir -p bin
    printf '#!/usr/bin/env bash\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# Writes bin/abifuzz, whose corpus is ./cases. Not every build has libFuzzer, and no test is timed.
mock_abifuzz() {
    mock abifuzz '[[ $1 != replay ]] || set -- "$@" cases
        [[ $1 != --engine ]] || set -- --engine "${2/libfuzzer/random}" "${@:5}"
        exec "'"$ABIFUZZ"'" "$@"'
    write_case 'gcc -fshort-enums'
    mkdir cases
    mv case.h cases
}

# gives STATUS COMMAND...
gives() {
    local status=0
    PATH=$PWD/bin:$PATH ABIFUZZ=$PWD/bin/abifuzz "${@:2}" >stdout 2>stderr || status=$?
    [[ $status == "$1" ]] || die "${*:2}: exit status $status, not $1"
}

# night STATUS OPTION...
night() {
    gives "$1" "$ROOT/ci/nightly" --target x86_64 "${SMALL[@]}" "${@:2}"
}

# Prints the commands of a step of the workflow.
step() {
    sed -n "/- name: $1\$/,/^      [-#]/{/run: [^|]/s/ *run: //p; /^          /p}" "$WORKFLOW"
}

# ---- ci/nightly

test_help_and_a_mistyped_option_start_no_night() {
    mock_abifuzz
    night 0 --help
    says stdout '^usage: ci/nightly'
    night 2 --minuets 5
    says stderr 'no option .--minuets'
    [[ ! -e $STATE ]] || die "a night was started"
}

test_quickstart_installs_targets_only_for_a_command_that_runs_them() {
    mkdir -p root/{ci,build}
    cp "$ROOT"/ci/{quickstart,libffi.sh} root/ci
    sed '$a install_packages() { echo "$*" >>installed; }' "$ROOT/ci/setup.sh" >root/ci/setup.sh
    ln -s "$ABIFUZZ" root/build/abifuzz
    mock cmake true
    gives 0 root/ci/quickstart --version
    gives 0 root/ci/quickstart doctor --help
    ! grep . installed || die "it installs for no target"
    gives 0 root/ci/quickstart doctor --packages
    says installed gcc-s390x
}

test_a_case_that_was_not_run_is_named() {
    mock_abifuzz
    sed 's/: gcc /: gcc-1 /' cases/case.h >cases/old.h
    night 0
    says $STATE/report.md '^- still fails: cases/old.h, on x86.*with gcc [0-9.]+ in place of gcc-1$'
    sed 's,: gcc ,: ./unsafe ,' cases/case.h >cases/unsafe.h
    night 3
    says $STATE/report.md '^- NOT CHECKED: cases/unsafe.h, .*safe list'
    night 0 --allow-skips
    says $STATE/report.md '^- NOT CHECKED: cases/unsafe.h'
    echo '// abifuzz: format 9' >cases/unsafe.h
    night 3 --allow-skips
    says $STATE/report.md 'NOT CHECKED: tonight did not replay'
}

test_the_recorded_toolchains_that_apt_has_are_installed() {
    mock_abifuzz
    mkdir -p root/{ci,build,corpus}
    cp "$ROOT"/ci/{nightly,libffi.sh} root/ci
    sed '$a install_packages() { echo "$*" >>installed; }' "$ROOT/ci/setup.sh" >root/ci/setup.sh
    ln -s "$(type -P true)" root/ci/quickstart
    ln -s "$PWD/bin/abifuzz" root/build
    sed 's/: gcc /: gcc-1 /' cases/case.h >root/corpus/offered.h
    sed 's/: gcc /: gcc-2 /' cases/case.h >root/corpus/unknown.h
    sed 's/: gcc /: clang-1 /; s/x86_64/arm/' cases/case.h >root/corpus/elsewhere.h
    mock apt-cache 'printf "Package: %s\n" "$@" | grep -E " (gcc|clang)-1$"; exit 100'
    gives 0 env --unset ABIFUZZ root/ci/nightly --target x86_64 "${SMALL[@]}"
    [[ $(<installed) == $'jq\ngcc-1' ]] || die "it installs: $(<installed)"
}

test_a_night_fuzzes_cxx_with_the_compilers_that_each_target_has() {
    mock_abifuzz
    gives 0 "$ROOT/ci/nightly" --target x86_64 --target x86_64-windows --opt 0 --count 6 --seed 1 --allow-skips
    jq --slurp '[.[].targets[] | [.target, (.toolchains[].cc | select(test("\\+\\+")) | sub("-[0-9]+$"; ""))] | select(length > 1)] | sort' \
        $STATE/runs/*.json >stdout
    holds '. == [["x86_64", "g++", "clang++"], ["x86_64-windows", "clang++"]]'
}

test_the_state_is_pruned() {
    mock_abifuzz
    night 0 --shard 1/1 --out shards/only
    mkdir -p $STATE/{runs,findings/old,findings/recent,unreduced,flaky,libfuzzer/x86_64}
    touch --date '100 days ago' $STATE/{runs/old.json,findings/old,unreduced/old.h,flaky/old.h}
    (cd $STATE/libfuzzer/x86_64 && seq 20010 | xargs touch)
    night 0 --merge shards
    [[ -d $STATE/findings/recent && ! $(find $STATE -name 'old*') ]] || die "the wrong results are kept"
    [[ $(find $STATE/libfuzzer -type f | wc --lines) == 20000 ]] || die "libFuzzer's inputs are not bounded"
}

test_a_shard_that_died_is_noticed() {
    mock_abifuzz
    night 0 --shard 1/2 --out shards/first
    night 3 --merge shards
    says $STATE/report.md 'shard 2/2'
    night 0 --shard 2/2 --out shards/second
    night 0 --merge shards
    says $STATE/report.md '^1 cases'
    rm shards/second/status
    night 3 --merge shards
    says $STATE/report.md 'NOT CHECKED: second did not fuzz'
}

# ---- The workflow

test_the_workflow_publishes_only_tonight() {
    mock_abifuzz
    ln -s "$ROOT/ci" ci
    night 0 --shard 1/1 --out shards/only
    gives 3 bash -ec "$(step Merge)"
    GITHUB_STEP_SUMMARY=first gives 0 bash -ec "$(step Summarise)"
    says first 'riscv64: no folder has results'
    mock abifuzz 'exit 127'
    gives 3 bash -ec "$(step Merge)"
    GITHUB_STEP_SUMMARY=second gives 0 bash -ec "$(step Summarise)"
    says second '^NOT CHECKED: the shards could not be merged'
    [[ ! $(find $STATE -maxdepth 1 -type f) ]] || die "last night's reports are left"
}

test_the_workflow_has_a_job_for_each_target() {
    run 0 targets --json
    diff <(jq --raw-output '.targets[].name' stdout | sort) \
        <(sed -n '/target: \[/,/\]/{s/target://; p}' "$WORKFLOW" | grep -oE '[a-z0-9_-]+' | sort)
}

# Before these versions, each runs on Node 20, which GitHub's runners drop.
test_the_workflow_uses_current_actions() {
    ! grep -E '(checkout|cache.*)@v[1-4]$|upload-artifact@v[1-5]$|download-artifact@v[1-6]$' "$WORKFLOW" ||
        die "those are retired"
}

# ---- ci/slurm

# This sbatch runs each job at once, but for the tasks that DEAD lists.
mock_sbatch() {
    mock sbatch 'echo "$*" >>submitted
        export SLURM_ARRAY_JOB_ID=$(wc --lines <submitted) SLURM_ARRAY_TASK_MAX=1
        while [[ $1 == --* ]]; do
            [[ $1 != --array ]] || SLURM_ARRAY_TASK_MAX=${2#1-}
            [[ $1 == --parsable ]] || shift
            shift
        done
        for ((task = 1; task <= SLURM_ARRAY_TASK_MAX; task++)); do
            [[ $2 == --as-shard && ${DEAD-} == *$task* ]] && continue
            SLURM_ARRAY_TASK_ID=$task "$@" >&2
            echo $? >status
        done
        echo "$SLURM_ARRAY_JOB_ID;west"'
}

test_slurm_asks_for_cpus_and_notices_a_dead_shard() {
    mock_abifuzz
    mock_sbatch
    local submit=("$ROOT/ci/slurm" 2 'a dir' --target x86_64 "${SMALL[@]}")
    gives 0 "${submit[@]}"
    says submitted '--array 1-2 --cpus-per-task 4 .* --jobs 4 '
    says submitted '--dependency afterany:1 --clusters west '
    says status '^0$'
    DEAD=2 gives 0 "${submit[@]}" --jobs=1 # the first submission's shard 2 is still in the folder
    says submitted '--cpus-per-task 1 '
    says status '^3$'
    says 'a dir/report/report.md' 'shard 2/2'
    DEAD=12 gives 0 "${submit[@]}"
    says status '^3$'
    says 'a dir/report/report.md' '64: no folder has results'
}

run_tests
