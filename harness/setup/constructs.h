// A construct is one way to use a feature, such as `packed` on an enum. A young compiler often has
// a feature, and lacks some of its constructs.
#pragma once

#include "harness/harness.h"

typedef uint64_t construct_set;

// Those that are worth trying, for a compiler that has these features.
construct_set constructs_within(feature_set features);
// Writes C that defines a type T, and perhaps V, as a feature's sample does.
void write_construct(FILE *out, int construct);
// The name of one of `among` that the signature has, or NULL.
const char *construct_in(const abi_signature *signature, construct_set among);
// Adds the name of each that the toolchain lacks.
void list_lacking_constructs(const harness *harness, size_t toolchain, command *names);
