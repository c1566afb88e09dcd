#include "harness/setup/constructs.h"

#include "harness/private.h"

// ---- What a type or a member is, leaving aside its parts

static bool has_attribute(const abi_type *type, const char *word) {
    return type->attributes && strstr(type->attributes, word);
}

static bool is_packed_enum(const abi_type *type) {
    return type->kind == ABI_ENUM && type->packed;
}

static bool is_aligned_enum(const abi_type *type) {
    return type->kind == ABI_ENUM && has_attribute(type, "aligned");
}

static bool is_packed_union(const abi_type *type) {
    return type->kind == ABI_UNION && type->packed;
}

static bool is_aligned_record(const abi_type *type) {
    return is_record(type) && type->aligned;
}

static bool is_transparent(const abi_type *type) {
    return has_attribute(type, "transparent_union");
}

static bool is_ms_struct(const abi_type *type) {
    return has_attribute(type, "ms_struct");
}

static bool is_zero_length(const abi_type *type) {
    return type->kind == ABI_ARRAY && type->count == 0;
}

static bool is_array_of_zero_length(const abi_type *type) {
    return is_array(type) && is_zero_length(type->element);
}

static bool is_unnamed_bitfield(const abi_member *member) {
    return member->bitfield && member->unnamed;
}

static bool has_no_named_member(const abi_type *type) {
    uint32_t unnamed = 0;
    for (uint32_t i = 0; is_record(type) && i < type->count; i++)
        unnamed += is_unnamed_bitfield(&type->members[i]);
    return unnamed && unnamed == type->count;
}

static bool has_member_after_unnamed(const abi_type *type) {
    for (uint32_t i = 1; is_record(type) && i < type->count; i++)
        if (is_unnamed_bitfield(&type->members[i - 1]) && !is_unnamed_bitfield(&type->members[i]))
            return true;
    return false;
}

static bool unpacks_anonymous(const abi_type *type) {
    for (uint32_t i = 0; type->pack && i < type->count; i++)
        if (is_anonymous(&type->members[i]) && !type->members[i].type->pack)
            return true;
    return false;
}

static bool is_packed(const abi_member *member) {
    return member->packed;
}

static bool is_packed_64_bits(const abi_member *member) {
    return member->packed && member->bitfield && member->width == 64;
}

static bool is_aligned_bitfield(const abi_member *member) {
    return member->bitfield && member->aligned;
}

static bool is_aligned_anonymous(const abi_member *member) {
    return is_anonymous(member) && member->aligned;
}

static bool is_unnamed_enum(const abi_member *member) {
    return is_unnamed_bitfield(member) && member->type->kind == ABI_ENUM;
}

static bool is_unnamed_typedef(const abi_member *member) {
    return is_unnamed_bitfield(member) && member->type->kind == ABI_REALIGNED;
}

// ---- The constructs

// A sample is only compiled, so an attribute that is ignored in silence is for the checks to find.
// clang-format off
static const struct {
    const char *name;
    feature_set needs;
    const char *sample;
    bool (*is_type)(const abi_type *type);
    bool (*is_member)(const abi_member *member);
    bool is_of_call;
} constructs[] = {
    {"packed enum", FEATURE(ENUM) | FEATURE(PACKED),
     "typedef enum { V } __attribute__((packed)) T;", .is_type = is_packed_enum},
    {"packed union", FEATURE(UNION) | FEATURE(PACKED),
     "typedef union { int m; } __attribute__((packed)) T;", .is_type = is_packed_union},
    {"packed member", FEATURE(PACKED),
     "typedef struct { int m __attribute__((packed)); } T;", .is_member = is_packed},
    {"packed bit-field of 64 bits", FEATURE(PACKED) | FEATURE(BITFIELD),
     "typedef struct { long long m:64 __attribute__((packed)); } T;",
     .is_member = is_packed_64_bits},
    {"#pragma pack(push)", FEATURE(PRAGMA_PACK) | FEATURE(ANONYMOUS),
     "typedef struct {\n#pragma pack(push)\n#pragma pack()\nint m;\n#pragma pack(pop)\n} T;",
     .is_type = unpacks_anonymous},
    {"aligned enum", FEATURE(ENUM),
     "enum T { V } __attribute__((aligned(8)));\ntypedef enum T T;", .is_type = is_aligned_enum},
    {"aligned record", FEATURE(ALIGNED),
     "struct T { int m; } __attribute__((aligned(8)));\ntypedef struct T T;",
     .is_type = is_aligned_record},
    {"aligned bit-field", FEATURE(ALIGNED) | FEATURE(BITFIELD),
     "typedef struct { int m:1 __attribute__((aligned(8))); } T;",
     .is_member = is_aligned_bitfield},
    {"aligned anonymous member", FEATURE(ALIGNED) | FEATURE(ANONYMOUS),
     "typedef struct { _Alignas(8) struct { int m; }; } T;", .is_member = is_aligned_anonymous},
    {"array of zero-length arrays", FEATURE(ZERO_LENGTH),
     "typedef struct { int m, n[1][0]; } T;", .is_type = is_array_of_zero_length},
    {"record of unnamed bit-fields alone", FEATURE(UNNAMED_BITFIELD),
     "typedef struct { int :1; } T;", .is_type = has_no_named_member},
    {"member after an unnamed bit-field", FEATURE(UNNAMED_BITFIELD),
     "typedef struct { int :1; int m; } T;\nint V(T a) { return a.m; }",
     .is_type = has_member_after_unnamed},
    {"unnamed bit-field of an enum", FEATURE(UNNAMED_BITFIELD) | FEATURE(ENUM),
     "enum V { V };\ntypedef struct { int m; enum V :1; } T;", .is_member = is_unnamed_enum},
    {"unnamed bit-field of a typedef", FEATURE(UNNAMED_BITFIELD) | FEATURE(ALIGNED_TYPEDEF),
     "typedef int V;\ntypedef struct { int m; V :1; } T;", .is_member = is_unnamed_typedef},
    {"transparent_union", FEATURE(UNION),
     "union T { int m; } __attribute__((transparent_union));\ntypedef union T T;",
     .is_type = is_transparent},
    {"ms_struct", FEATURE(STRUCT),
     "struct T { int m; } __attribute__((ms_struct));\ntypedef struct T T;",
     .is_type = is_ms_struct},
    {"attribute on a function", 0,
     "typedef int T;\n__attribute__((unused)) void V(void) {}", .is_of_call = true},
};
// clang-format on

construct_set constructs_within(feature_set features) {
    construct_set within = 0;
    for (size_t i = 0; i < COUNT_OF(constructs); i++)
        within |= (construct_set) !(constructs[i].needs & ~features) << i;
    return within;
}

void write_construct(FILE *out, int construct) {
    fputs(constructs[construct].sample, out);
}

static bool has_construct(const abi_type *type, int construct) {
    if (constructs[construct].is_type && constructs[construct].is_type(type))
        return true;
    for (uint32_t i = 0; is_record(type) && i < type->count; i++) {
        const abi_member *member = &type->members[i];
        if ((constructs[construct].is_member && constructs[construct].is_member(member)) ||
            has_construct(member->type, construct))
            return true;
    }
    return type->element && has_construct(type->element, construct);
}

const char *construct_in(const abi_signature *signature, construct_set among) {
    for (; among; among &= among - 1) {
        int each = __builtin_ctzll(among);
        bool has = constructs[each].is_of_call ? signature->attributes != NULL
                                               : has_construct(signature->result, each);
        for (uint32_t i = 0; i < signature->arg_count && !has; i++)
            has = has_construct(signature->args[i].type, each);
        if (has)
            return constructs[each].name;
    }
    return NULL;
}

void list_lacking_constructs(const harness *harness, size_t toolchain, command *names) {
    for (construct_set left = harness->tested[toolchain].lacks.constructs; left; left &= left - 1)
        command_add(names, constructs[__builtin_ctzll(left)].name);
}
