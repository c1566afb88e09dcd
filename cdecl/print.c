// Names and defines types.
#include "cdecl/memory.h"
#include "cdecl/printer.h"
#include "cdecl/scalable_names.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A macro, because _Complex does not combine with a typedef name.
const char cdecl_float128_preamble[] = "#if !defined __FLT128_MANT_DIG__ && !defined _Float128\n"
                                       "#if defined __SIZEOF_FLOAT128__ || defined __FLOAT128__\n"
                                       "#define _Float128 __float128\n"
                                       "#elif __LDBL_MANT_DIG__ == 113\n"
                                       "#define _Float128 long double\n"
                                       "#endif\n"
                                       "#endif\n";

// The kinds of type that need a definition.
typedef struct {
    abi_kind kind;
    char initial;        // of a canonical name
    const char *keyword; // before a tag, or NULL if only a typedef can name the type
} family;

static const family families[FAMILY_COUNT] = {{ABI_STRUCT, 'S', "struct"},
                                              {ABI_UNION, 'U', "union"},
                                              {ABI_ENUM, 'E', "enum"},
                                              {ABI_VECTOR, 'V', NULL},
                                              {ABI_REALIGNED, 'T', NULL}};

typedef struct {
    const char *text;
    bool is_tag; // otherwise a typedef name
} type_name;

cdecl_printer *cdecl_printer_new(FILE *out, cdecl_naming naming) {
    cdecl_printer *printer = cdecl_allocated(malloc(sizeof *printer));
    *printer = (cdecl_printer){.out = out, .naming = naming};
    return printer;
}

void cdecl_printer_free(cdecl_printer *printer) {
    if (!printer)
        return;
    cdecl_table_clear(&printer->by_address);
    cdecl_table_clear(&printer->by_definition);
    cdecl_table_clear(&printer->spellings);
    cdecl_table_clear(&printer->tags);
    cdecl_table_clear(&printer->identifiers);
    free(printer);
}

void cdecl_spare_headers(cdecl_printer *printer) {
    printer->spares_headers = true;
}

void cdecl_define_functions(cdecl_printer *printer) {
    printer->defines_functions = true;
}

void cdecl_omit_language_line(cdecl_printer *printer) {
    cdecl_table_put_text(&printer->by_definition, CXX_LINE "\n", "");
}

// ---- Names

const char *cdecl_own_name(const cdecl_printer *printer, const char *name) {
    return printer->naming == NAMES_OWN && name && *name ? name : NULL;
}

static const char *intern_and_free(cdecl_table *table, char *text) {
    const char *kept = cdecl_table_intern(table, text);
    free(text);
    return kept;
}

const char *cdecl_claim(scope *names, const char *wanted) {
    char numbered[16];
    unsigned number = names->count++;
    while (!wanted || cdecl_table_get_text(&names->taken, wanted) ||
           (names->outer && cdecl_table_get_text(names->outer, wanted))) {
        snprintf(numbered, sizeof numbered, "%s%u", names->stem, number++);
        wanted = numbered;
    }
    return cdecl_table_intern(&names->taken, wanted);
}

static bool claim_enumerators(cdecl_printer *printer, const char *name) {
    char *least = cdecl_format("%s_MIN", name), *greatest = cdecl_format("%s_MAX", name);
    bool are_free = !cdecl_table_get_text(&printer->identifiers, least) &&
                    !cdecl_table_get_text(&printer->identifiers, greatest);
    intern_and_free(&printer->identifiers, least);
    intern_and_free(&printer->identifiers, greatest);
    return are_free;
}

// The text is NULL if the name is taken.
static type_name claim_type_name(cdecl_printer *printer, abi_kind kind, type_name name) {
    cdecl_table *taken = name.is_tag ? &printer->tags : &printer->identifiers;
    cdecl_table *other = name.is_tag ? &printer->identifiers : &printer->tags; // one scope in C++
    bool is_free = !cdecl_table_get_text(taken, name.text) &&
                   !(printer->is_cxx && cdecl_table_get_text(other, name.text)) &&
                   (kind != ABI_ENUM || claim_enumerators(printer, name.text));
    return (type_name){is_free ? cdecl_table_intern(taken, name.text) : NULL, name.is_tag};
}

static type_name choose_name(cdecl_printer *printer, const abi_type *type, const family *kin) {
    type_name name = {0};
    const char *wanted = cdecl_own_name(printer, type->name);
    if (wanted) {
        const char *space = strrchr(wanted, ' ');
        name = claim_type_name(
            printer, type->kind,
            (type_name){space ? space + 1 : wanted, (space || is_class(type)) && kin->keyword});
    }
    while (!name.text) {
        char numbered[16];
        snprintf(numbered, sizeof numbered, "%c%u", kin->initial,
                 printer->next_number[kin - families]++);
        name = claim_type_name(printer, type->kind, (type_name){numbered, kin->keyword != NULL});
    }
    return name;
}

// ---- Definitions

static const family *family_of(const abi_type *type) {
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (families[i].kind == type->kind)
            return &families[i];
    return NULL;
}

static const abi_type *innermost_element(const abi_type *type) {
    while (is_array(type))
        type = type->element;
    return type;
}

void cdecl_write_declaration(cdecl_printer *printer, FILE *out, const abi_type *type,
                             const char *name) {
    const abi_type *element = innermost_element(type);
    const char *spelling = cdecl_define(printer, element);
    fprintf(out, "%s%s%s", spelling, strchr(spelling, '\0')[-1] == '*' ? "" : " ", name);
    for (; is_array(type); type = type->element) {
        if (type->kind == ABI_FLEXIBLE_ARRAY)
            fputs("[]", out);
        else
            fprintf(out, "[%" PRIu32 "]", type->count);
    }
}

void cdecl_write_unknown(FILE *out, const char *attributes) {
    if (attributes)
        fprintf(out, " __attribute__((%s))", attributes);
}

void cdecl_write_attributes(FILE *out, bool packed, uint32_t aligned) {
    if (aligned)
        fprintf(out, " __attribute__((%saligned(%" PRIu32 ")))", packed ? "packed, " : "", aligned);
    else if (packed)
        fputs(" __attribute__((packed))", out);
}

static void write_pack_push(FILE *out, uint32_t pack) {
    if (pack)
        fprintf(out, "#pragma pack(push, %" PRIu32 ")\n", pack);
    else
        fputs("#pragma pack(push)\n#pragma pack()\n", out);
}

static void write_body(cdecl_printer *printer, FILE *out, const abi_type *record, scope *names);

// clang takes the pack that is in force at a record's opening brace and gcc that at its closing
// one, so the pragmas enclose both.
static void write_anonymous(cdecl_printer *printer, FILE *out, const abi_member *member,
                            bool changes_pack, scope *names) {
    fputc(changes_pack ? '\n' : ' ', out);
    if (changes_pack)
        write_pack_push(out, member->type->pack);
    if (member->aligned)
        fprintf(out, "_Alignas(%" PRIu32 ") ", member->aligned);
    cdecl_print_attributes(out, member->attributes);
    fprintf(out, "%s ", family_of(member->type)->keyword);
    write_body(printer, out, member->type, names);
    fputs(changes_pack ? ";\n#pragma pack(pop)\n" : ";", out);
}

static void write_member(cdecl_printer *printer, FILE *out, const abi_member *member,
                         scope *names) {
    fputs(member->role == ABI_OVERLAPPING ? " [[no_unique_address]] " : " ", out);
    cdecl_write_declaration(
        printer, out, member->type,
        member->unnamed ? "" : cdecl_claim(names, cdecl_own_name(printer, member->name)));
    if (member->bitfield)
        fprintf(out, ":%" PRIu32, member->width + member->excess_width);
    cdecl_write_attributes(out, member->packed, member->aligned);
    cdecl_write_unknown(out, member->attributes);
    fputc(';', out);
}

void cdecl_write_members(cdecl_printer *printer, FILE *out, const abi_type *record, scope *names) {
    for (uint32_t i = 0; i < record->count; i++) {
        const abi_member *member = &record->members[i];
        if (is_base(member))
            continue;
        if (is_anonymous(member))
            write_anonymous(printer, out, member, member->type->pack != record->pack, names);
        else
            write_member(printer, out, member, names);
    }
}

static void write_body(cdecl_printer *printer, FILE *out, const abi_type *record, scope *names) {
    fputc('{', out);
    cdecl_write_members(printer, out, record, names);
    fputs(record->count ? " }" : "}", out);
    cdecl_write_attributes(out, record->packed, record->aligned);
    cdecl_write_unknown(out, record->attributes);
}

// No literal has the value INT64_MIN, and one above INT64_MAX needs a suffix.
static void write_enumerators(FILE *out, const abi_type *type, const char *name) {
    bool lowest = type->least == INT64_MIN;
    fprintf(out, "{ %s_MIN = %" PRId64 "%s, %s_MAX = %" PRIu64 "%s }", name, type->least + lowest,
            lowest ? " - 1" : "", name, type->greatest, type->greatest > INT64_MAX ? "u" : "");
    cdecl_write_attributes(out, type->packed, 0);
    cdecl_write_unknown(out, type->attributes);
}

static void write_record_or_enum(cdecl_printer *printer, FILE *out, const abi_type *type,
                                 type_name name) {
    if (name.is_tag)
        fprintf(out, "%s %s ", family_of(type)->keyword, name.text);
    else
        fprintf(out, "typedef %s ", family_of(type)->keyword);
    scope names = {.stem = "m"};
    if (type->kind == ABI_ENUM)
        write_enumerators(out, type, name.text);
    else
        write_body(printer, out, type, &names);
    cdecl_table_clear(&names.taken);
    if (!name.is_tag)
        fprintf(out, " %s", name.text);
}

// A typedef's attribute may change the record itself, so that is not shared with other types.
static void write_own_record(cdecl_printer *printer, FILE *out, const abi_type *record,
                             const char *name) {
    scope names = {.stem = "m"};
    fprintf(out, "%s ", family_of(record)->keyword);
    write_body(printer, out, record, &names);
    fprintf(out, " %s", name);
    cdecl_table_clear(&names.taken);
}

static void write_typedef(cdecl_printer *printer, FILE *out, const abi_type *type,
                          const char *name) {
    fputs("typedef ", out);
    if (type->spelling)
        fprintf(out, "%s %s", type->spelling, name);
    else if (type->attributes && is_record(type->element) && !uses_cxx(type) &&
             !type->element->pack)
        write_own_record(printer, out, type->element, name);
    else
        cdecl_write_declaration(printer, out, type->element, name);
    if (type->kind == ABI_VECTOR)
        fprintf(out, " __attribute__((vector_size(%" PRIu32 ")))", type->size);
    cdecl_write_attributes(out, false, type->aligned);
    cdecl_write_unknown(out, type->attributes);
}

static void write_definition(cdecl_printer *printer, FILE *out, const abi_type *type,
                             type_name name) {
    if (type->pack)
        write_pack_push(out, type->pack);
    if (is_class(type))
        cdecl_write_class(printer, out, type, name.text);
    else if (type->cxx_scalar)
        cdecl_write_cxx_scalar(out, type, name.text);
    else if (family_of(type)->keyword)
        write_record_or_enum(printer, out, type, name);
    else
        write_typedef(printer, out, type, name.text);
    fputs(type->pack ? ";\n#pragma pack(pop)\n" : ";\n", out);
}

// Equal types have equal drafts. Drafting also defines the types that this one is made of.
static char *draft_definition(cdecl_printer *printer, const abi_type *type) {
    cdecl_text draft;
    const char *name = cdecl_own_name(printer, type->name);
    write_definition(printer, cdecl_text_open(&draft), type, (type_name){.text = name ? name : ""});
    if (type->cxx.identity)
        fprintf(draft.stream, "%" PRIu32, type->cxx.identity);
    return cdecl_text_close(&draft);
}

static const char *define_once(cdecl_printer *printer, const abi_type *type, const family *kin) {
    char *draft = draft_definition(printer, type);
    const char *spelling = cdecl_table_get_text(&printer->by_definition, draft);
    if (!spelling) {
        type_name name = choose_name(printer, type, kin);
        write_definition(printer, printer->out, type, name);
        spelling = name.is_tag ? intern_and_free(&printer->spellings,
                                                 cdecl_format("%s %s", kin->keyword, name.text))
                               : name.text;
        cdecl_table_put_text(&printer->by_definition, draft, spelling);
    }
    free(draft);
    return spelling;
}

void cdecl_write_once(cdecl_printer *printer, char *lines) {
    if (!cdecl_table_get_text(&printer->by_definition, lines))
        fputs(lines, printer->out);
    cdecl_table_put_text(&printer->by_definition, lines, "");
    free(lines);
}

static char *spell_scalable(cdecl_printer *printer, const abi_type *type) {
    char *name = cdecl_scalable_name(type), *builtin = cdecl_scalable_builtin(type);
    const char *header = cdecl_scalable_header(type);
    cdecl_write_once(
        printer,
        printer->spares_headers
            ? cdecl_format("#ifdef __clang__\ntypedef %s %s;\n#else\n#include <%s>\n#endif\n",
                           builtin, name, header)
            : cdecl_format("#include <%s>\n", header));
    free(builtin);
    return name;
}

static char *spell_in_place(cdecl_printer *printer, const abi_type *type) {
    if (is_scalable(type))
        return spell_scalable(printer, type);
    if (is_bitint(type))
        return cdecl_format("%s_BitInt(%" PRIu32 ")", type->kind == ABI_UBITINT ? "unsigned " : "",
                            type->count);
    const char *element = cdecl_define(printer, type->element);
    return type->kind == ABI_COMPLEX ? cdecl_format("_Complex %s", element)
                                     : cdecl_format("_Atomic(%s)", element);
}

const char *cdecl_define(cdecl_printer *printer, const abi_type *type) {
    if (is_basic(type))
        return printer->is_cxx && type->kind == ABI_BOOL ? "bool" : abi_kinds[type->kind].spelling;
    uintptr_t address = (uintptr_t)type;
    const char *spelling = cdecl_table_get(&printer->by_address, &address, sizeof address);
    if (!spelling) {
        const family *kin = family_of(type);
        spelling = kin ? define_once(printer, type, kin)
                       : intern_and_free(&printer->spellings, spell_in_place(printer, type));
        cdecl_table_put(&printer->by_address, &address, sizeof address, spelling);
    }
    return spelling;
}

// What may be a POD is defined a second time, so that it stays one where it is part of another.
const char *cdecl_define_value(cdecl_printer *printer, const abi_type *type) {
    const char *spelling = cdecl_define(printer, type);
    if (!needs_construction(type) || class_facts_of(type)->pod == NOT_POD)
        return spelling;
    printer->value = bare(type);
    spelling = define_once(printer, printer->value, family_of(printer->value));
    printer->value = NULL;
    return spelling;
}
