// Known findings: cases that quiet their fault in the toolchains where they still show it.
#pragma once

#include "fuzz/catalogue.h"

// Runs the cases for the catalogue's target, and adds those that still fail as they record. They
// must outlive the catalogue.
// Those that crash or hang a compiler are slow, and so are asked for apart from the others.
// If `of_interest` is given, only cases that might explain one of its findings are run.
bool add_known_findings(catalogue *catalogue, const case_list *cases, bool crashes,
                        const struct catalogue *of_interest, problem *problem);
