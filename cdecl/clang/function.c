// Turns functions, and the types of functions, into signatures.
#include "cdecl/clang/reader.h"
#include "cdecl/memory.h"
#include "cdecl/print.h"
#include "lowering/convention.h"
#include "lowering/cxx/class.h"
#include "lowering/validate.h"

#include <stdlib.h>
#include <string.h>

static uint32_t parameter_count(CXCursor function) {
    int count = clang_Cursor_getNumArguments(function);
    return count > 0 ? (uint32_t)count : 0;
}

static CXType canonical_type(CXCursor declaration) {
    return clang_getCanonicalType(clang_getCursorType(declaration));
}

// clang gives `f(a) int a; {}` the type of a prototype, but prints it without one.
bool cdecl_is_old_style(CXCursor function) {
    if (canonical_type(function).kind == CXType_FunctionNoProto)
        return true;
    if (function.kind != CXCursor_FunctionDecl || parameter_count(function) == 0)
        return false;
    char *text = cdecl_pretty_print(function, false);
    char *name = cdecl_take_string(clang_getCursorSpelling(function));
    char *bare_call = cdecl_format("%s()", name);
    bool old_style = strstr(text, bare_call) != NULL;
    free(bare_call);
    free(name);
    free(text);
    return old_style;
}

// By the numbers of enum CXCallingConv, since an older libclang lacks some of the names.
static const abi_convention conventions[] = {
    [2] = ABI_STDCALL,         [3] = ABI_FASTCALL,       [4] = ABI_THISCALL,
    [10] = ABI_MS_ABI,         [11] = ABI_SYSV_ABI,      [13] = ABI_SWIFTCALL,
    [14] = ABI_PRESERVE_MOST,  [15] = ABI_PRESERVE_ALL,  [16] = ABI_AARCH64_VECTOR_PCS,
    [17] = ABI_SWIFTASYNCCALL, [20] = ABI_PRESERVE_NONE, [24] = ABI_RISCV_VLS_CC_128,
    [8] = ABI_REGCALL,         [12] = ABI_VECTORCALL,
};

// -1 if it has none. One that is not the last thing in the type may be a parameter's.
static long regparm_of(CXType function) {
    static const char mark[] = " __attribute__((regparm (";
    char *type = cdecl_take_string(clang_getTypeSpelling(function)), *last = NULL, *end = NULL;
    for (char *at = strstr(type, mark); at; at = strstr(at + 1, mark))
        last = at;
    long count = last ? strtol(last + strlen(mark), &end, 10) : -1;
    if (last && strcmp(end, ")))") != 0 &&
        strncmp(end, "))) __attribute__", strlen("))) __attribute__")) != 0)
        count = -1;
    free(type);
    return count;
}

static bool find_convention(CXType function, abi_convention *found) {
    unsigned number = clang_getFunctionTypeCallingConv(function);
    long regparm = regparm_of(function);
    *found = number < COUNT_OF(conventions) ? conventions[number] : ABI_CONVENTION_C;
    if (regparm > 0 && regparm <= 3)
        *found = (abi_convention)(ABI_REGPARM_1 + regparm - 1);
    return number == CXCallingConv_C ? regparm <= 3 : *found && regparm < 0;
}

// ---- Attributes

// With those of each typedef on the way from the declaration to the function.
static bool add_attributes(cdecl_reader *reader, CXCursor declaration, cdecl_attribute_role role,
                           const char **list) {
    while (clang_isDeclaration(declaration.kind)) {
        if (!cdecl_add_attributes(reader, list, declaration, role))
            return false;
        CXType type = cdecl_declared_type(declaration);
        for (CXType inner; (inner = cdecl_step_into(type)).kind != CXType_Invalid;)
            type = inner;
        declaration =
            type.kind == CXType_Typedef ? clang_getTypeDeclaration(type) : clang_getNullCursor();
    }
    return true;
}

// A keyword such as __vectorcall shows only there, after the parameters.
static bool add_from_spelling(cdecl_reader *reader, CXType function, const char **list) {
    static const char mark[] = ") __attribute__((";
    char *type = cdecl_take_string(clang_getTypeSpelling(function)), *last = NULL;
    for (char *at = strstr(type, mark); at; at = strstr(at + 1, mark))
        last = at + strlen(mark);
    cdecl_attribute found = {0};
    if (last) {
        last[strcspn(last, ")")] = '\0';
        cdecl_next_attribute(last, &found);
    }
    reader->refusal = "the model lacks its calling convention";
    bool added = last && cdecl_add_attribute(reader, list, &found);
    free(type);
    return added;
}

static bool has_this(const cdecl_function *function) {
    return function->declaration.kind != CXCursor_FunctionDecl &&
           is_function_cursor(function->declaration) &&
           !clang_CXXMethod_isStatic(function->declaration);
}

// A convention that the model lacks is kept as an attribute.
static bool convert_attributes(cdecl_reader *reader, const cdecl_function *function,
                               abi_signature *signature) {
    const char **list = &signature->attributes;
    if (!add_attributes(reader, function->declaration, ATTRIBUTE_UNKNOWN, list))
        return false;
    if (has_this(function) && abi_cxx_supplement(abi_types_target(reader->types))->has_thiscall) {
        reader->refusal = "the model has member functions only in thiscall";
        return clang_getFunctionTypeCallingConv(function->canonical) == CXCallingConv_X86ThisCall;
    }
    if (find_convention(function->canonical, &signature->convention))
        return true;
    signature->convention = ABI_CONVENTION_C;
    return add_attributes(reader, function->declaration, ATTRIBUTE_CONVENTION, list) &&
           (*list || add_from_spelling(reader, function->canonical, list));
}

// ---- Values

bool cdecl_decays(CXType type) {
    CXType canonical = clang_getCanonicalType(type);
    return canonical.kind == CXType_ConstantArray || canonical.kind == CXType_IncompleteArray ||
           canonical.kind == CXType_VariableArray || is_function_type(canonical);
}

// ABI_POINTER unless it has a part of its own in the call.
static abi_kind kind_of_pointer(CXCursor parameter) {
    char *type = cdecl_take_string(clang_getTypeSpelling(clang_getCursorType(parameter)));
    abi_kind found = strcmp(type, STATIC_CHAIN_NAME) == 0 ? ABI_STATIC_CHAIN : ABI_POINTER;
    for (abi_kind kind = ABI_SWIFT_INDIRECT_RESULT;
         clang_Cursor_hasAttrs(parameter) && kind <= ABI_SWIFT_ASYNC_CONTEXT; kind++)
        found = cdecl_has_attribute(parameter, cdecl_parameter_attribute(kind)) ? kind : found;
    free(type);
    return found;
}

// The model has no rule for a value that is itself _Atomic.
static const abi_type *convert_value(cdecl_reader *reader, CXType type) {
    if (cdecl_decays(type))
        return abi_basic(reader->types, ABI_POINTER);
    return clang_getCanonicalType(type).kind == CXType_Atomic ? cdecl_convert_unknown(reader, type)
                                                              : cdecl_convert(reader, type);
}

// `parameter` may be a null cursor. The type is NULL if it sets the refusal.
static abi_arg convert_parameter(cdecl_reader *reader, CXCursor parameter, CXType type) {
    if (clang_Cursor_isNull(parameter))
        return (abi_arg){.type = convert_value(reader, type)};
    abi_arg arg = {.type = convert_value(reader, clang_getCursorType(parameter)),
                   .name = cdecl_name_of(reader, parameter)};
    if (arg.type && arg.type->kind == ABI_POINTER)
        arg.type = abi_basic(reader->types, kind_of_pointer(parameter));
    return arg.type && cdecl_find_unknown(reader, parameter, &arg.attributes) ? arg : (abi_arg){0};
}

static const char *convert_arguments(cdecl_reader *reader, const cdecl_function *function,
                                     abi_signature *signature) {
    uint32_t named = (uint32_t)clang_getNumArgTypes(function->type);
    CXCursor varargs = function->varargs;
    signature->vararg_count = clang_Cursor_isNull(varargs) ? 0 : parameter_count(varargs) - 1;
    signature->arg_count = has_this(function) + named + signature->vararg_count;
    abi_arg *args =
        cdecl_allocated(abi_types_alloc(reader->types, signature->arg_count * sizeof *args));
    signature->args = args;
    if (has_this(function)) {
        *args =
            (abi_arg){.type = cdecl_convert_this(reader, function->declaration), .name = "this"};
        if (!args++->type)
            return reader->refusal;
    }
    for (uint32_t i = 0; i < named + signature->vararg_count; i++) {
        args[i] = convert_parameter(reader,
                                    i < named ? cdecl_parameter(function, i)
                                              : clang_Cursor_getArgument(varargs, i - named + 1),
                                    clang_getArgType(function->type, i));
        if (!args[i].type)
            return cdecl_keep(reader, cdecl_format("argument %u: %s", i + 1, reader->refusal));
    }
    if (function->declaration.kind == CXCursor_FunctionDecl)
        cdecl_read_call_lines(reader->unit, function->declaration, signature, args);
    return NULL;
}

// ---- Functions

CXCursor cdecl_parameter(const cdecl_function *function, uint32_t index) {
    if (is_function_cursor(function->declaration))
        return clang_Cursor_getArgument(function->declaration, index);
    return function->parameters ? function->parameters[index] : clang_getNullCursor();
}

// Returns NULL, or why the function is skipped.
static const char *convert_signature(cdecl_reader *reader, const cdecl_function *function,
                                     abi_signature *signature) {
    if (function->canonical.kind == CXType_FunctionNoProto ||
        cdecl_is_old_style(function->declaration))
        return "it is an old-style (K&R) declaration, without parameter types";
    if (!convert_attributes(reader, function, signature) ||
        !add_attributes(reader, function->latest, ATTRIBUTE_UNKNOWN, &signature->attributes))
        return reader->refusal;
    signature->variadic = clang_isFunctionTypeVariadic(function->canonical);
    signature->result = convert_value(reader, clang_getResultType(function->type));
    if (!signature->result)
        return cdecl_keep(reader, cdecl_format("result: %s", reader->refusal));
    const char *flaw = convert_arguments(reader, function, signature);
    flaw = flaw ? flaw : abi_signature_flaw(signature);
    flaw = flaw ? flaw : cdecl_libcall_flaw(reader, signature);
    return flaw ? flaw : abi_call_flaw(reader->types, signature);
}

char *cdecl_function_key(CXCursor function, bool may_be_overloaded) {
    if (may_be_overloaded)
        return cdecl_take_string(clang_getCursorUSR(function));
    return cdecl_take_string(cdecl_has_attribute(function, "overloadable")
                                 ? clang_getCursorDisplayName(function)
                                 : clang_getCursorSpelling(function));
}

cdecl_function cdecl_function_of(CXCursor declaration) {
    return (cdecl_function){declaration,
                            clang_getNullCursor(),
                            clang_getNullCursor(),
                            clang_getCursorType(declaration),
                            canonical_type(declaration),
                            NULL};
}

cdecl_prototype cdecl_convert_function(cdecl_reader *reader, const cdecl_function *function) {
    abi_signature signature = {0};
    cdecl_prototype prototype = {.skipped = convert_signature(reader, function, &signature)};
    if (!prototype.skipped)
        prototype.signature = signature;
    prototype.signature.name = cdecl_name_of(reader, function->declaration);
    prototype.file = cdecl_locate(reader, function->declaration, &prototype.line);
    return prototype;
}

// ---- Varargs lines

static bool is_incomplete(CXCursor parameter) {
    CXType type = canonical_type(parameter);
    return (type.kind == CXType_Record || type.kind == CXType_Enum) &&
           clang_Cursor_isNull(clang_getCursorDefinition(clang_getTypeDeclaration(type)));
}

const char *cdecl_varargs_flaw(cdecl_reader *reader, CXCursor varargs) {
    if (clang_isFunctionTypeVariadic(canonical_type(varargs)))
        return "'...' is not a type";
    for (uint32_t i = 1; i < parameter_count(varargs); i++) {
        CXCursor parameter = clang_Cursor_getArgument(varargs, i);
        const char *name = cdecl_name_of(reader, parameter);
        if (name)
            return cdecl_keep(reader, cdecl_format("'%s' is not a type", name));
        if (is_incomplete(parameter)) {
            cdecl_refuse(reader, clang_getCursorType(parameter), "is incomplete");
            return reader->refusal;
        }
    }
    return NULL;
}
