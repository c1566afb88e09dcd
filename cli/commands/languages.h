// Where C and C++ read one declaration differently, by their own rules.
//
// A generated signature has one layout for all toolchains, so it cannot hold such a type. A run
// that mixes the two languages sweeps such types into a header, and compares the languages on that,
// as `check` would.
#pragma once

#include "cli/commands/run.h"

// Adds what it finds to the run's summary. It does nothing unless both languages take part.
bool compare_languages(run *run, harness *harness, problem *problem);
