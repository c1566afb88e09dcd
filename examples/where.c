// Prints where `long f(int n, struct { float x; long id; } p)` has its values on a target.
//     cc where.c $(pkg-config --cflags --libs abifuzz-lowering) -o where && ./where riscv64
#include <abifuzz/lowering.h>
#include <stdio.h>

int main(int argc, char **argv) {
    const abi_target *target = argc == 2 ? abi_target_find(argv[1]) : NULL;
    if (!target)
        return fputs("usage: where TARGET\n", stderr), 2;
    abi_types *types = abi_types_new(target, 0);
    abi_member members[] = {{.type = abi_basic(types, ABI_FLOAT), .name = "x"},
                            {.type = abi_basic(types, ABI_LONG), .name = "id"}};
    abi_type point = {.kind = ABI_STRUCT, .members = members, .count = 2};
    abi_arg args[] = {{.type = abi_basic(types, ABI_INT), .name = "n"},
                      {.type = abi_define(types, &point), .name = "p"}};
    abi_signature f = {.result = abi_basic(types, ABI_LONG), .args = args, .arg_count = 2};
    abi_placement *call = abi_lower(types, &f, 0);
    for (uint32_t i = 0; i < call->arg_count; i++) {
        const abi_value *arg = &call->args[i];
        printf("%s%s:", arg->by_reference ? "the address of " : "", args[i].name);
        for (const abi_piece *at = arg->pieces; at < arg->pieces + arg->piece_count; at++)
            at->reg ? printf(" %s", at->reg->name) : printf(" [sp+%u]", at->position);
        putchar('\n');
    }
    abi_placement_free(call);
    abi_types_free(types);
    return 0;
}
