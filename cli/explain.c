// The explain command.
#include "cli/explain.h"

#include "cdecl/print.h"
#include "cli/commands.h"
#include "cli/grid.h"
#include "cli/input.h"
#include "harness/place.h"
#include "lowering/convention.h"

#include <stdlib.h>
#include <string.h>

const char *const extension_names[] = {"none", "sign", "zero", "nan-box"};
const char *const basis_names[] = {"stated", "practice", "unspecified"};

typedef struct {
    const explanation *explanation;
    grid table;
    LIST(const abi_rule *) rules;
    uint32_t value, members;
} page;

static void mention(page *page, const abi_rule *rule) {
    for (size_t i = 0; i < page->rules.count; i++)
        if (page->rules.items[i] == rule)
            return;
    PUSH(page->rules, rule);
}

static void add_cell(page *page, char *text) {
    grid_cell(&page->table, text);
    free(text);
}

static char *rule_list(page *page, const abi_value *value) {
    text_buffer text;
    FILE *out = text_open(&text);
    bool doubt_listed = false;
    for (uint32_t i = 0; i < value->rule_count; i++) {
        fprintf(out, "%s%s", i ? ", " : "", value->rules[i]->id);
        mention(page, value->rules[i]);
        doubt_listed |= value->rules[i] == value->unspecified;
    }
    if (value->unspecified && !doubt_listed) {
        fprintf(out, ", %s", value->unspecified->id);
        mention(page, value->unspecified);
    }
    return text_close(&text);
}

const abi_piece *extended_piece(const abi_value *value, const leaf *leaf) {
    for (uint32_t i = 0; !value->by_reference && i < value->piece_count; i++) {
        const abi_piece *piece = &value->pieces[i];
        if (piece->extension && piece->offset + piece->size == leaf->offset + leaf->size)
            return piece;
    }
    return NULL;
}

static char *extension_text(page *page, const abi_value *value, const leaf *leaf) {
    static const char *const verbs[] = {"", "sign-extended", "zero-extended", "NaN-boxed"};
    const abi_piece *piece = extended_piece(value, leaf);
    if (!piece)
        return copy_text(value->by_reference && page->members == 1 ? "by reference" : "");
    mention(page, piece->extension_rule);
    return format_text("%s to %u bits", verbs[piece->extension], piece->to_bits);
}

static void add_member(void *context, const leaf *leaf) {
    page *page = context;
    if (++page->members > MOST_MEMBERS_SHOWN)
        return;
    const explanation *e = page->explanation;
    const abi_value *value = value_of(e->placement, page->value);
    char *name = value_name(&e->prototype->signature, page->value);
    grid_row(&page->table);
    add_cell(page, format_text("%s%s", name, leaf->path));
    add_cell(page, predicted_text(e->machine, value, leaf));
    add_cell(page, extension_text(page, value, leaf));
    if (page->members == 1)
        add_cell(page, rule_list(page, value));
    free(name);
}

static void add_value(page *page) {
    const abi_value *value = value_of(page->explanation->placement, page->value);
    page->members = 0;
    visit_leaves(value->type, EVERY_VARIANT, &(leaf_visitor){add_member, page, true, true});
    if (page->members > MOST_MEMBERS_SHOWN) {
        grid_row(&page->table);
        add_cell(page, format_text("(%u more)", page->members - MOST_MEMBERS_SHOWN));
    } else if (page->members == 0 && value->type->kind != ABI_VOID) {
        add_member(page, &(leaf){.type = value->type, .size = value->type->size, .path = ""});
    }
}

static void print_tail_call(page *page) {
    const abi_signature *signature = &page->explanation->prototype->signature;
    const abi_rule *obstacle = page->explanation->placement->tail_obstacle;
    if (!signature->relay.tail || is_ir(signature))
        return;
    printf("    tail call  %s%s\n", obstacle ? "is not possible: " : "is possible",
           obstacle ? obstacle->id : "");
    if (obstacle)
        mention(page, obstacle);
}

static void print_call(page *page) {
    const abi_placement *placement = page->explanation->placement;
    printf("    stack      %u bytes of arguments, with sp aligned to %u\n", placement->stack_size,
           placement->stack_align);
    if (placement->parameters.types) {
        char *type = function_type_text(&placement->parameters, &placement->results);
        printf("    type       %s\n", type);
        free(type);
    }
    if (placement->area_address)
        printf("    varargs    are at the address in %s\n", placement->area_address->name);
    if (placement->callee_pops)
        printf("    pops       %u bytes\n", placement->callee_pops);
    if (placement->result_address)
        printf("    returns    the result's address in %s\n", placement->result_address->name);
    if (placement->vector_count.reg) {
        printf("    %-10s from %u to %u\n", placement->vector_count.reg->name,
               placement->vector_count.least, placement->vector_count.greatest);
        mention(page, placement->vector_count.rule);
    }
    print_tail_call(page);
    for (uint32_t i = 0; i < placement->preserved_count; i++)
        printf("%s %s%s", i ? "" : "    preserved ", placement->preserved[i]->name,
               i + 1 < placement->preserved_count ? "" : "\n");
}

static void print_explanation(const explanation *explanation) {
    const cdecl_prototype *prototype = explanation->prototype;
    page page = {.explanation = explanation};
    char *declarations = cdecl_signature_text(&prototype->signature, NAMES_OWN);
    printf("%s  %s:%u\n", abi_target_name(explanation->machine->target), prototype->file,
           prototype->line);
    print_indented(stdout, "    ", declarations);
    for (; page.value <= explanation->placement->arg_count; page.value++)
        add_value(&page);
    grid_print(stdout, "    ", &page.table);
    print_call(&page);
    if (!abi_is_ordinary(&prototype->signature) && explanation->placement->preserved_rule)
        mention(&page, explanation->placement->preserved_rule);
    if (prototype->signature.convention)
        mention(&page, explanation->placement->stack_rule);
    for (size_t i = 0; i < page.rules.count; i++) {
        const abi_rule *rule = page.rules.items[i];
        printf("    %-10s %s: %s\n", rule->basis == ABI_STATED ? "rule" : basis_names[rule->basis],
               rule->id, rule->text);
    }
    putchar('\n');
    free((void *)page.rules.items);
    free(declarations);
}

// ---- The command

// A toolchain is asked only which ISA extensions it has.
static bool add_extensions(input *input, const options *options, problem *problem) {
    const abi_target *target = abi_types_target(input->types);
    toolchain toolchain;
    if (options->toolchains.count == 0)
        return true;
    if (!toolchain_open(&toolchain, platform_find(abi_target_name(target)),
                        options->toolchains.words[0], problem))
        return false;
    input->extensions |= extensions_of(target, &toolchain);
    toolchain_close(&toolchain);
    return true;
}

// What one target makes of the headers.
typedef struct {
    input input;
    machine machine;
} reading;

typedef LIST(reading) reading_list;

static explanation explain(const reading *reading, const cdecl_prototype *prototype) {
    machine *own = abi_types_alloc(reading->input.types, sizeof *own);
    if (!own)
        out_of_memory();
    *own = reading->machine;
    add_vectors(own, &prototype->signature);
    return (explanation){
        own, prototype,
        abi_lower(reading->input.types, &prototype->signature, reading->input.extensions)};
}

static void explain_each(const reading *reading, json_t *json) {
    for (size_t i = 0; i < reading->input.prototypes.count; i++) {
        explanation made = explain(reading, &reading->input.prototypes.items[i]);
        if (json)
            json_array_append_new(json_object_get(json, "functions"),
                                  explanation_json(&made, json_object_get(json, "rules")));
        else
            print_explanation(&made);
        abi_placement_free(made.placement);
    }
}

static const cdecl_prototype *counterpart(const reading *reading, const cdecl_prototype *wanted) {
    for (size_t i = 0; i < reading->input.prototypes.count; i++) {
        const cdecl_prototype *other = &reading->input.prototypes.items[i];
        if (strcmp(other->signature.name, wanted->signature.name) == 0 &&
            strcmp(other->file, wanted->file) == 0)
            return other;
    }
    return NULL;
}

// A function is shown at the turn of the first target that has it.
static void compare_function(const reading_list *readings, const cdecl_prototype *prototype) {
    LIST(explanation) columns = {0};
    for (size_t i = 0; i < readings->count; i++) {
        const cdecl_prototype *own = counterpart(&readings->items[i], prototype);
        if (own && (columns.count || own == prototype))
            PUSH(columns, explain(&readings->items[i], own));
        else if (own)
            break;
    }
    if (columns.count)
        print_side_by_side(columns.items, columns.count);
    for (size_t i = 0; i < columns.count; i++)
        abi_placement_free(columns.items[i].placement);
    free(columns.items);
}

static void list_skipped(const reading *reading, json_t *json) {
    const char *target = abi_target_name(reading->machine.target);
    for (size_t i = 0; i < reading->input.skipped.count; i++) {
        const cdecl_prototype *skipped = &reading->input.skipped.items[i];
        if (json)
            json_array_append_new(
                json_object_get(json, "skipped"),
                json_pack("{so ss so si so}", "name", json_text(skipped->signature.name), "target",
                          target, "file", json_text(skipped->file), "line", (int)skipped->line,
                          "reason", json_text(skipped->skipped)));
        else
            printf("skipped  %s:%u: %s: %s (%s)\n", skipped->file, skipped->line,
                   skipped->signature.name, skipped->skipped, target);
    }
}

// Of `--target all`, one that rejects the header is named and left out.
static reading_list read_for_targets(const options *options, problem *problem) {
    reading_list readings = {0};
    for (size_t i = 0; i < options->targets.count && !problem->status; i++) {
        reading read;
        if (read_input(&read.input, options, options->targets.items[i], true, problem) &&
            add_extensions(&read.input, options, problem)) {
            read.machine = describe_machine(read.input.types, read.input.extensions);
            PUSH(readings, read);
            continue;
        }
        input_free(&read.input);
        if (options->all_targets && (readings.count || i + 1 < options->targets.count)) {
            fprintf(stderr, "%s is left out: %s\n", abi_target_name(options->targets.items[i]),
                    problem->message);
            problem_clear(problem);
        }
    }
    return readings;
}

static void explain_all(const reading_list *readings, json_t *json, problem *problem) {
    size_t explained = 0;
    for (size_t i = 0; i < readings->count; i++) {
        const reading *reading = &readings->items[i];
        if (json || readings->count == 1)
            explain_each(reading, json);
        else
            for (size_t k = 0; k < reading->input.prototypes.count; k++)
                compare_function(readings, &reading->input.prototypes.items[k]);
        list_skipped(reading, json);
        explained += reading->input.prototypes.count;
    }
    if (json)
        print_json(json);
    if (explained == 0)
        fail(problem, EXIT_COULD_NOT_CHECK, "every prototype was skipped");
}

int run_explain(options *options, problem *problem) {
    if (!settle_targets(options, true, problem))
        return EXIT_BAD_INPUT;
    reading_list readings = read_for_targets(options, problem);
    if (!problem->status)
        explain_all(&readings,
                    options->json ? json_pack("{si s[] s[] s{}}", "format", JSON_FORMAT,
                                              "functions", "skipped", "rules")
                                  : NULL,
                    problem);
    for (size_t i = 0; i < readings.count; i++)
        input_free(&readings.items[i].input);
    free(readings.items);
    return EXIT_NOTHING_NEW;
}
