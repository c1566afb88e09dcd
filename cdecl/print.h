// Writes types and signatures as C, or as C++ where they need that.
#pragma once

#include <abifuzz/lowering.h>
#include <stdio.h>

typedef enum {
    // The names that the types carry: "struct point" is a tag, and "point" a typedef name. What
    // has none, or one that is taken, is named as below.
    NAMES_OWN,
    // Structs are S0, S1..., unions U0..., enums E0..., vectors V0... and other typedefs T0..., in
    // order of definition; equal types share one name. Arguments are arg0..., and the function is
    // f.
    // Named members are m0..., counted through anonymous members in place.
    NAMES_CANONICAL,
} cdecl_naming;

// Remembers which types it has defined. The types must outlive it.
typedef struct cdecl_printer cdecl_printer;

cdecl_printer *cdecl_printer_new(FILE *out, cdecl_naming naming);
void cdecl_printer_free(cdecl_printer *printer);

// From now on, clang's scalable types are given their usual names without the header, which is
// slow.
void cdecl_spare_headers(cdecl_printer *printer);

// From now on, the member functions of classes have bodies, for a program that is run. It must
// define `destructor_calls`, which each destructor adds one to, and the type `filling`.
void cdecl_define_functions(cdecl_printer *printer);

// The file that is being written stays C, though it shows what C++ makes of some declaration.
void cdecl_omit_language_line(cdecl_printer *printer);

// Writes whatever definitions the type needs and that are not written yet, one to a line, and
// returns a spelling that works in a cast, in va_arg and before a name: "struct S0", "void *".
// Not for an array. The printer owns the text. For a type that is defined, it writes nothing.
const char *cdecl_define(cdecl_printer *printer, const abi_type *type);

// Likewise for an argument or a result in such a program. A class that cannot be made by copying
// bytes has a constructor from a `filling`, whose fill() it calls with its address and size.
const char *cdecl_define_value(cdecl_printer *printer, const abi_type *type);

// Writes the definitions, any `// abifuzz:` lines about the call, and the prototype under this
// name.
void cdecl_print_prototype(cdecl_printer *printer, const abi_signature *signature,
                           const char *name);

// A header that declares just this signature; or for one that stands for a record and has its name,
// just that record. The caller frees it.
char *cdecl_signature_text(const abi_signature *signature, cdecl_naming naming);

// ---- Parts of a declaration

#define CXX_LINE "// abifuzz: language c++"      // makes a file C++, whatever its name
#define VIRTUAL_PREFIX "virtual_"                // and its class's name, for a virtual function
#define STATIC_CHAIN_NAME "abifuzz_static_chain" // a typedef, which marks that argument in a case

// Writes "__attribute__((ATTRIBUTES)) ", or nothing for NULL.
void cdecl_print_attributes(FILE *out, const char *attributes);
// Writes "__attribute__((stdcall)) ", or nothing if C has no attribute for it.
void cdecl_print_convention(FILE *out, abi_convention convention);
const char *cdecl_parameter_attribute(abi_kind kind); // "swift_context", or NULL
// Writes " __attribute__((swift_context))", or nothing.
void cdecl_print_parameter_attributes(FILE *out, const abi_arg *arg);
// What goes before "va_list", "va_start" and "va_end" in a function of this convention.
const char *cdecl_va_prefix(abi_convention convention);

// Binary128 is written _Float128. These lines give that name to a compiler that lacks it.
extern const char cdecl_float128_preamble[];
