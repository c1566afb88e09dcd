// Tells a change from a fault that both sides have, and that one of them is lucky with.
//
// Whether code that relies on a stale register or a misaligned buffer goes wrong depends on how its
// frame and registers happen to lie. So the case is run again, alone and under flags that move
// those.
#pragma once

#include "fuzz/triage/finding.h"

// Sets `latent` in each case that is no change.
void find_latent_flags(harness *harness, confirmed_case *cases, size_t count);
