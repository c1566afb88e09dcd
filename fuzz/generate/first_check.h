// Chooses the shape of call and the levels in which a generated signature is first checked.
#pragma once

#include "fuzz/generate/stream.h"

// `levels`, if not 0, are those for all but a tail call.
subject first_check(const harness *harness, const numbered_signature *next, unsigned levels);
