// The parts of a finding in words, for the terminal and for reports.
#pragma once

#include "fuzz/finding.h"

// "clang-22 departs from the RISC-V psABI". The caller frees these texts.
char *headline(const harness *harness, const specimen *specimen, unsigned toolchains);
// Where the rules at issue come from: "RISC-V psABI".
const char *source_of_rules(const harness *harness, const specimen *specimen);
// "in the caller and the callee, at -O0 and -O2"
char *where_seen(const harness *harness, const failure *failure);
// "gcc → clang-22, clang-22 → gcc, at -O0 and -O2", or NULL if only the probes see the fault.
char *broken_pairs(const harness *harness, const exhibit *exhibit);

// Where the model and each toolchain put each member. A long table shows only what differs.
void print_table(FILE *out, const char *indent, const harness *harness, const exhibit *exhibit);
// The declarations, the table, what was seen, the rules, and the pairs that break.
void print_exhibit(FILE *out, const char *indent, const harness *harness, const exhibit *exhibit);
bool have_levels(const harness *harness, unsigned toolchains); // whether any of them does
