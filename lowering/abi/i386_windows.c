// Windows on i386: Microsoft's "Argument Passing and Naming Conventions", dated 2018-12-17, and the
// page of each convention. They are brief, and say nothing of vectors outside vectorcall.
// https://github.com/MicrosoftDocs/cpp-docs, in docs/cpp
// mingw-w64 has the same conventions and bit-fields, but otherwise the types of GNU C.
//
//           | arguments, in 4-byte slots       |   fastcall: first two words in ecx and edx
//           | result's address, if it has one  |   thiscall: `this` in ecx
//     esp ->+----------------------------------+   before the call instruction
//           | return address                   |   all but cdecl pop their arguments
#include "lowering/convention.h"
#include "lowering/cxx/class.h"
#include "lowering/layout_microsoft.h"
#include "lowering/shared/i386_registers.h"
#include "lowering/shared/x86_vectors.h"

// clang-format off
enum {
    STACK_SLOT, WIDENED, FASTCALL, FASTCALL_STACKED, THISCALL, RESULT_GENERAL, RESULT_X87,
    RESULT_RECORD, RESULT_IN_MEMORY, CALLER_POPS, CALLEE_POPS, PRESERVED, SPARE_BITS,
    FASTCALL_FLOAT, RESULT_WIDE, RESULT_ODD_RECORD, RESULT_LONE_REAL, VECTOR, OTHER_VECTOR,
    OVERALIGNED, OTHER_TYPE, NO_MEMBERS, NO_THIS, RESULT_ADDRESS,
};

#define PASSING "Argument Passing and Naming Conventions"

static const abi_rule rules[] = {
    [STACK_SLOT] = STATED("win32.stack-slot", PASSING,
        "arguments are pushed from right to left, each in whole fourbytes"),
    [WIDENED] = STATED("win32.widened", PASSING,
        "a narrow argument or result is widened to 32 bits"),
    [FASTCALL] = STATED("win32.fastcall", "__fastcall",
        "the first two arguments of four bytes or fewer take ecx and edx, wherever they stand"),
    [FASTCALL_STACKED] = STATED("win32.fastcall.stacked", "__fastcall",
        "a wider argument, and any struct or union, is stacked and takes no register"),
    [THISCALL] = STATED("win32.thiscall", "__thiscall", "`this`, the first argument, takes ecx"),
    [RESULT_GENERAL] = STATED("win32.result.general", PASSING,
        "an integer or pointer is returned in eax"),
    [RESULT_X87] = STATED("win32.result.x87", "Floating Point Coprocessor and Calling Conventions",
        "a float or double is returned in st0; the x87 stack is otherwise empty"),
    [RESULT_RECORD] = STATED("win32.result.record", PASSING,
        "a struct or union of 1, 2 or 4 bytes is returned in eax, and one of 8 in eax and edx"),
    [RESULT_IN_MEMORY] = STATED("win32.result.memory", PASSING,
        "a larger struct or union is written through a hidden first argument, which is handed back "
        "in eax"),
    [CALLER_POPS] = STATED("win32.cdecl", "__cdecl",
        "in cdecl the caller pops the arguments; no page aligns the stack beyond their fourbytes"),
    [CALLEE_POPS] = STATED("win32.pops", "__stdcall; __fastcall; __thiscall",
        "in stdcall, fastcall and thiscall the callee pops all its arguments"),
    [PRESERVED] = STATED("win32.preserved", PASSING,
        "esp, ebx, ebp, esi and edi survive a call, and no other register does"),
    [SPARE_BITS] = PRACTICE("win32.spare-bits",
        "the bits above a narrow integer are undefined; Microsoft has it widened to 32 bits"),
    [FASTCALL_FLOAT] = PRACTICE("win32.fastcall.float",
        "in fastcall a float is stacked; Microsoft gives a register to any scalar of four bytes"),
    [RESULT_WIDE] = PRACTICE("win32.result.wide",
        "a long long is returned in eax and edx, and a long double in st0"),
    [RESULT_ODD_RECORD] = PRACTICE("win32.result.odd-record",
        "a struct or union of 3, 5, 6 or 7 bytes is returned as a larger one is; Microsoft has the "
        "first in eax, and omits the others"),
    [RESULT_LONE_REAL] = PRACTICE("win32.result.lone-real",
        "mingw returns a struct that is just one float or double in st0; Microsoft has it in eax "
        "and edx"),
    [VECTOR] = PRACTICE("win32.vector",
        "the first three of __m128 to __m512 take vector registers 0 to 2, and a result register 0"),
    [OTHER_VECTOR] = UNSPECIFIED("win32.other-vector",
        "Microsoft places no vector outside vectorcall, and toolchains share no rule for one that "
        "is small, comes fourth, is in a variadic call, or whose registers are off"),
    [OVERALIGNED] = UNSPECIFIED("win32.overaligned",
        "Microsoft's C has no parameter with a declared alignment, which any vector has (C2719)"),
    [OTHER_TYPE] = UNSPECIFIED("win32.other-type",
        "Microsoft's C has no _BitInt, _Complex, __float128 or 16-bit float, so nothing says which "
        "registers one takes"),
    [NO_MEMBERS] = UNSPECIFIED("win32.no-members", "Microsoft's C has no record that holds no value"),
    [NO_THIS] = UNSPECIFIED("win32.thiscall.no-this",
        "Microsoft has thiscall only for member functions, whose first argument is a whole word"),
    [RESULT_ADDRESS] = UNSPECIFIED("win32.result.address",
        "Microsoft does not say whether the address of the result takes a register in fastcall or "
        "thiscall"),
};
// clang-format on

enum { SLOT = 4, VECTOR_ARGS = 3, X87_BYTES = 10 };

static const abi_register *const r = abi_i386_general;

// ---- Types

#define WINDOWS_SIZES                                                                              \
    COMMON_SIZES, LONG_SIZES(4), LLONG_AND_DOUBLE_SIZES(8), [ABI_POINTER] = {4, 4}, HALF_SIZES

static const size_and_align microsoft_sizes[BASIC_KIND_COUNT] = {
    WINDOWS_SIZES,
    [ABI_LDOUBLE] = {8, 8},
};
static const size_and_align mingw_sizes[BASIC_KIND_COUNT] = {
    WINDOWS_SIZES,
    [ABI_LDOUBLE] = {12, 4},
    [ABI_FLOAT128] = {16, 16},
};

// The size of a vector of mingw's long doubles is no power of two.
static vector_layout lay_out_vector(const abi_type *vector, bool strict) {
    (void)strict;
    bool listed = vector->size >= 8 && vector->size <= 64 && vector->element->size <= 8;
    return (vector_layout){vector->size & -vector->size,
                           &abi_layout_rules[listed ? LAYOUT_VECTOR : LAYOUT_ODD_VECTOR]};
}

static void leave_bitint_unspecified(abi_type *type) {
    if (is_bitint(type))
        type->layout_rule = &abi_microsoft_layout_rules[MICROSOFT_BITINT];
}

static bool is_mingw(const call *call) {
    return !call->target->data.microsoft_records;
}

static abi_convention convention_of(const call *call) {
    return is_method(call->signature) ? ABI_THISCALL : call->signature->convention;
}

static bool holds_no_value(const abi_type *type) {
    return !facts_of(type)->scalars && !holds_only_classes(type);
}

static bool is_foreign_scalar(const abi_type *type) {
    return is_bitint(type) || type->kind == ABI_COMPLEX || type->kind == ABI_FLOAT128 ||
           (is_real(type) && type->size == 2);
}

static bool is_word(const abi_type *type) {
    return (is_integer(type) || type->kind == ABI_POINTER) && type->size <= SLOT;
}

// NULL unless it is one of __m128 to __m512, and the toolchain has registers for it.
static const abi_register *registers_for(const call *call, const abi_type *vector) {
    return is_listed_vector(vector) && vector->size >= 16
               ? abi_i386_vector_registers(vector, call->extensions)
               : NULL;
}

static void widen(const call *call, abi_value *value) {
    const abi_type *type = bare(value->type);
    if (!is_integer(type) || is_bitint(type) || type->size >= SLOT)
        return;
    if (call->strict)
        extend(value->pieces, extension_by_sign(type), 8 * type->size, 8 * SLOT, &rules[WIDENED]);
    else
        cite(value, &rules[SPARE_BITS]);
}

// ---- Arguments

// A double aligns its record to 8 without any declaration.
static bool is_overaligned(const abi_type *type) {
    feature_set declared = FEATURE(ALIGNED) | FEATURE(ALIGNED_TYPEDEF) | FEATURE(VECTOR);
    uint32_t align = max_u32(type->align, bare(type)->align);
    return align > 8 ||
           (facts_of(type)->features & declared && is_record(bare(type)) && align > SLOT);
}

static void pass_on_stack(call *call, abi_value *value) {
    const abi_type *type = bare(value->type);
    if (is_overaligned(value->type))
        cite(value, &rules[OVERALIGNED]);
    if (holds_no_value(type) && type->size)
        cite(value, &rules[NO_MEMBERS]);
    cite(value, &rules[STACK_SLOT]);
    if (type->size)
        put_on_stack(call, value, 0, type->size, SLOT, SLOT);
}

static const abi_register *vector_register(call *call, abi_value *value) {
    const abi_register *registers = registers_for(call, bare(value->type));
    bool fits = registers && !call->signature->variadic && call->next_float < VECTOR_ARGS;
    cite(value, &rules[fits ? VECTOR : OTHER_VECTOR]);
    return fits ? &registers[call->next_float++] : NULL;
}

static const abi_register *fastcall_register(call *call, abi_value *value) {
    const abi_type *type = bare(value->type);
    if (call->next_general == 2)
        return NULL;
    if (is_foreign_scalar(type))
        cite(value, &rules[OTHER_TYPE]);
    if (is_word(type) || (type->kind == ABI_FLOAT && call->strict)) {
        cite(value, &rules[FASTCALL]);
        return &r[call->next_general++ ? EDX : ECX];
    }
    cite(value, &rules[type->kind == ABI_FLOAT ? FASTCALL_FLOAT : FASTCALL_STACKED]);
    return NULL;
}

static const abi_register *thiscall_register(const call *call, abi_value *first) {
    const abi_type *type = bare(first->type);
    if (call->next_general) {
        cite(first, &abi_cxx_rules[CXX_MINGW_THIS]);
        return NULL;
    }
    cite(first, &rules[is_word(type) && value_bits(type) == 8 * SLOT ? THISCALL : NO_THIS]);
    return is_word(type) ? &r[ECX] : NULL;
}

static const abi_register *register_for(call *call, abi_value *value) {
    if (convention_of(call) == ABI_THISCALL && value == call->placement->args)
        return thiscall_register(call, value);
    if (bare(value->type)->kind == ABI_VECTOR)
        return vector_register(call, value);
    return call->signature->convention == ABI_FASTCALL ? fastcall_register(call, value) : NULL;
}

static void pass(call *call, abi_value *value) {
    if (is_bitint(bare(value->type)))
        cite(value, &rules[OTHER_TYPE]);
    const abi_register *reg = register_for(call, value);
    if (reg)
        put_in_register(value, 0, value->type->size, reg);
    else
        pass_on_stack(call, value);
    widen(call, value);
}

// ---- The result

static void return_in_memory(call *call, abi_value *result) {
    abi_convention convention = convention_of(call);
    cite(result, &rules[RESULT_IN_MEMORY]);
    result->by_reference = true;
    call->placement->result_address = &r[EAX];
    if (is_method(call->signature) && is_mingw(call)) {
        put_in_register(result, 0, SLOT, &r[ECX]);
        call->next_general++;
        return;
    }
    if (convention == ABI_FASTCALL || convention == ABI_THISCALL)
        cite(result, &rules[RESULT_ADDRESS]);
    put_on_stack(call, result, 0, SLOT, SLOT, SLOT);
}

static void return_in_general(abi_value *result) {
    uint32_t size = result->type->size;
    put_in_register(result, 0, min_u32(size, SLOT), &r[EAX]);
    if (size > SLOT)
        put_in_register(result, SLOT, size - SLOT, &r[EDX]);
}

static void return_in_x87(abi_value *result, int rule) {
    cite(result, &rules[rule]);
    put_in_register(result, 0, min_u32(result->type->size, X87_BYTES), abi_i386_st);
}

// Through structs and arrays, and beside members of no size.
static bool is_lone_real(const abi_type *type) {
    type = without_typedefs(type);
    if (type->kind == ABI_ARRAY)
        return type->count == 1 && is_lone_real(type->element);
    for (uint32_t i = 0; type->kind == ABI_STRUCT && i < type->count; i++)
        if (type->members[i].type->size == type->size && is_lone_real(type->members[i].type))
            return true;
    return type->kind == ABI_FLOAT || type->kind == ABI_DOUBLE;
}

// The guess for any other type is that it goes as a record does.
static void return_as_record(call *call, abi_value *result) {
    uint32_t size = result->type->size;
    if (size <= 2 * SLOT && (is_power_of_two(size) || (size == 3 && call->strict))) {
        cite(result, &rules[RESULT_RECORD]);
        return_in_general(result);
        return;
    }
    if (size && size < 2 * SLOT)
        cite(result, &rules[RESULT_ODD_RECORD]);
    return_in_memory(call, result);
}

static void return_vector(call *call, abi_value *result) {
    const abi_register *registers = registers_for(call, bare(result->type));
    cite(result, &rules[registers ? VECTOR : OTHER_VECTOR]);
    if (registers)
        put_in_register(result, 0, result->type->size, registers);
    else
        return_as_record(call, result);
}

static void place_result(call *call, abi_value *result) {
    const abi_type *type = bare(result->type);
    if (is_foreign_scalar(type) || holds_no_value(type)) {
        cite(result, &rules[is_record(type) ? NO_MEMBERS : OTHER_TYPE]);
        return_as_record(call, result);
    } else if (type->kind == ABI_VECTOR) {
        return_vector(call, result);
    } else if (is_real(type)) {
        return_in_x87(result, type->size > 8 ? RESULT_WIDE : RESULT_X87);
    } else if (!is_record(type)) {
        cite(result, &rules[type->size > SLOT ? RESULT_WIDE : RESULT_GENERAL]);
        return_in_general(result);
        widen(call, result);
    } else if (is_mingw(call) && !call->strict && is_lone_real(type)) {
        return_in_x87(result, RESULT_LONE_REAL);
    } else {
        return_as_record(call, result);
    }
}

// ---- The call

static void lower(call *call) {
    abi_placement *placement = call->placement;
    if (placement->result.type->kind != ABI_VOID)
        place_result(call, &placement->result);
    for (uint32_t i = 0; i < placement->arg_count; i++)
        pass(call, &placement->args[i]);
    bool pops = abi_conventions[convention_of(call)].callee_pops && !is_ir(call->signature);
    placement->callee_pops = pops ? placement->stack_size : 0;
    placement->stack_align = SLOT;
    placement->stack_rule = &rules[pops ? CALLEE_POPS : CALLER_POPS];
    preserve(call, abi_i386_preserved, COUNT_OF(abi_i386_preserved), &rules[PRESERVED]);
}

#define WIN32_DATA .char_is_signed = true, .bitint_chunk = 8, .lay_out_vector = lay_out_vector
#define WIN32_CONVENTION                                                                           \
    .specification = "Microsoft x86 conventions", I386_MACHINE, .rules = rules,                    \
    .rule_count = COUNT_OF(rules), .result_address_is_first_arg = true, .lower = lower

static const abi_target windows = {
    .name = "i386-windows",
    .aliases = (const char *const[]){"win32", "i686-windows", "i686-pc-windows-msvc", NULL},
    .data = {WIN32_DATA, .basic = microsoft_sizes, .long_double_bits = 64,
             .microsoft_records = true},
    WIN32_CONVENTION,
};

static const abi_target mingw = {
    .name = "i386-mingw",
    .aliases = (const char *const[]){"mingw32", "i686-mingw", "i686-w64-mingw32", NULL},
    .data = {WIN32_DATA, .basic = mingw_sizes, .long_double_bits = 8 * X87_BYTES,
             .microsoft_bitfields = true, .amend_layout = leave_bitint_unspecified},
    WIN32_CONVENTION,
};

LIST_TARGETS(i386_windows, &windows, &mingw);
