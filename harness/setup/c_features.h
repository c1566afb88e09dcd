// Finds which features a C compiler lacks, by having it compile a sample of each.
#pragma once

#include "harness/private.h"

// Those of `wanted`, of their constructs and of the target's conventions that it lacks.
lacking_set c_compiler_lacks(const harness *harness, const toolchain *toolchain,
                             feature_set wanted);
