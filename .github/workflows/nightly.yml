# Fuzzes each target, in C and in C++, in shards, and merges the results. See docs/nightly.md.
name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

defaults:
  run:
    shell: bash

jobs:
  seed:
    runs-on: ubuntu-latest
    outputs:
      date: ${{ steps.date.outputs.date }}
    steps:
      # Shards that start on either side of midnight must still share a seed.
      - id: date
        run: echo "date=$(date --utc +%Y%m%d)" >>"$GITHUB_OUTPUT"

  fuzz:
    needs: seed
    runs-on: ubuntu-latest
    container: rust:1-bookworm # Debian 12 with a recent rustc, which a few cases of the corpus need
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        target: [aarch64, aarch64-apple, arm64_32-apple, aarch64-windows, arm, i386, riscv64,
                 aarch64_be, arm-soft, loongarch64, mips64el, ppc64le, sparc64,
                 riscv64-lp64f, riscv64-lp64, riscv32, riscv32-ilp32f, riscv32-ilp32, riscv32-ilp32e,
                 s390x, s390x-z13, wasm32, wasm32-multivalue, x86_64, x86_64-windows, x86_64-mingw,
                 i386-windows, i386-mingw]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache/restore@v6
        with:
          path: abifuzz-nightly
          key: nightly-${{ github.run_id }}
          restore-keys: nightly-
      - uses: mamba-org/setup-micromamba@v2 # which gets Zig
      - env:
          TARGET: ${{ matrix.target }}
          SHARD: ${{ matrix.shard }}
          SEED: ${{ needs.seed.outputs.date }}
        run: ci/nightly --minutes 25 --target "$TARGET" --shard "$SHARD/2" --seed "$SEED" --out "shards/$TARGET-$SHARD"
      # The artefact holds the shard's own folder, since one that is downloaded alone is given none.
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.target }}-${{ matrix.shard }}
          path: shards
          overwrite: true
          retention-days: 3

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: rust:1-bookworm # a cache is found only where the same compressor is installed
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache/restore@v6
        with:
          path: abifuzz-nightly
          key: nightly-${{ github.run_id }}
          restore-keys: nightly-
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      # This first removes last night's reports, so it runs even if the download has failed.
      - name: Merge
        if: ${{ !cancelled() }}
        run: ci/nightly --merge shards --target all
      - name: Summarise
        if: ${{ !cancelled() }}
        run: |
          if [[ -f abifuzz-nightly/report.md ]]; then
            cat abifuzz-nightly/report.md
          else
            echo 'NOT CHECKED: the shards could not be merged, so there is no report.'
          fi >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && hashFiles('abifuzz-nightly/report.md') != '' }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          overwrite: true
          path: |
            abifuzz-nightly/report.*
            abifuzz-nightly/junit.xml
            abifuzz-nightly/summary.json
            abifuzz-nightly/findings
            abifuzz-nightly/unreduced
            abifuzz-nightly/flaky
      - if: ${{ !cancelled() && hashFiles('abifuzz-nightly/report.md') != '' }}
        uses: actions/cache/save@v6
        with:
          path: abifuzz-nightly
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
