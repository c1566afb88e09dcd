#include "cli/header/facts.h"

#include "cli/header/likeness.h"
#include "cli/header/measure.h"
#include "cli/text/grid.h"
#include "harness/judge/place.h"
#include "lowering/cxx/class.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FACTS = 12 };

// Takes the texts.
static void add_fact(account *account, fact fact) {
    if (account->facts.count < MOST_FACTS && strcmp(fact.cells[0], fact.cells[1]) != 0) {
        PUSH(account->facts, fact);
        return;
    }
    free(fact.name);
    free(fact.cells[0]);
    free(fact.cells[1]);
    free(fact.expression);
}

static fact numbers(char *name, uint32_t a, uint32_t b, char *expression) {
    return (fact){name, {format_text("%u", a), format_text("%u", b)}, expression};
}

// ---- Layout

static void add_measured_members(account *account, size_t record) {
    const header_side *sides = account->difference->sides;
    for (uint32_t i = 0; sides[0].origin->is_record && i < sides[0].origin->part_count; i++) {
        const cdecl_declaration *own =
            declaration_at(sides[0].reading, sides[0].origin->first_part + i);
        const cdecl_declaration *other = counterpart_in(sides[1].reading, own);
        if (!other)
            continue;
        const measurement *a = measurement_of(sides[0].reading, own),
                          *b = measurement_of(sides[1].reading, other);
        if (a->has_offset && b->has_offset)
            add_fact(account,
                     numbers(format_text("offset of %s", own->member), a->offset, b->offset,
                             format_text("__builtin_offsetof(" MEASURED_TYPE ", %s)", record,
                                         own->member)));
        if (a->bits && b->bits && own->is_bitfield == other->is_bitfield && a->offset == b->offset)
            add_fact(account, numbers(format_text(own->is_bitfield ? "first bit of %s"
                                                                   : "bit that %s = 1 sets",
                                                  own->member),
                                      (uint32_t)(a->bits >> 32), (uint32_t)(b->bits >> 32), NULL));
        if (own->is_bitfield && other->is_bitfield)
            add_fact(account, numbers(format_text("width of %s", own->member), (uint32_t)a->bits,
                                      (uint32_t)b->bits, NULL));
    }
}

// The toolchains' own numbers where there are some, and else the model's.
static void add_layout(account *account) {
    const header_side *sides = account->difference->sides;
    const abi_type *a = differing_type(account->difference, 0),
                   *b = differing_type(account->difference, 1);
    const measurement *in_a = measurement_of(sides[0].reading, sides[0].origin),
                      *in_b = measurement_of(sides[1].reading, sides[1].origin);
    bool is_pointee = a && a == sides[0].origin->pointee;
    const char *name = sides[0].origin->name, *star = is_pointee ? "*" : "";
    size_t index = (size_t)(sides[1].origin - sides[1].reading->header.declarations);
    if (!is_pointee && in_a && in_b && in_a->has_size && in_b->has_size) {
        add_fact(account, numbers(format_text("size of %s", name), in_a->size, in_b->size,
                                  format_text("sizeof(" MEASURED_TYPE ")", index)));
        add_fact(account, numbers(format_text("alignment of %s", name), in_a->align, in_b->align,
                                  format_text(alignment_format(sides[1].reading), index)));
        add_measured_members(account, index);
    } else if (a && b) {
        add_fact(account, numbers(format_text("size of %s%s", star, name), a->size, b->size, NULL));
        add_fact(account,
                 numbers(format_text("alignment of %s%s", star, name), a->align, b->align, NULL));
    }
}

// ---- Placement

static char *place_of(const abi_types *types, const header_side *side,
                      const abi_placement *placement, uint32_t number) {
    if (number > placement->arg_count || value_of(placement, number)->type->kind == ABI_VOID)
        return copy_text("none");
    const abi_value *value = value_of(placement, number);
    machine machine = describe_machine(types, side->reading->extensions);
    add_vectors(&machine, side->call);
    char *place =
        predicted_text(&machine, value, &(leaf){.type = value->type, .size = value->type->size});
    abi_extend extension = value->piece_count ? value->pieces->extension : ABI_EXTEND_NONE;
    char *text = format_text("%s%s", place,
                             extension == ABI_EXTEND_SIGN   ? ", sign-extended"
                             : extension == ABI_EXTEND_ZERO ? ", zero-extended"
                                                            : "");
    free(place);
    return text;
}

// A guess at a call with attributes would mislead.
static void add_places(account *account, const abi_types *types) {
    const header_side *sides = account->difference->sides;
    if (!sides[0].call ||
        (abi_signature_features(sides[0].call) | abi_signature_features(sides[1].call)) &
            FEATURE(ATTRIBUTE))
        return;
    abi_placement *a = abi_lower(types, sides[0].call, sides[0].reading->extensions);
    abi_placement *b = abi_lower(types, sides[1].call, sides[1].reading->extensions);
    for (uint32_t i = 0; i <= max_u32(a->arg_count, b->arg_count); i++) {
        char *name = value_name(sides[i > a->arg_count].call, i);
        add_fact(account,
                 (fact){format_text("place of %s in %s", name, sides[0].call->name),
                        {place_of(types, &sides[0], a, i), place_of(types, &sides[1], b, i)},
                        NULL});
        free(name);
    }
    abi_placement_free(a);
    abi_placement_free(b);
}

// ---- The whole

// One text is a class in C++ and another type in C, or it has no data.
static bool is_by_language(const account *account, const harness *harness) {
    const header_side *sides = account->difference->sides;
    bool is_cxx[2], has_own_rule = false;
    for (int i = 0; i < 2; i++) {
        const abi_type *type = differing_type(account->difference, i);
        is_cxx[i] = harness_toolchain(harness, sides[i].toolchain)->is_cxx;
        has_own_rule |= type && (facts_of(type)->features & FEATURES_CXX ||
                                 (is_record(type) && abi_has_no_data(type)));
    }
    return is_cxx[0] != is_cxx[1] && has_own_rule && !account->parting.fork.file;
}

account account_of(const header_difference *difference, const harness *harness,
                   const abi_types *types) {
    const header_side *sides = difference->sides;
    account made = {difference,
                    {harness_toolchain(harness, sides[0].toolchain)->label,
                     harness_toolchain(harness, sides[1].toolchain)->label},
                    .parting = find_parting(difference)};
    add_layout(&made);
    made.kind = made.facts.count || !sides[0].call ? FAULT_LAYOUT : FAULT_PLACEMENT;
    add_places(&made, types);
    bool is_by_isa = made.kind == FAULT_PLACEMENT && same_signature(sides[0].call, sides[1].call);
    made.is_by_language = is_by_language(&made, harness);
    made.title =
        made.is_by_language
            ? format_text("C and C++ lay out %s differently, by their own rules",
                          sides[0].origin->name)
            : format_text(is_by_isa ? "%s and %s have ISA extensions that pass %s differently"
                                    : "%s and %s see %s differently",
                          made.labels[0], made.labels[1], sides[0].origin->name);
    return made;
}

void account_free(account *account) {
    for (size_t i = 0; i < account->facts.count; i++) {
        free(account->facts.items[i].name);
        free(account->facts.items[i].cells[0]);
        free(account->facts.items[i].cells[1]);
        free(account->facts.items[i].expression);
    }
    free(account->facts.items);
    free(account->title);
    parting_free(&account->parting);
}

// Takes the heading.
static void add_line(grid *lines, char *heading, const source_line *line) {
    char *text =
        as_one_line(line->line ? format_text("%s:%u: %s", line->file, line->line, line->text)
                               : format_text("%s: %s", line->file, line->text));
    grid_row(lines);
    grid_cell(lines, heading);
    grid_cell(lines, text);
    free(heading);
    free(text);
}

static void add_row(grid *table, const char *name, const char *const cells[2]) {
    grid_row(table);
    grid_cell(table, name);
    grid_cell(table, cells[0]);
    grid_cell(table, cells[1]);
}

void print_account(FILE *out, const char *indent, const account *account) {
    grid lines = {0}, table = {0};
    for (int i = 0; i < 2; i++)
        add_line(&lines, format_text("%s sees", account->labels[i]), &account->parting.seen[i]);
    if (account->parting.fork.file)
        add_line(&lines, copy_text("they part at"), &account->parting.fork);
    grid_print(out, indent, &lines);
    if (account->facts.count)
        add_row(&table, "", account->labels);
    for (size_t i = 0; i < account->facts.count; i++)
        add_row(&table, account->facts.items[i].name,
                (const char *const *)account->facts.items[i].cells);
    grid_print(out, indent, &table);
}
