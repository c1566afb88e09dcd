// Callers and callees in Rust: stable Rust, unless there is no `core` for the target.
#include "harness/emit/rust/types.h"
#include "harness/emit/source.h"

// ---- What Rust can say

static feature_set lacks(const toolchain *toolchain) {
    (void)toolchain;
    return FEATURES_ALL & ~(FEATURES_PLAIN | FEATURE_BIT(FEATURE_BOOL) | FEATURE_BIT(FEATURE_ENUM) |
                            FEATURE_BIT(FEATURE_INT128) | FEATURE_BIT(FEATURE_UNION) |
                            FEATURE_BIT(FEATURE_PACKED) | FEATURE_BIT(FEATURE_PRAGMA_PACK) |
                            FEATURE_BIT(FEATURE_ALIGNED));
}

static obstacle obstacle_in(const abi_types *types, const abi_type *type) {
    if (type->kind == ABI_ARRAY)
        return obstacle_in(types, type->element);
    if (is_record(type) && (type->packed || type->pack) && uses_feature(type, FEATURE_ALIGNED))
        return (obstacle){"an aligned type that is packed", FEATURE_ALIGNED};
    obstacle found = {0};
    for (uint32_t i = 0; is_record(type) && i < type->count && !found.what; i++) {
        const abi_member *member = &type->members[i];
        found = member->packed || member->aligned
                    ? (obstacle){"an attribute on a member",
                                 member->packed ? FEATURE_PACKED : FEATURE_ALIGNED}
                    : obstacle_in(types, member->type);
    }
    return found;
}

// ---- Loading and storing

static const char *stored_type(writer *w, uint32_t value) {
    return w->values[value].carrier ? "i64" : rust_define(w, w->values[value].type);
}

static void declare_variable(writer *w, uint32_t value, storage variable) {
    fprintf(w->out, "extern \"C\" { static mut %s%s: %s; }\n", variable.prefix, variable.name,
            stored_type(w, value));
}

static void print_storage(writer *w, uint32_t value, storage at) {
    if (at.name)
        fprintf(w->out, "%s%s", at.prefix, at.name);
    else
        fprintf(w->out, "*(%#x as *mut %s)", ARENA_ADDRESS + at.offset, stored_type(w, value));
}

static void write_volatile_load(writer *w, uint32_t value) {
    fputs(w->lacks_library ? "volatile_load(&raw const " : "core::ptr::addr_of!(", w->out);
    print_storage(w, value, w->values[value].given);
    fputs(w->lacks_library ? ")" : ").read_volatile()", w->out);
}

// Operators are traits of the library's.
static void write_load(writer *w, uint32_t value) {
    const operand *own = &w->values[value];
    if (!own->carrier) {
        print_storage(w, value, own->given);
    } else if (own->type->kind != ABI_BOOL) {
        write_volatile_load(w, value);
        fprintf(w->out, " as %s", rust_define(w, own->type));
    } else {
        fputs(w->lacks_library ? "match unchecked_shl(" : "", w->out);
        write_volatile_load(w, value);
        fputs(w->lacks_library ? ", 63u32) { 0 => false, _ => true }" : " & 1 != 0", w->out);
    }
}

// Stores the variable of this name and number.
static void write_store(writer *w, uint32_t value, const char *name, uint32_t number) {
    fputs("    ", w->out);
    print_storage(w, value, w->values[value].got);
    fprintf(w->out, " = %s%u%s;\n", name, number, w->values[value].carrier ? " as i64" : "");
}

// ---- Functions

#define HEAD "#[no_mangle]\npub unsafe extern \"C\" fn %s"

static void write_callee(writer *w, const char *name) {
    fprintf(w->out, HEAD, name);
    rust_print_signature(w);
    fputs(" {\n", w->out);
    for (uint32_t value = 1; value < w->count; value++)
        write_store(w, value, "arg", value - 1);
    if (has_result(w)) {
        fputs("    ", w->out);
        write_load(w, 0);
        fputc('\n', w->out);
    }
    fputs("}\n", w->out);
}

static void declare_callee(writer *w, const char *callee) {
    if (callee)
        fprintf(w->out, "    extern \"C\" { fn %s", callee);
    else if (w->pointer.name)
        fprintf(w->out, "    extern \"C\" { static %s: extern \"C\" fn", w->pointer.name);
    else
        fprintf(w->out, "    let f = *(%#x as *const unsafe extern \"C\" fn",
                ARENA_ADDRESS + w->pointer.offset);
    rust_print_signature(w);
    fputs(callee || w->pointer.name ? "; }\n" : ");\n", w->out);
}

static void write_caller(writer *w, const char *name, call_shape shape, const char *callee) {
    (void)shape;
    const char *pointer = w->pointer.name ? w->pointer.name : "f";
    fprintf(w->out, HEAD "() {\n", name);
    declare_callee(w, callee);
    fputs("    let r0 = ", w->out);
    write_call_statement(w, callee ? callee : pointer, write_load);
    if (has_result(w))
        write_store(w, 0, "r", 0);
    fputs("}\n", w->out);
}

static void write_layout(writer *w) {
    const layout_facts *facts = &w->test->layout;
    fputs("#[no_mangle] pub static ", w->out);
    print_symbol(w->out, w->test, w->unit->toolchain, w->unit->level, ROLE_LAYOUT);
    fprintf(w->out, ": [u32; %zu] = [", facts->count + 1);
    for (size_t i = 0; i < facts->count; i++) {
        const layout_fact *fact = &facts->items[i];
        const char *type = rust_define(w, fact->type);
        if (fact->kind == FACT_OFFSET)
            fprintf(w->out,
                    w->lacks_library ? "offset_of::<%s>(0, %u) as u32, "
                                     : "offset_of!(%s, m%u) as u32, ",
                    type, fact->member_number);
        else
            fprintf(w->out, "%s_of::<%s>() as u32, ", fact->kind == FACT_SIZE ? "size" : "align",
                    type);
    }
    fputs("0];\n", w->out);
}

static void start_signature(writer *w) {
    for (uint32_t value = 0; value < w->count; value++)
        rust_define(w, w->values[value].type);
    if (w->test && w->unit->level == first_level(w->test))
        write_layout(w);
}

static void start_file(writer *w) {
    fprintf(w->out, "#![no_std]\nuse core::%s;\n\n", w->unit ? "{ffi::*, mem::*}" : "ffi::*");
}

#define RUST                                                                                       \
    .shapes = BIT(SHAPE_GROUPED) | BIT(SHAPE_DIRECT), .lacks = lacks, .obstacle_in = obstacle_in,  \
    .start_signature = start_signature, .declare_variable = declare_variable,                      \
    .write_callee = write_callee, .write_caller = write_caller

const emitter rust_emitter = {LANGUAGE_RUST, RUST, .start_file = start_file};
const emitter bare_rust_emitter = {LANGUAGE_BARE_RUST, RUST, .start_file = rust_start_without_core};
