# Fuzzes each target in shards, and merges the results. See docs/nightly.md.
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
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        target: [aarch64, aarch64-apple, arm64_32-apple, aarch64-windows, arm, i386, riscv64,
                 riscv64-lp64f, riscv64-lp64, riscv32, riscv32-ilp32f, riscv32-ilp32, riscv32-ilp32e,
                 s390x, s390x-z13, wasm32, wasm32-multivalue, x86_64, x86_64-windows, x86_64-mingw]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: abifuzz-nightly
          key: nightly-${{ github.run_id }}
          restore-keys: nightly-
      - env:
          TARGET: ${{ matrix.target }}
          SHARD: ${{ matrix.shard }}/2
          SEED: ${{ needs.seed.outputs.date }}
        run: ci/nightly --minutes 20 --target "$TARGET" --shard "$SHARD" --seed "$SEED" --out shard
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.target }}-${{ matrix.shard }}
          path: shard
          retention-days: 3

  merge:
    needs: fuzz
    if: always()
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: abifuzz-nightly
          key: nightly-${{ github.run_id }}
          restore-keys: nightly-
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: ci/quickstart merge --target x86_64 --out abifuzz-nightly shards/*
      - if: always()
        run: |
          {
            cat abifuzz-nightly/report.md
            printf '\n## Changes in the corpus\n\n'
            sed -n '/^- /p' shards/*/replay.md | sort -u
          } >>"$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: |
            abifuzz-nightly/report.*
            abifuzz-nightly/junit.xml
            abifuzz-nightly/summary.json
            abifuzz-nightly/findings
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: abifuzz-nightly
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
