// Callers and callees in Zig. Records are S0, S1..., and their members m0, m1...
#include "harness/emit/source.h"

// ---- What Zig can say

static feature_set lacks(const toolchain *toolchain) {
    (void)toolchain;
    return FEATURES_ALL & ~(FEATURES_PLAIN | FEATURE(BOOL) | FEATURE(ENUM) | FEATURE(INT128) |
                            FEATURE(LONG_DOUBLE) | FEATURE(UNION) | FEATURE(PACKED) |
                            FEATURE(PRAGMA_PACK) | FEATURE(ALIGNED));
}

// Only a member has an alignment of its own. Some ABIs pass a record that is aligned as a whole
// unlike one whose first member is, and systems differ on which of packing and aligning wins.
static obstacle obstacle_in(const abi_types *types, const abi_type *type) {
    if (type->kind == ABI_ARRAY)
        return obstacle_in(types, type->element);
    if (is_record(type) && type->aligned)
        return (obstacle){"an alignment of a whole record", FEATURE_ALIGNED};
    bool is_packed = type->packed || type->pack;
    obstacle found = {0};
    for (uint32_t i = 0; is_record(type) && i < type->count && !found.what; i++) {
        is_packed |= type->members[i].packed;
        found = obstacle_in(types, type->members[i].type);
    }
    if (is_packed && uses_feature(type, FEATURE_ALIGNED))
        return (obstacle){"an aligned type that is packed", FEATURE_ALIGNED};
    return found;
}

// ---- Types

// Zig's names for C's types are under test too.
static const char *const basic_names[BASIC_KIND_COUNT] = {
    [ABI_VOID] = "void",
    [ABI_BOOL] = "bool",
    [ABI_CHAR] = "c_char",
    [ABI_SCHAR] = "i8",
    [ABI_UCHAR] = "u8",
    [ABI_SHORT] = "c_short",
    [ABI_USHORT] = "c_ushort",
    [ABI_INT] = "c_int",
    [ABI_UINT] = "c_uint",
    [ABI_LONG] = "c_long",
    [ABI_ULONG] = "c_ulong",
    [ABI_LLONG] = "c_longlong",
    [ABI_ULLONG] = "c_ulonglong",
    [ABI_INT128] = "i128",
    [ABI_UINT128] = "u128",
    [ABI_POINTER] = "?*anyopaque",
    [ABI_FLOAT] = "f32",
    [ABI_DOUBLE] = "f64",
    [ABI_LDOUBLE] = "c_longdouble",
};

static const char *type_name(writer *w, const abi_type *type);

// What C's attributes make of the member's alignment, or 0 if they leave it alone.
static uint32_t changed_align(const abi_type *record, const abi_member *member) {
    uint32_t own = member->type->align;
    uint32_t align = record->packed || member->packed ? 1 : max_u32(own, member->aligned);
    align = record->pack ? min_u32(align, record->pack) : align;
    return align == own ? 0 : align;
}

static void write_record(writer *w, const abi_type *record, const char *name) {
    fprintf(w->out, "const %s = extern %s {", name, record->kind == ABI_UNION ? "union" : "struct");
    for (uint32_t i = 0; i < record->count; i++) {
        const abi_member *member = &record->members[i];
        fprintf(w->out, "%s m%u: %s", i ? "," : "", i, type_name(w, member->type));
        if (changed_align(record, member))
            fprintf(w->out, " align(%u)", changed_align(record, member));
    }
    fputs(" };\n", w->out);
}

static char *define(writer *w, const abi_type *type) {
    if (type->kind == ABI_ARRAY)
        return format_text("[%u]%s", type->count, type_name(w, type->element));
    for (uint32_t i = 0; i < type->count; i++)
        type_name(w, type->members[i].type);
    char *name = format_text("S%zu", w->defined.count);
    write_record(w, type, name);
    return name;
}

// It writes the definition first, if that is new. An enum is its integer, as translate-c has it.
static const char *type_name(writer *w, const abi_type *type) {
    if (is_basic(type) || type->kind == ABI_ENUM)
        return basic_names[is_basic(type) ? type->kind : type->element->kind];
    return name_once(w, type, define);
}

static void print_signature(writer *w) {
    const abi_signature *signature = w->signature;
    fputc('(', w->out);
    for (uint32_t i = 0; i < named_arg_count(signature); i++)
        fprintf(w->out, "%sarg%u: %s", i ? ", " : "", i, type_name(w, signature->args[i].type));
    fprintf(w->out, "%s) callconv(.c) %s", signature->variadic ? ", ..." : "",
            type_name(w, signature->result));
}

// ---- Loading and storing

static const char *stored_type(writer *w, uint32_t value) {
    return w->values[value].carrier ? "i64" : type_name(w, w->values[value].type);
}

static void declare_variable(writer *w, uint32_t value, storage variable) {
    fprintf(w->out, "extern var %s%s: %s;\n", variable.prefix, variable.name,
            stored_type(w, value));
}

static void print_storage(writer *w, const char *qualifier, const char *type, storage at) {
    if (!at.name)
        fprintf(w->out, "@as(*%s%s, @ptrFromInt(%#x)).*", qualifier, type,
                ARENA_ADDRESS + at.offset);
    else if (*qualifier)
        fprintf(w->out, "@as(*%s%s, &%s%s).*", qualifier, type, at.prefix, at.name);
    else
        fprintf(w->out, "%s%s", at.prefix, at.name);
}

// @truncate keeps the sign, so a carrier is cut to a signed integer, whose bits are then taken.
static void write_load(writer *w, uint32_t value) {
    const operand *own = &w->values[value];
    if (own->carrier)
        fprintf(w->out, "@as(%s, @bitCast(@as(i%u, @truncate(", type_name(w, own->type),
                value_bits(own->type));
    print_storage(w, own->carrier ? "volatile " : "", stored_type(w, value), own->given);
    fputs(own->carrier ? "))))" : "", w->out);
}

// Stores the variable of this name and number.
static void write_store(writer *w, uint32_t value, const char *name, uint32_t number) {
    const operand *own = &w->values[value];
    fputs("    ", w->out);
    print_storage(w, "", stored_type(w, value), own->got);
    bool is_widened_bool = own->carrier && own->type->kind == ABI_BOOL;
    fprintf(w->out, is_widened_bool ? " = @intFromBool(%s%u);\n" : " = %s%u;\n", name, number);
}

// ---- Functions

static void write_callee(writer *w, const char *name) {
    fprintf(w->out, "export fn %s", name);
    print_signature(w);
    fputs(" {\n", w->out);
    for (uint32_t value = 1; value < w->count; value++)
        write_store(w, value, "arg", value - 1);
    if (has_result(w)) {
        fputs("    return ", w->out);
        write_load(w, 0);
        fputs(";\n", w->out);
    }
    fputs("}\n", w->out);
}

// Returns the name by which to call it, or NULL if its address is in the io area.
static const char *declare_callee(writer *w, call_shape shape, const char *callee) {
    if (!callee && !w->pointer.name)
        return NULL;
    fprintf(w->out, callee ? "extern fn %s" : "extern const %s: *const fn ",
            callee ? callee : w->pointer.name);
    print_signature(w);
    fputs(";\n", w->out);
    if (!callee || shape >= SHAPE_DIRECT)
        return callee ? callee : w->pointer.name;
    fprintf(w->out, "export var address = &%s;\n", callee);
    return "address";
}

static void write_caller(writer *w, const char *name, call_shape shape, const char *callee) {
    const char *called = declare_callee(w, shape, callee);
    fprintf(w->out, "export fn %s() void {\n", name);
    if (!called) {
        fputs("    const f = @as(*const *const fn ", w->out);
        print_signature(w);
        fprintf(w->out, ", @ptrFromInt(%#x)).*;\n", ARENA_ADDRESS + w->pointer.offset);
    }
    fputs(has_result(w) ? "    const r0 = " : "    ", w->out);
    write_call_statement(w, called ? called : "f", write_load);
    if (has_result(w))
        write_store(w, 0, "r", 0);
    fputs("}\n", w->out);
}

// Zig has no @offsetOf for a union, whose members all start at 0.
static void write_layout(writer *w) {
    const layout_facts *facts = &w->test->layout;
    fputs("export const ", w->out);
    print_symbol(w->out, w->test, w->unit->toolchain, w->unit->level, ROLE_LAYOUT);
    fputs(" = [_]u32{ ", w->out);
    for (const layout_fact *fact = facts->items; fact < facts->items + facts->count; fact++) {
        const char *type = type_name(w, fact->type);
        if (fact->kind != FACT_OFFSET)
            fprintf(w->out, "@%sOf(%s), ", fact->kind == FACT_SIZE ? "size" : "align", type);
        else if (fact->type->kind == ABI_STRUCT)
            fprintf(w->out, "@offsetOf(%s, \"m%u\"), ", type, fact->member_number);
        else
            fputs("0, ", w->out);
    }
    fputs("0 };\n", w->out);
}

// Zig's own back end names no function when it panics, but it writes each as it goes.
static void write_milestone(writer *w) {
    fprintf(w->out, "export fn cc%zu_%zu_milestone%u() [*]const u8 { return \"" MILESTONE "\"; }\n",
            w->unit->toolchain, w->unit->level, w->test->number, w->test->number);
}

static void start_signature(writer *w) {
    if (w->test && w->unit->has_lone_sites && w->unit->count > 1)
        write_milestone(w);
    for (uint32_t value = 0; value < w->count; value++)
        type_name(w, w->values[value].type);
    if (w->test && w->unit->level == first_level(w->test))
        write_layout(w);
}

const emitter zig_emitter = {.language = LANGUAGE_ZIG,
                             .shapes = BIT(SHAPE_GROUPED) | BIT(SHAPE_DIRECT),
                             .lacks = lacks,
                             .obstacle_in = obstacle_in,
                             .start_signature = start_signature,
                             .declare_variable = declare_variable,
                             .write_callee = write_callee,
                             .write_caller = write_caller};
