#include "cli/header/measure.h"

#include "cdecl/print.h"
#include "cdecl/printable.h"
#include "harness/plan/layout_facts.h"
#include "xcompile/base/file.h"
#include "xcompile/toolchain/compile.h"
#include "xcompile/toolchain/diagnostics.h"
#include "xcompile/toolchain/dialect.h"

#include <stdlib.h>
#include <string.h>

// Each constant starts with a mark of MARK_SIZE bytes: MARK and a number. The table's is 0, and
// that of a member's image is its declaration's index plus 1.
#define MARK "abifuzz#"
#define END_OF_VIEW "#line 1 \"measurements\"\n"
enum { MARK_SIZE = 16, LARGEST_OBJECT = 512 << 20 };
enum { SIZE, ALIGN, OFFSET, NUMBERS }; // for each declaration, of 4 bytes each

// ---- The source

void write_measured_types(FILE *out, const reading *reading) {
    if (!strstr(reading->view.text, " _Float128;"))
        fputs(cdecl_float128_preamble, out);
    fprintf(out, "%s" END_OF_VIEW "#pragma pack()\n", reading->view.text);
    for (size_t i = 0; i < reading->header.declaration_count; i++)
        if (reading->header.declarations[i].object)
            fprintf(out, "typedef __typeof__(%s) " MEASURED_TYPE ";\n",
                    reading->header.declarations[i].object, i);
}

// The record that has each member, if that is measured; or CDECL_NONE. A reference has no address.
static uint32_t *list_holders(const cdecl_header *header) {
    uint32_t *holders = allocate(header->declaration_count, sizeof *holders);
    memset(holders, 0xff, header->declaration_count * sizeof *holders);
    for (uint32_t i = 0; i < header->declaration_count; i++) {
        const cdecl_declaration *each = &header->declarations[i];
        for (uint32_t part = 0; each->is_record && each->object && part < each->part_count;
             part++) {
            const cdecl_declaration *own = &header->declarations[each->first_part + part];
            if (own->member && !(own->type && own->type->cxx_scalar == ABI_REFERENCE))
                holders[each->first_part + part] = i;
        }
    }
    return holders;
}

// In C++, a constant that nothing uses need not be in the object.
static void start_constant(FILE *out, const reading *reading) {
    fputs(reading->toolchain->is_cxx ? "__attribute__((used)) " : "", out);
}

static void write_table(FILE *out, const reading *reading, const uint32_t *holders) {
    const cdecl_header *header = &reading->header;
    start_constant(out, reading);
    fprintf(out,
            "const struct { char mark[%d]; unsigned numbers[%zu]; } abifuzz_table = {\"" MARK
            "0\", {\n",
            MARK_SIZE, NUMBERS * header->declaration_count);
    for (size_t i = 0; i < header->declaration_count; i++) {
        const cdecl_declaration *each = &header->declarations[i];
        if (each->object) {
            fprintf(out, "sizeof(" MEASURED_TYPE "), ", i);
            fprintf(out, alignment_format(reading), i);
        }
        fputs(each->object ? ", " : "0, 0, ", out);
        if (holders[i] != CDECL_NONE && !each->is_bitfield)
            fprintf(out, "__builtin_offsetof(" MEASURED_TYPE ", %s),\n", (size_t)holders[i],
                    each->member);
        else
            fputs("0,\n", out);
    }
    fputs("}};\n", out);
}

// A class that the model lacks may have constructors, and a base may be private.
static bool has_constants(const reading *reading, const abi_type *record) {
    return record ? has_images(record) && !uses_feature(record, FEATURE_BASE)
                  : !is_cxx_header(reading->file);
}

// Only a constant shows where a bit-field lies, and in which order an integer has its bytes. One
// integer of a record will do.
static void write_images(FILE *out, const reading *reading, const uint32_t *holders) {
    const cdecl_header *header = &reading->header;
    uint32_t last_ordered = CDECL_NONE;
    for (size_t i = 0; i < header->declaration_count; i++) {
        const cdecl_declaration *each = &header->declarations[i];
        if (holders[i] == CDECL_NONE ||
            !has_constants(reading, header->declarations[holders[i]].type))
            continue;
        bool shows_order = !each->is_bitfield && holders[i] != last_ordered &&
                           header->declarations[holders[i]].type && each->type &&
                           is_integer(each->type) && each->type->size > 1;
        if (shows_order)
            last_ordered = holders[i];
        if (!shows_order && !each->is_bitfield)
            continue;
        start_constant(out, reading);
        fprintf(out,
                "const struct { char mark[%d]; " MEASURED_TYPE " t; } abifuzz_image%zu = {\"" MARK
                "%zu\", {.%s = ",
                MARK_SIZE, (size_t)holders[i], i, i + 1, each->member);
        if (reading->toolchain->is_cxx)
            fprintf(out, "(decltype(" MEASURED_TYPE "::%s))", (size_t)holders[i], each->member);
        fputs(shows_order ? "1}};\n" : "-1}};\n", out);
    }
}

// ---- The object

typedef struct {
    const char *bytes;
    size_t size;
    machine machine;
    const uint8_t **constants; // by their numbers
} object;

static void find_constants(object *found, size_t count) {
    const char *end = found->bytes + found->size;
    found->constants = (const uint8_t **)allocate(count, sizeof *found->constants);
    for (const char *at = found->bytes; (at = memmem(at, (size_t)(end - at), MARK, strlen(MARK)));
         at++) {
        unsigned long number = strtoul(at + strlen(MARK), NULL, 10);
        if (number < count && !found->constants[number])
            found->constants[number] = (const uint8_t *)at;
    }
}

static bool holds(const object *found, const uint8_t *start, uint64_t size) {
    return start && size <= found->size - (size_t)((const char *)start - found->bytes);
}

static void read_table(const object *found, const cdecl_header *header, const uint32_t *holders,
                       measurement *all) {
    for (size_t i = 0; i < header->declaration_count; i++) {
        uint32_t numbers[NUMBERS];
        for (size_t k = 0; k < NUMBERS; k++)
            numbers[k] = (uint32_t)load_integer(
                &found->machine, found->constants[0] + MARK_SIZE + 4 * (NUMBERS * i + k), 4);
        all[i] = (measurement){header->declarations[i].object != NULL,
                               holders[i] != CDECL_NONE && !header->declarations[i].is_bitfield,
                               numbers[SIZE],
                               numbers[ALIGN],
                               numbers[OFFSET],
                               0};
    }
    for (size_t i = 0; i < header->declaration_count; i++) {
        const measurement *record = holders[i] == CDECL_NONE ? NULL : &all[holders[i]];
        uint32_t start = record ? max_u32(MARK_SIZE, record->align) : 0;
        if (record && holds(found, found->constants[i + 1], (uint64_t)start + record->size))
            all[i].bits =
                bits_set_in(&found->machine, found->constants[i + 1] + start, record->size);
    }
}

static char *read_object(reading *reading, const abi_types *types, const char *path,
                         const uint32_t *holders) {
    size_t count = reading->header.declaration_count;
    problem unread = {0};
    object found = {.machine = describe_machine(types, 0)};
    char *bytes = file_read(path, LARGEST_OBJECT, &found.size, &unread);
    if (!bytes)
        return unread.message;
    found.bytes = bytes;
    find_constants(&found, count + 1);
    if (holds(&found, found.constants[0], MARK_SIZE + count * 4 * NUMBERS)) {
        reading->measurements = allocate(count, sizeof(measurement));
        read_table(&found, &reading->header, holders, reading->measurements);
    }
    free((void *)found.constants);
    free(bytes);
    return reading->measurements ? NULL
                                 : copy_text("wrote an object without the layouts of its types");
}

// ---- The whole

// Takes `text`. The user's declarations must compile as they are.
static char *with_our_part_in_dialect(const reading *reading, char *text) {
    char *ours = strstr(text, END_OF_VIEW);
    char *changed = in_dialect(reading->toolchain->dialect, copy_text(ours));
    char *whole = format_text("%.*s%s", (int)(ours - text), text, changed);
    free(changed);
    free(text);
    return whole;
}

static char *compile(const reading *reading, const uint32_t *holders, const char *const *flags,
                     const char *source, const char *object) {
    text_buffer text;
    write_measured_types(text_open(&text), reading);
    write_table(text.stream, reading, holders);
    write_images(text.stream, reading, holders);
    text.bytes = with_our_part_in_dialect(reading, text_close(&text));
    text.size = strlen(text.bytes);
    problem unwritten = {0};
    command all = {0};
    if (reading->toolchain->is_gnu) {
        COMMAND_ADD(&all, "-fno-lto", "-g0");
        command_add_all(&all, flags);
        command_append(&all, &reading->flags);
    }
    compile_job job = {'0', source, object, .flags = (const char *const *)all.words};
    char *why = NULL;
    if (!file_write(source, text.bytes, text.size, &unwritten)) {
        why = unwritten.message;
    } else if (toolchain_compile(reading->toolchain, &job) != COMPILE_DONE) {
        char *message = refusal_message(job.diagnostics ? job.diagnostics : "");
        why = cdecl_printable(format_text("does not compile its declarations: %s", message));
        free(message);
    }
    free(job.diagnostics);
    command_free(&all);
    free(text.bytes);
    return why;
}

char *measure(reading *reading, const abi_types *types, const char *const *flags,
              const char *scratch) {
    bool has_objects = false;
    for (size_t i = 0; i < reading->header.declaration_count; i++)
        has_objects |= reading->header.declarations[i].object != NULL;
    if (!has_objects)
        return NULL;
    char *source = format_text("%s/measure.c", scratch),
         *object = format_text("%s/measure.o", scratch);
    uint32_t *holders = list_holders(&reading->header);
    char *why = compile(reading, holders, flags, source, object);
    why = why ? why : read_object(reading, types, object, holders);
    free(holders);
    free(object);
    free(source);
    return why;
}
