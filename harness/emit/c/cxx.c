#include "harness/emit/c/cxx.h"

#include "harness/emit/c/functions.h"

static const char spellings[] = "#define _Bool bool\n#define _Alignas alignas\n"
                                "#define _Alignof alignof\n#define register\n";

// An object that is bound to the reference is not copied first.
static const char helpers[] =
    "#define INLINE __attribute__((always_inline)) inline\n"
    "struct filling {\n"
    "    const void *bytes;\n"
    "    void **made_at;\n"
    "    INLINE void fill(void *object, __SIZE_TYPE__ size) {\n"
    "        __builtin_memcpy(*made_at = object, bytes, size);\n"
    "    }\n"
    "};\n"
    "template <class T> INLINE void *store(void *bytes, const T &object) {\n"
    "    __builtin_memcpy(bytes, &object, sizeof object);\n"
    "    return (void *)&object;\n"
    "}\n";

// Microsoft's names in the global namespace have an @@ early on, which ELF takes for a version.
static bool needs_namespace(const abi_types *types, feature_set features) {
    return abi_cxx_supplement(abi_types_target(types))->is_microsoft && features & FEATURES_CXX;
}

void cxx_start_file(FILE *out, const abi_types *types, feature_set features, const char *scope) {
    bool is_c_too = !(features & FEATURES_CXX) && !scope;
    fputs(is_c_too ? "#ifdef __cplusplus\n" : "", out);
    fputs(spellings, out);
    if (scope)
        fprintf(out,
                "namespace %s {\nstatic unsigned *counter;\n#define destructor_calls *counter\n",
                scope);
    else if (features & FEATURE(SPECIAL_MEMBERS))
        fputs("inline unsigned destructor_calls;\n", out);
    fputs(!scope && needs_namespace(types, features) ? "namespace test {\n" : "", out);
    fputs(features & FEATURES_CXX ? helpers : "", out);
    fputs(is_c_too ? "extern \"C\" {\n#endif\n" : "extern \"C\" {\n", out);
}

void cxx_end_file(FILE *out, const abi_types *types, feature_set features, const char *scope) {
    if (scope || needs_namespace(types, features))
        fputs("}}\n", out);
    else
        fputs(features & FEATURES_CXX ? "}\n" : "#ifdef __cplusplus\n}\n#endif\n", out);
}

void cxx_start_counting(const writer *w) {
    if (w->test && w->test->destructor_calls)
        fprintf(w->out, "counter = &IO(unsigned, %u);\n", w->test->destructor_calls);
}

static void print_variable(const writer *w, const char *type, storage at) {
    if (at.name)
        fprintf(w->out, "%s%s", at.prefix, at.name);
    else
        fprintf(w->out, "IO(%s, %u)", type, at.offset);
}

// Where a side notes the address of its object.
static void print_note(const writer *w, uint32_t value, side side) {
    const char *prefix = side == SIDE_CALLER ? "made_" : "seen_";
    uint32_t offset = w->test ? w->test->slots[value].addresses + side * ADDRESS_ROOM : 0;
    print_variable(w, "void *", (storage){prefix, w->values[value].name, offset});
}

bool cxx_load(const writer *w, uint32_t value) {
    const operand *own = &w->values[value];
    const char *type = c_type(w, value);
    if (is_indirect(own->type)) {
        fputs(own->type->cxx_scalar == ABI_REFERENCE ? "*(char *)" : "", w->out);
        print_variable(w, "void *", own->given);
    } else if (needs_construction(own->type)) {
        fprintf(w->out, "(%s)filling{&", type);
        print_variable(w, "char", own->given);
        fputs(", &", w->out);
        print_note(w, value, SIDE_CALLER);
        fputc('}', w->out);
    } else if (class_facts_of(own->type)->copy == DELETED) {
        fprintf(w->out, "(%s &&)", type);
        print_variable(w, type, own->given);
    } else {
        return false;
    }
    return true;
}

bool cxx_start_store(const writer *w, uint32_t value) {
    const operand *own = &w->values[value];
    if (is_indirect(own->type)) {
        print_variable(w, "void *", own->got);
        fputs(own->type->cxx_scalar == ABI_REFERENCE ? " = &" : " = ", w->out);
        return true;
    }
    if (!is_class(bare(own->type)))
        return false;
    if (needs_construction(own->type)) {
        print_note(w, value, SIDE_CALLEE);
        fputs(" = ", w->out);
    }
    fputs("store(&", w->out);
    print_variable(w, "char", own->got);
    fputs(", ", w->out);
    return true;
}

bool cxx_end_store(const writer *w, uint32_t value) {
    bool is_call =
        is_class(bare(w->values[value].type)) && w->values[value].receipt == RECEIPT_STORED;
    fputs(is_call ? ");\n" : "", w->out);
    return is_call;
}
